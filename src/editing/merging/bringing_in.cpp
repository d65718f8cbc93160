#include "editing/merging/bringing_in.hpp"

#include <algorithm>

#include "editing/corrections.hpp"
#include "editing/fact_steps.hpp"

namespace twenty {
namespace {

void addTallies(Draft& draft, const std::vector<Tally>& tallies) {
    for (const Tally& tally : tallies)
        draft.apply({{tally}});
}

void reword(Draft& draft, const Changes::Rewording& rewording) {
    const TreeIndex index(draft.deck());
    std::vector<NodeId> places = index.nodesMatching(rewording.from, rewording.isQuestion);
    const bool isEverywhere = rewording.above.empty();
    if (!isEverywhere) {
        const auto beneath = draft.places().of(rewording.above);
        std::erase_if(places, [&](NodeId id) {
            return beneath.empty() || !index.leadsTo(id, beneath.front());
        });
    }
    if (!places.empty())
        draft.apply(proposeRewording(index, places[0], rewording.to,
                                     isEverywhere ? Reach::Everywhere : Reach::Here)
                        .edit);
    else if (rewording.isQuestion && isEverywhere)
        draft.apply(proposeLooseRewording(draft.deck(), rewording.from, rewording.to).edit);
}

} // namespace

std::vector<MissingAnswer> bringIn(Draft& draft, const Changes& changes, Keep keep) {
    for (const Changes::Rewording& rewording : changes.rewordings)
        if (!draft.facts().questions().find(rewording.from))
            addTallies(draft, rewording.facts);
    draft.removeThings(changes.removedThings);
    addTallies(draft, changes.tallies);
    for (const auto& [thing, answer] : changes.corrections)
        draft.apply(
            proposeCorrection(TreeIndex(draft.deck()), thing, answer.question, answer.yes).edit);
    std::vector<MissingAnswer> missing = hangLessons(draft, changes, keep);
    for (const Changes::Rewording& rewording : changes.rewordings)
        reword(draft, rewording);
    return missing;
}

} // namespace twenty
