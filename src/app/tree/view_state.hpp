// Which nodes of one deck are unfolded, which is selected, and which are marked. The picture and
// the outline both show this.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/tree/layout.hpp"
#include "editing/tree_index.hpp"

namespace twenty {

/// Every id given to a member must be of a node now in the tree.
class ViewState {
public:
    /// Opens on a small tree whole, and on as much of a large one's top as can be read in a window
    /// of the given width. `deck` must outlive this.
    explicit ViewState(const Deck& deck, double windowWidth = 840);

    /// Catches up with the deck, keeping the folds and the selection as far as they still make
    /// sense. Call it after any change, before anything else. True if the shape had changed.
    bool refresh();

    const Deck& deck() const { return index_.deck(); }
    const TreeIndex& index() const { return index_; }
    const Branches& branches() const { return index_.branches(); }

    /// Holds until a fold or the deck changes.
    const Layout& layout();

    bool isOpen(NodeId id) const { return open_[id] && branches().hasChildren(id); }

    /// Folding a node selects it if that would hide the selection.
    void setOpen(NodeId id, bool open);
    void unfoldAll();

    /// Goes back to the folds that it opened with, and selects nothing.
    void foldBack();

    /// noNode if nothing is selected.
    NodeId selected() const { return selected_; }

    /// Selects and reveals `id`, which may be noNode.
    void select(NodeId id);

    /// Selects `id` and asks every view to show it.
    void goTo(NodeId id);

    /// What views should show, or noNode for the top of the tree. A view acts when `count` changes.
    struct Request {
        NodeId node = noNode;
        unsigned count = 0;
    };
    Request request() const { return request_; }
    void askToShow(NodeId node) { request_ = {node, request_.count + 1}; }

    /// What a tap does: goes to a node and unfolds it, or if it is selected, folds or unfolds it.
    void activate(NodeId id);

    /// Marks and reveals where a round has got to, and the newest lesson, which may be null.
    /// Returns whichever of them has moved, or noNode. Quick when neither has.
    NodeId mark(const Path& round, const Graft* lesson);

    /// Each is noNode if there is none.
    NodeId roundEnd() const { return roundEnd_; }
    NodeId newest() const { return newest_; }

private:
    void reveal(NodeId id);
    NodeId findLesson(const Graft& lesson) const;

    std::uint64_t shapeRevision_;
    double windowWidth_;
    TreeIndex index_;
    std::vector<bool> open_;
    std::optional<Layout> layout_;
    NodeId selected_ = noNode;
    Path selectedPath_;
    Request request_;
    Path round_;
    std::optional<Place> lessonPlace_;
    bool marksAreStale_ = true;
    NodeId roundEnd_ = noNode;
    NodeId newest_ = noNode;
};

} // namespace twenty
