#include "editing/handing/lighter.hpp"

#include <algorithm>
#include <utility>

#include "knowledge/grade.hpp"

namespace twenty {
namespace {

Past pastToCarry(const Past& past, Load load) {
    const std::span<const PastEdit> edits = past.edits();
    std::size_t first = edits.size();
    while (load == Load::SinceMerge && first > 0 && edits[first - 1].merged.empty())
        --first;
    Past carried(first == 0 ? past.forgotten() : edits[first - 1].id);
    for (const PastEdit& edit : edits.subspan(first))
        carried.append(edit);
    return carried;
}

// Few different counts are what lets a column compress.
Votes rounded(Votes votes) {
    const Votes grade = votesFor(gradeOf(votes).value_or(Grade::No));
    const Votes less{std::min(votes.yes, grade.yes), std::min(votes.no, grade.no)};
    return leanOf(less) == leanOf(votes) ? less : votes;
}

} // namespace

Deck lighter(const Deck& deck, Load load) {
    if (deck.holdsNames())
        return deck;
    Facts facts = deck.facts();
    for (TextId thing = 0; load != Load::SinceMerge && thing < facts.things().size(); ++thing) {
        facts.addPlays(thing, -facts.plays(thing));
        if (load != Load::Rounded)
            continue;
        std::vector<Fact> row;
        for (const auto& [question, votes] : facts.about(thing))
            row.push_back({question, rounded(votes)});
        facts.setVotes(thing, std::move(row));
    }
    return Deck(deck.info(), deck.tree(), std::move(facts), pastToCarry(deck.past(), load));
}

} // namespace twenty
