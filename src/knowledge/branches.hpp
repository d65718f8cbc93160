// A deck's tree of questions or its tree of names, seen as one kind of binary tree.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "knowledge/deck_kind.hpp"
#include "language/text.hpp"

namespace twenty {

/// The first branch is yes, or before; the second is no, or after. A name may lack either. The deck
/// must outlive the view.
class Branches {
public:
    explicit Branches(const Deck& deck)
        : deck_(&deck), names_(deck.holdsNames() ? &deck.names() : nullptr) {}

    const DeckKind& kind() const { return kindOf(*deck_); }

    /// Each gives noNode where there is none.
    NodeId root() const { return names_ ? names_->root() : deck_->tree().root(); }
    NodeId child(NodeId id, bool first) const {
        if (names_)
            return first ? names_->before(id) : names_->after(id);
        return deck_->tree().child(id, first);
    }

    bool hasChildren(NodeId id) const {
        return child(id, true) != noNode || child(id, false) != noNode;
    }
    bool isQuestion(NodeId id) const { return !names_ && deck_->tree().isQuestion(id); }

    /// The text as it is shown: without the blanks around it.
    std::string_view text(NodeId id) const {
        return trimmed(names_ ? names_->name(id) : deck_->tree().text(id));
    }

    /// The reply that leads down a branch.
    std::string_view reply(bool first) const { return kind().replies.at(first ? 1 : 0); }

    std::size_t size() const { return names_ ? names_->size() : deck_->tree().size(); }
    std::size_t idLimit() const { return names_ ? size() : deck_->tree().idLimit(); }

private:
    const Deck* deck_;
    const NameTree* names_; ///< Null for a deck of things.
};

/// A node as a walk comes upon it.
struct Visited {
    NodeId id = noNode;
    NodeId parent = noNode;
    std::uint32_t depth = 0;
    bool first = true; ///< Which branch of its parent it is.
};

/// Calls `visit(Visited)` for every node, in preorder with first branches first.
template <class Visit>
void walk(const Branches& branches, Visit visit) {
    for (std::vector<Visited> waiting{{.id = branches.root()}}; !waiting.empty();) {
        const Visited node = waiting.back();
        waiting.pop_back();
        if (node.id == noNode)
            continue;
        visit(node);
        for (const bool first : {false, true})
            waiting.push_back({branches.child(node.id, first), node.id, node.depth + 1, first});
    }
}

} // namespace twenty
