#include "editing/merging/lessons.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <stdexcept>
#include <utility>

#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

// Counts each reply that is read, and each place that a stray answer is tried against.
constexpr std::size_t mostWork = 3'000'000;

class LessonFinder {
public:
    LessonFinder(const Origin& origin, const Tree& copy, Alignment& alignment,
                 const Recognise& recognise)
        : origin_(origin), tree_(copy), alignment_(alignment), recognise_(recognise) {}

    // Each branch is spoken for by one answer, an inherited one if it has any. At each fork, the
    // other branch's answer was then taught against that one, unless it too was inherited.
    std::vector<Lesson> run() {
        for (const auto& [id, above] : alignment_.strays)
            if (!tree_.isQuestion(id))
                examine(id);
        for (const auto& [id, above] : std::views::reverse(alignment_.strays)) {
            NodeId speaker = id;
            if (tree_.isQuestion(id)) {
                speaker = speakerFor(tree_.child(id, true));
                if (taught_.contains(speaker))
                    speaker = speakerFor(tree_.child(id, false));
            }
            speakers_[id] = speaker;
            if (above != noNode && origin_.deck().tree().isQuestion(above))
                aboveBranch_.insert(id);
        }
        std::vector<Lesson> lessons;
        const auto take = [&](NodeId id) {
            const auto lesson = taught_.find(speakerFor(id));
            if (alignment_.partners[id] != noNode || lesson == taught_.end() ||
                lesson->second.thing.empty())
                return;
            describeFork(lesson->second, id);
            lessons.push_back(std::exchange(lesson->second, {}));
        };
        // A fork's lesson comes before any beneath it, so that its question will stand above
        // theirs.
        for (const auto& [id, above] : alignment_.strays) {
            take(id);
            if (tree_.isQuestion(id))
                for (const bool yes : {true, false})
                    take(tree_.child(id, yes));
        }
        return lessons;
    }

private:
    std::string nameOf(std::string_view text) const {
        const auto thing = recognise_.text(text, false);
        return thing ? origin_.places().things.text(*thing) : std::string(trimmed(text));
    }

    NodeId speakerFor(NodeId id) const {
        while (alignment_.partners[id] != noNode && tree_.isQuestion(id))
            id = tree_.child(id, alignment_.partners[tree_.child(id, true)] != noNode);
        return alignment_.partners[id] == noNode ? speakers_.at(id) : id;
    }

    void spend(std::size_t work) {
        work_ += work;
        if (work_ > mostWork)
            throw std::length_error("the two trees differ too much to be compared");
    }

    std::string_view earlierText(std::string_view question, NodeId partner) const {
        std::string_view old =
            partner == noNode ? std::string_view() : trimmed(origin_.deck().tree().text(partner));
        if (old == question)
            return question;
        if (partner == noNode || !recognise_.byPlace) {
            const auto known = recognise_.text(question, true);
            old = known ? std::string_view(origin_.questions().text(*known)) : question;
        }
        return matchKey(old) == matchKey(question) ? question : old;
    }

    // A reply is true of the thing even if its question was swapped, unless it was reworded too.
    void readReplies(NodeId answer, Lesson& lesson) {
        for (Link link = alignment_.links[answer]; link.parent != noNode;
             link = alignment_.links[link.parent]) {
            const NodeId partner = alignment_.partners[link.parent];
            Said said{std::string(trimmed(tree_.text(link.parent))), link.yes, partner == noNode};
            if (const auto old = earlierText(said.question, partner); old != said.question) {
                lesson.alsoSaid.push_back(said);
                said = {std::string(old), link.yes != alignment_.isSwapped[link.parent]};
            }
            lesson.replies.push_back(std::move(said));
        }
        std::ranges::reverse(lesson.replies);
        spend(lesson.replies.size());
    }

    void examine(NodeId answer) {
        Lesson lesson{nameOf(tree_.text(answer))};
        readReplies(answer, lesson);
        if (const auto thing = recognise_.text(tree_.text(answer), false)) {
            std::vector<NodeId> free = origin_.places().places[*thing];
            spend(free.size());
            std::erase_if(free, [&](NodeId place) { return alignment_.isPaired[place]; });
            lesson.kind = free.empty() ? Lesson::Kind::Again : Lesson::Kind::Moved;
            const NodeId own = origin_.placeFitting(free, lesson.replies);
            if (!free.empty())
                alignment_.isPaired[own == noNode ? free.front() : own] = true;
            if (own != noNode)
                return;
        }
        taught_[answer] = std::move(lesson);
    }

    // `top` is the highest node that the lesson's answer speaks for.
    void describeFork(Lesson& lesson, NodeId top) {
        const auto [fork, yes] = alignment_.links[top];
        lesson.distinction = lesson.replies.size();
        if (fork == noNode)
            return;
        for (NodeId id = speakers_.at(top); id != fork; id = alignment_.links[id].parent)
            --lesson.distinction;
        lesson.rival = nameOf(tree_.text(speakerFor(tree_.child(fork, !yes))));
        if (!aboveBranch_.contains(fork))
            return;
        for (const auto name : thingsBeneath(tree_, tree_.child(fork, !yes), tree_.size()))
            lesson.otherRivals.push_back(nameOf(name));
        spend(lesson.otherRivals.size());
    }

    const Origin& origin_;
    const Tree& tree_;
    Alignment& alignment_;
    const Recognise& recognise_;
    std::map<NodeId, Lesson> taught_;
    std::map<NodeId, NodeId> speakers_;
    std::set<NodeId> aboveBranch_;
    std::size_t work_ = 0;
};

} // namespace

std::vector<Lesson> findLessons(const Origin& origin, const Tree& copy, Alignment& alignment,
                                const Recognise& recognise) {
    return LessonFinder(origin, copy, alignment, recognise).run();
}

} // namespace twenty
