#include "editing/merging/placing.hpp"

#include <algorithm>
#include <ranges>

#include "editing/fact_steps.hpp"
#include "knowledge/grade.hpp"
#include "knowledge/naming.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

// Where a rival is of no help, its own rival is followed, and so on.
constexpr int mostRivalsFollowed = 16;

// Whether two texts have one `matchKey`. Nearly always a plain letter shows at once that they
// don't.
bool areOneText(std::string_view one, std::string_view other) {
    const auto isPlain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '?'; };
    for (std::size_t i = 0; i < std::min(one.size(), other.size()); ++i) {
        if (!isPlain(one[i]) || !isPlain(other[i]) || (one[i] == ' ') != (other[i] == ' '))
            break;
        if ((one[i] | 0x20) != (other[i] | 0x20))
            return false;
    }
    return one == other || matchKey(one) == matchKey(other);
}

class Placer {
public:
    Placer(Draft& draft, Keep keep) : draft_(draft), keep_(keep) {}

    void run(std::span<const Lesson> lessons) {
        for (const Lesson& lesson : lessons) {
            Heard& heard = heardOf(lesson.thing);
            if (heard.rival.empty())
                heard.rival = lesson.rival;
        }
        for (const Lesson& lesson : lessons) {
            const bool isHung = lesson.isWanted && (lesson.kind != Lesson::Kind::New ||
                                                    draft_.places().of(lesson.thing).empty());
            hear(lesson, isHung);
            if (isHung)
                hang(lesson);
            if (lesson.isWanted)
                keepReplies(lesson);
        }
    }

private:
    // What the teachers said of a thing. Of two replies to one question, the later holds.
    struct Heard {
        struct Reply {
            std::string_view question;
            bool yes;
        };

        std::vector<Reply> replies;
        std::string rival;
    };

    const Tree& tree() const { return draft_.tree(); }

    Heard& heardOf(std::string_view thing) {
        const TextId id = things_.add(thing);
        heard_.resize(things_.size());
        return heard_[id];
    }

    // What was said on the way to a thing's place counts for more than anything else said of it.
    void hear(const Lesson& lesson, bool isHung) {
        auto& replies = heardOf(lesson.thing).replies;
        for (const auto* list : {&lesson.alsoSaid, &lesson.replies})
            for (const Said& said : *list)
                replies.insert(isHung ? replies.end() : replies.begin(), {said.question, said.yes});
        if (const Said* told = lesson.told()) {
            auto& theirs = heardOf(lesson.rival).replies;
            theirs.insert(theirs.begin(), {told->question, !told->yes});
        }
    }

    std::optional<bool> heard(std::string_view thing, std::string_view question) const {
        if (const auto id = things_.find(thing)) {
            for (const auto& said : std::views::reverse(heard_[*id].replies))
                if (areOneText(said.question, question))
                    return said.yes;
        }
        return std::nullopt;
    }

    std::optional<bool> known(std::string_view thing, std::string_view question) const {
        const std::optional<bool> yes = heard(thing, question);
        return yes ? yes : leanOf(draft_.facts().votes(thing, question));
    }

    // The replies that lead from `top` to the lesson's rival, the last first. None if it is
    // elsewhere.
    Path wayToRival(const Lesson& lesson, NodeId top) const {
        std::string_view rival = lesson.rival;
        for (int tries = 0; tries < mostRivalsFollowed && !rival.empty(); ++tries) {
            for (NodeId id : draft_.places().of(rival)) {
                Path way;
                for (; id != top && id != noNode; id = draft_.places().links[id].parent)
                    way.push_back(draft_.places().links[id].yes);
                if (id == top)
                    return way;
            }
            const auto id = things_.find(rival);
            rival = id ? heard_[*id].rival : std::string_view();
        }
        return {};
    }

    bool namesItsAnswer(NodeId question) const {
        const NodeId answer = tree().child(question, true);
        return !tree().isQuestion(answer) &&
               tree().text(question) == questionNaming({tree().text(answer)});
    }

    // Whether the lesson's own question can stand above `top` and hide nothing beneath it.
    bool canStandAbove(const Lesson& lesson, NodeId top) const {
        const Said* told = lesson.told();
        if (told == nullptr || trimmed(tree().text(top)) != lesson.above || isAsked(told->question))
            return false;
        return !findNode(tree(), top, [&](NodeId id) {
            return tree().isQuestion(id) ? areOneText(tree().text(id), told->question)
                                         : heard(tree().text(id), told->question) == told->yes;
        });
    }

