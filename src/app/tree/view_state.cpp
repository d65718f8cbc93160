#include "app/tree/view_state.hpp"

#include <utility>

#include "app/tree/camera.hpp"

namespace twenty {
namespace {

// A tree of up to this many nodes opens whole.
constexpr std::size_t smallTree = 25;

constexpr std::uint32_t openingDepth = 3;

std::vector<bool> openingFolds(const TreeIndex& index, double windowWidth) {
    const double openingWidth = Camera{.width = windowWidth}.readableWidth();
    const Branches& branches = index.branches();
    std::vector<bool> open(branches.idLimit(), branches.size() <= smallTree);
    if (branches.size() <= smallTree)
        return open;
    std::vector<NodeId> queue{branches.root()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const NodeId id = queue[next];
        if (id == noNode || index.depth(id) >= openingDepth)
            continue;
        open[id] = true;
        if (Layout(branches, open).bounds().width() > openingWidth)
            open[id] = false;
        else
            queue.insert(queue.end(), {branches.child(id, true), branches.child(id, false)});
    }
    return open;
}

} // namespace

ViewState::ViewState(const Deck& deck, double windowWidth)
    : shapeRevision_(deck.shapeRevision()), windowWidth_(windowWidth), index_(deck),
      open_(openingFolds(index_, windowWidth_)) {}

bool ViewState::refresh() {
    if (shapeRevision_ == deck().shapeRevision())
        return false;
    shapeRevision_ = deck().shapeRevision();
    index_ = TreeIndex(deck());
    layout_.reset();
    marksAreStale_ = true;

    // Names are numbered afresh by any change but one more of them.
    const bool idsHold = !deck().holdsNames() || branches().idLimit() == open_.size() + 1;
    if (!idsHold)
        open_ = openingFolds(index_, windowWidth_);
    for (auto id = static_cast<NodeId>(open_.size()); id < branches().idLimit(); ++id)
        open_.push_back(index_.holds(id) && index_.subtree(id).size() <= smallTree);

    for (NodeId* mark : {&roundEnd_, &newest_})
        if (!index_.holds(*mark))
            *mark = noNode;
    if (selected_ != noNode)
        goTo(!deck().holdsNames() && index_.holds(selected_) ? selected_
                                                             : index_.follow(selectedPath_));
    return true;
}

const Layout& ViewState::layout() {
    if (!layout_)
        layout_.emplace(branches(), open_);
    return *layout_;
}

void ViewState::setOpen(NodeId id, bool open) {
    if (open_[id] == open || !branches().hasChildren(id))
        return;
    open_[id] = open;
    layout_.reset();
    if (!open && index_.leadsTo(id, selected_))
        select(id);
}

void ViewState::unfoldAll() {
    open_.assign(open_.size(), true);
    layout_.reset();
    askToShow(selected_);
}

void ViewState::foldBack() {
    open_ = openingFolds(index_, windowWidth_);
    layout_.reset();
    goTo(noNode);
}

void ViewState::reveal(NodeId id) {
    for (id = index_.parent(id); id != noNode; id = index_.parent(id)) {
        if (!open_[id])
            layout_.reset();
        open_[id] = true;
    }
}

void ViewState::select(NodeId id) {
    selected_ = id;
    if (id == noNode)
        return;
    selectedPath_ = index_.pathTo(id);
    reveal(id);
}

void ViewState::goTo(NodeId id) {
    select(id);
    askToShow(id);
}

void ViewState::activate(NodeId id) {
    setOpen(id, id != selected_ || !open_[id]);
    goTo(id);
}

NodeId ViewState::mark(const Path& round, const Graft* lesson) {
    const bool sameRound = round == round_;
    const bool sameLesson = lesson ? lessonPlace_ == lesson->place : !lessonPlace_;
    if (!std::exchange(marksAreStale_, false) && sameRound && sameLesson)
        return noNode;
    round_ = round;
    lessonPlace_ = lesson ? std::optional(lesson->place) : std::nullopt;
    roundEnd_ = round.empty() ? noNode : index_.follow(round);
    newest_ = lesson ? findLesson(*lesson) : noNode;

    NodeId moved = noNode;
    for (const NodeId id : {sameRound ? noNode : roundEnd_, sameLesson ? noNode : newest_}) {
        if (id != noNode) {
            reveal(id);
            moved = id;
        }
    }
    return moved;
}

// Later edits may have moved the lesson, so its place is only where to look first.
NodeId ViewState::findLesson(const Graft& lesson) const {
    const Tree& tree = deck().tree();
    const std::string_view taught = lesson.branch.text(lesson.branch.root());
    for (const NodeId top : {index_.follow(lesson.place.path), tree.root()})
        for (const NodeId id : index_.subtree(top))
            if (tree.text(id) == taught && index_.parent(id) != noNode &&
                tree.text(index_.parent(id)) == lesson.question)
                return id;
    return noNode;
}

} // namespace twenty
