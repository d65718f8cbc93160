#include "app/tree/tree_tab.hpp"

#include <utility>

#include "game/wording.hpp"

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

void TreeTab::apply(const Proposal& proposal) {
    if (!open_.apply(proposal.edit, proposal.label))
        return;
    news_ = filledIn("Done: $1", {proposal.label});
    catchUp();
    if (proposal.focus)
        view_.goTo(view_.index().follow(*proposal.focus));
}

// Goes to whatever is put back, and not to the lesson that is now the newest.
void TreeTab::step(Direction direction) {
    const History::Entry* entry = open_.history().next(direction);
    if (entry == nullptr)
        return;
    news_ = filledIn(direction == Direction::Undo ? "Undone: $1" : "Redone: $1", {entry->label});
    const std::size_t oldIdLimit = view_.branches().idLimit();
    open_.step(direction);
    catchUp();
    view_.mark(round_, open_.history().newestLesson());
    const auto last = static_cast<NodeId>(view_.branches().idLimit() - 1);
    if (last >= oldIdLimit && view_.index().holds(last))
        view_.goTo(last);
}

} // namespace twenty
