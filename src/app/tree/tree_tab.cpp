#include "app/tree/tree_tab.hpp"

#include <algorithm>
#include <utility>

#include "app/decks/rude_list.hpp"
#include "app/tree/changed_node.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t nodesIndexedInAFrame = 5000;

} // namespace

TreeTab::TreeTab(OpenDeck& open, double windowWidth)
    : open_(open), view_(*open.deck(), windowWidth), revision_(view_.deck().revision()) {}

void TreeTab::catchUp() {
    if (std::exchange(revision_, view_.deck().revision()) == view_.deck().revision())
        return;
    search_.reset();
    hits_.reset();
    rudeEntries_.reset();
    sameThings_.reset();
    if (view_.refresh())
        health_.reset();
}

void TreeTab::refresh(const Path& round) {
    round_ = round;
    catchUp();
    if (const NodeId moved = view_.mark(round, open_.history().newestLesson()); moved != noNode)
        view_.askToShow(moved);
}

const Health& TreeTab::health() {
    if (!health_)
        health_ = examine(view_.deck());
    return *health_;
}

const std::vector<Blemish>& TreeTab::rudeEntries() {
    if (!rudeEntries_)
        rudeEntries_ = findRudeEntries(view_.deck(), rudeList());
    return *rudeEntries_;
}

const std::vector<Blemish>& TreeTab::sameThings() {
    if (!sameThings_)
        sameThings_ = findSameThings(view_.deck());
    return *sameThings_;
}

Search& TreeTab::search() {
    if (!search_)
        search_.emplace(view_.index());
    return *search_;
}

const Hits& TreeTab::hits(const std::string& query) {
    if (!hits_ || query != query_) {
        query_ = query;
        hits_ = search().find(query);
    }
    return *hits_;
}

bool TreeTab::prepareSearch() {
    return search().prepare(nodesIndexedInAFrame);
}

bool TreeTab::apply(const Proposal& proposal) {
    if (!open_.apply(proposal.edit, proposal.label))
        return false;
    catchUp();
    showChange(proposal.focus ? view_.index().follow(*proposal.focus) : noNode, proposal.edit,
               filledIn("Done: $1", {proposal.label}));
    return true;
}

void TreeTab::step(Direction direction) {
    const History::Entry* entry = open_.history().next(direction);
    if (entry == nullptr)
        return;
    const bool undoes = direction == Direction::Undo;
    const std::optional<Path> vacated = pathOfRemovedName(view_.index(), entry->reversal);
    open_.step(direction);
    catchUp();
    // The view goes to the change, and not to the lesson that is now the newest.
    view_.mark(round_, open_.history().newestLesson());

    const Edit& back = entry->reversal; // By now it takes back the step just made.
    NodeId node = changedNode(view_.index(), back, view_.selected());
    if (node == noNode && vacated)
        node = view_.index().follow(*vacated);
    const std::string_view done = undoes ? "Undone: $1" : "Redone: $1";
    const std::string_view failed = undoes ? "Not undone, as the deck has changed: $1"
                                           : "Not redone, as the deck has changed: $1";
    showChange(node, back, filledIn(back.empty() ? failed : done, {entry->label}));
}

void TreeTab::showChange(NodeId node, const Edit& edit, std::string news) {
    const auto swaps = [](const Step& step) { return std::holds_alternative<SwapBranches>(step); };
    if (node != noNode) {
        if (std::ranges::any_of(edit.steps, swaps))
            view_.setOpen(node, true);
        view_.goTo(node);
    }
    news_ = std::move(news);
    revisionOfNews_ = revision_;
    selectionOfNews_ = view_.selected();
}

bool TreeTab::newsIsFresh() const {
    return revisionOfNews_ == revision_ && selectionOfNews_ == view_.selected();
}

} // namespace twenty
