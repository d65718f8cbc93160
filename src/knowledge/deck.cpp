#include "knowledge/deck.hpp"

#include <algorithm>
#include <atomic>
#include <stdexcept>
#include <type_traits>
#include <utility>

#include "knowledge/limits.hpp"
#include "knowledge/locating.hpp"
#include "knowledge/steps.hpp"

namespace twenty {
namespace {

std::uint64_t newRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

std::size_t nodesAddedBy(const Edit& edit) {
    std::size_t added = 0;
    for (const Step& step : edit.steps) {
        if (const auto* graft = std::get_if<Graft>(&step))
            added += graft->branch.size() + 1;
        added += std::holds_alternative<InsertName>(step) ? 1 : 0;
    }
    return added;
}

bool changesShape(const Step& step) {
    return !std::holds_alternative<Tally>(step) && !std::holds_alternative<Retitle>(step);
}

// The rest of such an edit would move or forget the facts of a node that it leaves as it is.
bool hasLostItsNode(const Tree& tree, const Edit& edit) {
    for (const Step& step : edit.steps)
        if (const Place* place = placeIn(step))
            return place->questionsAbove && !std::holds_alternative<Graft>(step) &&
                   !locate(tree, *place);
    return false;
}

} // namespace

Deck::Deck(DeckInfo info, Tree tree, Facts facts, Past past)
    : info_(std::move(info)), tree_(std::move(tree)), facts_(std::move(facts)),
      past_(std::move(past)), holdsNames_(false), revision_(newRevision()),
      shapeRevision_(revision_) {}

Deck::Deck(DeckInfo info, NameTree names)
    : info_(std::move(info)), names_(std::move(names)), holdsNames_(true), revision_(newRevision()),
      shapeRevision_(revision_) {}

void Deck::setInfo(DeckInfo info) {
    info_ = std::move(info);
    revision_ = newRevision();
}

Edit Deck::apply(const Edit& edit) {
    if ((holdsNames_ ? names_.size() : tree_.size()) + nodesAddedBy(edit) > maxNodes)
        throw std::length_error("the deck is full: it can hold 2,000,000 nodes");
    if (!holdsNames_ && hasLostItsNode(tree_, edit))
        return {};

    std::vector<Step> undo;
    const auto applyOne = [&]<class Kind>(const Kind& step) {
        if constexpr (std::is_same_v<Kind, Retitle>) {
            if (step.title != info_.title)
                undo.emplace_back(Retitle{std::exchange(info_.title, step.title)});
        } else if constexpr (requires { applyStep(names_, step, undo); }) {
            if (holdsNames_)
                applyStep(names_, step, undo);
        } else if constexpr (std::is_same_v<Kind, Tally>) {
            if (!holdsNames_)
                applyStep(facts_, step, undo);
        } else if (!holdsNames_) {
            applyStep(tree_, step, undo);
        }
    };
    for (const Step& step : edit.steps)
        std::visit(applyOne, step);

    if (!undo.empty())
        revision_ = newRevision();
    if (std::ranges::any_of(undo, changesShape))
        shapeRevision_ = revision_;
    std::ranges::reverse(undo);
    Edit back{std::move(undo)};
    if (!holdsNames_ && !back.empty()) {
        back.merged = edit.merged;
        past_.record(edit, back);
    }
    return back;
}

bool Deck::operator==(const Deck& other) const {
    return info_ == other.info_ && holdsNames_ == other.holdsNames_ && tree_ == other.tree_ &&
           facts_ == other.facts_ && names_ == other.names_;
}

} // namespace twenty