    // Where the teacher's replies lead. Questions that they were never asked go as for the rival.
    NodeId follow(const Lesson& lesson) {
        asked_.clear();
        Path toRival;
        bool mayFindRival = true;
        std::size_t next = 0; // A way may ask one question twice, so replies are taken in turn.
        NodeId id = tree().root();
        while (tree().isQuestion(id)) {
            const std::string_view question = trimmed(tree().text(id));
            std::optional<bool> yes;
            if (next < lesson.replies.size() && lesson.replies[next].question == question)
                yes = lesson.replies[next++].yes;
            else if (canStandAbove(lesson, id))
                break;
            if (!yes)
                yes = known(lesson.thing, question);
            if (!yes && namesItsAnswer(id))
                yes = false;
            if (!yes && toRival.empty() && mayFindRival) {
                toRival = wayToRival(lesson, id);
                mayFindRival = !toRival.empty();
            }
            const bool side = yes               ? *yes
                              : toRival.empty() ? known(lesson.rival, question).value_or(false)
                                                : toRival.back();
            toRival.resize(!toRival.empty() && toRival.back() == side ? toRival.size() - 1 : 0);
            asked_.push_back(id);
            id = tree().child(id, side);
        }
        return id;
    }

    bool isAsked(std::string_view question) const {
        return std::ranges::any_of(
            asked_, [&](NodeId id) { return areOneText(tree().text(id), question); });
    }

    // The question on which the facts of `other` most firmly go against what is known of `thing`.
    std::optional<Said> firmestDifference(std::string_view thing, std::string_view other) const {
        const Facts& facts = draft_.facts();
        const auto id = facts.things().find(other);
        std::optional<Said> best;
        std::int32_t firmest = 0;
        for (const auto& [questionId, votes] : id ? facts.about(*id) : std::span<const Fact>()) {
            const std::string& question = facts.questions().text(questionId);
            const bool yes = votes.no > votes.yes;
            const std::int32_t against = std::abs(votes.yes - votes.no);
            if (against > firmest && known(thing, question) == yes &&
                heard(other, question) != yes && !isAsked(question)) {
                firmest = against;
                best = {question, yes};
            }
        }
        return best;
    }

    Said tellFrom(const Lesson& lesson, std::string_view other) const {
        const auto isUsable = [&](const Said& said) {
            return heard(lesson.thing, said.question) == said.yes && !isAsked(said.question);
        };
        // What is true of a new thing and was worth typing is seldom true of others.
        if (const Said* own = lesson.told();
            own != nullptr && known(other, own->question).value_or(false) != own->yes &&
            isUsable(*own))
            return *own;
        for (const Said& said : std::views::reverse(lesson.replies))
            if (heard(other, said.question) == !said.yes && isUsable(said))
                return said;
        if (std::optional<Said> difference = firmestDifference(lesson.thing, other))
            return std::move(*difference);
        std::string naming = questionNaming({lesson.thing});
        while (isAsked(naming))
            naming = rephrased(naming);
        return {naming, true};
    }

    void hang(const Lesson& lesson) {
        const NodeId id = follow(lesson);
        const bool isAbove = tree().isQuestion(id);
        if (!isAbove && areOneText(tree().text(id), lesson.thing))
            return;
        const Said said = isAbove ? *lesson.told() : tellFrom(lesson, tree().text(id));
        draft_.graft(id, said.question, Tree(lesson.thing), said.yes);
    }

    void keepFact(const std::string& thing, const std::string& question, bool yes) {
        const std::int32_t weight = wholeVote * (keep_ == Keep::All ? playersInGrade : 1);
        if (draft_.facts().votes(thing, question) == Votes{} && !draft_.places().of(thing).empty())
            draft_.apply({{Tally{thing, 0, {{question, {yes ? weight : 0, yes ? 0 : weight}}}}}});
    }

    bool isAskedOf(std::string_view thing, std::string_view question) const {
        const std::vector<Link>& links = draft_.places().links;
        for (const NodeId answer : draft_.places().of(thing))
            for (NodeId id = links[answer].parent; id != noNode; id = links[id].parent)
                if (areOneText(tree().text(id), question))
                    return true;
        return false;
    }

    void keepReplies(const Lesson& lesson) {
        for (const Said& said : lesson.replies) {
            if (keep_ == Keep::Unasked && (!said.isOwn || isAskedOf(lesson.thing, said.question)))
                continue;
            keepFact(lesson.thing, said.question, said.yes);
            if (&said == lesson.told())
                keepFact(lesson.rival, said.question, !said.yes);
        }
    }

    Draft& draft_;
    Keep keep_;
    TextTable things_;
    std::vector<Heard> heard_;  // By the ids of `things_`.
    std::vector<NodeId> asked_; // The questions that `follow` last passed.
};

} // namespace

void placeLessons(Draft& draft, std::span<const Lesson> lessons, Keep keep) {
    Placer(draft, keep).run(lessons);
}

} // namespace twenty
