#include "editing/merging/handed_in.hpp"

#include <map>
#include <utility>

#include "knowledge/grade.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

class Receiver {
public:
    Receiver(const Origin& origin, Ancestry& ancestry, const HandIn& handIn)
        : origin_(origin), ancestry_(ancestry), handIn_(handIn) {
        for (const auto& [text, trace] : handIn.questions) {
            const auto known = text.empty() ? ancestry.byTrace(trace, true) : find(text, true);
            questions_.push_back(known ? origin.questions().text(*known) : text);
        }
    }

    Changes run() {
        for (const HandIn::Work& work : handIn_.edits) {
            for (const HandIn::Lesson& lesson : work.lessons)
                addLesson(lesson, ancestry_.hasMerged(work.id));
            if (!ancestry_.takeIfNew(work.id))
                continue;
            changes_.newEdits.push_back(work.id);
            for (const HandIn::Remarks& remarks : work.remarks)
                addRemarks(remarks);
        }
        return std::move(changes_);
    }

private:
    std::optional<TextId> find(const std::string& text, bool asks) const {
        const auto id = (asks ? origin_.questions() : origin_.places().things).find(text);
        return id ? id : ancestry_.laterWording(text, asks);
    }

    std::string nameOf(const std::string& thing) const {
        const auto renamed = renamed_.find(thing);
        const auto id = renamed != renamed_.end() ? renamed->second : find(thing, false);
        return id ? origin_.places().things.text(*id) : thing;
    }

    // A reply to a question whose words neither side has is left out.
    Lesson inWords(const HandIn::Lesson& given) const {
        Lesson lesson{given.thing};
        std::optional<std::size_t> distinction;
        for (std::size_t place = 0; place < given.way.size(); ++place) {
            const std::string& question = questions_[given.way[place].question];
            if (question.empty())
                continue;
            if (place == given.distinction)
                distinction = lesson.replies.size();
            lesson.replies.push_back(
                {question, given.way[place].yes, !origin_.questions().find(question)});
        }
        lesson.distinction = distinction.value_or(lesson.replies.size());
        for (const std::string& rival : given.rivals)
            (lesson.rival.empty() ? lesson.rival : lesson.otherRivals.emplace_back()) =
                nameOf(rival);
        return lesson;
    }

    void addLesson(const HandIn::Lesson& given, bool wasMerged) {
        Lesson lesson = inWords(given);
        std::optional<TextId> thing = find(given.thing, false);
        if (!thing && given.formerly != 0) {
            thing = ancestry_.byTrace(given.formerly, false);
            if (thing && !wasMerged)
                changes_.rewordings.push_back({origin_.places().things.text(*thing), given.thing});
        }
        if (!thing)
            thing = origin_.namesakeOf(lesson);
        if (thing) {
            renamed_[given.thing] = thing;
            lesson.thing = origin_.places().things.text(*thing);
            lesson.kind = Lesson::Kind::Again;
            lesson.isWanted = !wasMerged && origin_.placeFitting(origin_.places().places[*thing],
                                                                 lesson.replies) == noNode;
        } else if (wasMerged) {
            lesson.kind = Lesson::Kind::Removed;
        }
        changes_.lessons.push_back(std::move(lesson));
    }

    void addRemarks(const HandIn::Remarks& remarks) {
        Tally tally{nameOf(remarks.thing), remarks.plays, {}};
        for (const auto& [question, votes] : remarks.replies)
            if (!questions_[question].empty())
                tally.changes.push_back({questions_[question], votes});
        const bool stands = !origin_.places().of(tally.thing).empty();
        for (const auto& [question, yes] : remarks.corrections) {
            const std::string& text = questions_[question];
            // A new thing's way has followed the correction already.
            if (!text.empty() && stands)
                changes_.corrections.push_back({tally.thing, {text, yes}});
            else if (!text.empty())
                tally.changes.push_back({text, votesFor(yes ? Grade::Yes : Grade::No)});
        }
        if (!tally.changes.empty())
            changes_.tallies.push_back(std::move(tally));
    }

    const Origin& origin_;
    Ancestry& ancestry_;
    const HandIn& handIn_;
    std::vector<std::string> questions_; // As the origin words them, or empty if it can't be told.
    std::map<std::string, std::optional<TextId>> renamed_;
    Changes changes_;
};

} // namespace

Changes changesHandedIn(const Origin& origin, Ancestry& ancestry, const HandIn& handIn) {
    return Receiver(origin, ancestry, handIn).run();
}

} // namespace twenty
