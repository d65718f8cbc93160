#include "editing/merging/hanging.hpp"

#include <ranges>

#include "knowledge/placing.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

class Hanger {
public:
    Hanger(Draft& draft, Keep keep) : draft_(draft), keep_(keep), answers_(draft.facts()) {}

    std::vector<MissingAnswer> run(const Changes& changes) {
        for (const auto& [thing, said] : changes.answers)
            answers_.add(thing, said.question, said.yes);
        for (const Lesson& lesson : changes.lessons)
            hear(lesson);
        for (const Lesson& lesson : changes.lessons)
            if (lesson.isWanted &&
                (lesson.kind != Lesson::Kind::New || draft_.places().of(lesson.thing).empty()))
                hang(lesson);
        for (const Lesson& lesson : changes.lessons)
            if (lesson.isWanted)
                keepReplies(lesson);
        return std::move(missing_);
    }

private:
    const Tree& tree() const { return draft_.tree(); }

    void hear(const Lesson& lesson) {
        for (const auto* list : {&lesson.replies, &lesson.alsoSaid})
            for (const Said& said : *list)
                answers_.add(lesson.thing, said.question, said.yes);
        const Said* told = lesson.told();
        if (told == nullptr)
            return;
        typed_.add(told->question);
        answers_.add(lesson.rival, told->question, !told->yes);
        for (const std::string& other : lesson.otherRivals)
            answers_.add(other, told->question, !told->yes);
    }

    // A way may ask one question twice, so as far as the trees agree, replies are taken in turn.
    Path sharedWay(const Lesson& lesson) const {
        Path path;
        NodeId id = tree().root();
        for (const Said& said : lesson.replies) {
            if (!tree().isQuestion(id) || trimmed(tree().text(id)) != said.question)
                break;
            path.push_back(said.yes);
            id = tree().child(id, said.yes);
        }
        return path;
    }

    // A pupil's "Is it a bird?" may have a bird on its yes side, and still be true of a chicken.
    std::optional<bool> unsaid(const std::string& thing, NodeId id) const {
        if (asksByName(tree(), id) && !typed_.find(tree().text(id)))
            return false;
        return answers_.following(thing, tree().text(id));
    }

    // The teacher's own question is the best, and then the last that they were asked.
    std::optional<Distinction> distinctionAt(const Placing& placing, const Spot& spot,
                                             const Lesson& lesson) {
        const Said* told = lesson.told();
        if (told != nullptr && placing.tellsApart(spot, {told->question, told->yes}))
            return Distinction{told->question, told->yes};
        const std::string there(trimmed(tree().text(spot.node)));
        if (tree().isQuestion(spot.node)) {
            missing_.push_back({lesson.thing, there});
            return std::nullopt;
        }
        for (const Said& said : std::views::reverse(lesson.replies))
            if (placing.tellsApart(spot, {said.question, said.yes}))
                return Distinction{said.question, said.yes};
        std::optional<Distinction> found = placing.firmestDifference(spot);
        if (!found && told != nullptr && !answers_.of(there, told->question) &&
            !placing.isAskedOnWay(spot, told->question))
            missing_.push_back({there, told->question});
        return found;
    }

    void hang(const Lesson& lesson) {
        // What was said on the way to a thing's place counts for more than all else said of it.
        for (const auto* list : {&lesson.alsoSaid, &lesson.replies})
            for (const Said& said : *list)
                answers_.set(lesson.thing, said.question, said.yes);
        const Placing placing(tree(), answers_, lesson.thing);
        std::vector<Graft> grafts;
        for (const Spot& spot :
             placing.spots([&](NodeId id) { return unsaid(lesson.thing, id); }, sharedWay(lesson)))
            if (!placing.standsAt(spot))
                grafts.push_back(placing.graftAt(spot, distinctionAt(placing, spot, lesson)));
        for (const Graft& graft : grafts)
            draft_.graft(graft);
    }

    void keepFact(const std::string& thing, const std::string& question, bool yes) {
        const std::int32_t weight = wholeVote * (keep_ == Keep::All ? playersInGrade : 1);
        if (draft_.facts().votes(thing, question) == Votes{} && !draft_.places().of(thing).empty())
            draft_.apply({{Tally{thing, 0, {{question, {yes ? weight : 0, yes ? 0 : weight}}}}}});
    }

    TextTable askedOf(std::string_view thing) const {
        TextTable asked;
        const std::vector<Link>& links = draft_.places().links;
        for (const NodeId answer : draft_.places().of(thing))
            for (NodeId id = links[answer].parent; id != noNode; id = links[id].parent)
                asked.add(tree().text(id));
        return asked;
    }

    void keepReplies(const Lesson& lesson) {
        const TextTable asked = keep_ == Keep::All ? TextTable() : askedOf(lesson.thing);
        for (const Said& said : lesson.replies) {
            if (asked.find(said.question))
                continue;
            keepFact(lesson.thing, said.question, said.yes);
            if (&said == lesson.told())
                keepFact(lesson.rival, said.question, !said.yes);
        }
    }

    Draft& draft_;
    Keep keep_;
    Answers answers_;
    TextTable typed_; // The questions that the teachers told their things by.
    std::vector<MissingAnswer> missing_;
};

} // namespace

std::vector<MissingAnswer> hangLessons(Draft& draft, const Changes& changes, Keep keep) {
    return Hanger(draft, keep).run(changes);
}

} // namespace twenty
