#include "editing/merging/origin.hpp"

#include <algorithm>

#include "editing/fact_steps.hpp"

namespace twenty {
namespace {

// A namesake is something else if it goes against more than one reply in this many.
constexpr std::ptrdiff_t repliesPerSlip = 4;

} // namespace

Origin::Origin(const Deck& deck)
    : deck_(deck), places_(deck.tree()), questionAt_(deck.tree().idLimit()) {
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (deck.tree().isQuestion(id))
            questionAt_[id] = questions_.add(deck.tree().text(id));
    });
    names_ = ThingIndex(places_.things, deck.facts());
    const Facts& facts = deck.facts();
    const std::vector<bool> hasVotes = facts.questionsWithVotes();
    for (TextId question = 0; question < hasVotes.size(); ++question)
        if (hasVotes[question])
            questions_.add(facts.questions().text(question));
}

NodeId Origin::placeFitting(std::span<const NodeId> answers,
                            const std::vector<Said>& replies) const {
    // Two bits for each question, since a way may take both of its sides.
    std::vector<bool> isSaid(2 * questions_.size());
    for (const Said& said : replies)
        if (const auto question = questions_.find(said.question))
            isSaid[2 * *question + (said.yes ? 1 : 0)] = true;
    for (const NodeId answer : answers) {
        Link link = places_.links[answer];
        for (; link.parent != noNode; link = places_.links[link.parent]) {
            const std::size_t same = 2 * questionAt_[link.parent] + (link.yes ? 1 : 0);
            if (isSaid[same ^ 1] && !isSaid[same])
                break;
        }
        if (link.parent == noNode)
            return answer;
    }
    return noNode;
}

std::optional<TextId> Origin::namesakeOf(const Changes::Lesson& lesson) const {
    const auto thing = names_.sureOf(lesson.thing);
    if (!thing || places_.things.find(lesson.rival) == thing)
        return std::nullopt;
    const Facts& facts = deck_.facts();
    const std::string& name = places_.things.text(*thing);
    const auto known = facts.things().find(name);
    if (!known || facts.profile(*known) == ThingProfile{})
        return thing;
    const auto slips = std::ranges::count_if(lesson.replies, [&](const Said& said) {
        return leanOf(facts.votes(name, said.question)) == !said.yes;
    });
    return slips * repliesPerSlip <= std::ssize(lesson.replies) ? thing : std::nullopt;
}

} // namespace twenty
