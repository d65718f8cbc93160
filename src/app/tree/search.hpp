// Finds things, questions and names by the words in them, whatever their case and accents.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "game/editing/tree_index.hpp"

namespace twenty {

struct Hits {
    /// Whole texts first, a leading article aside; then those where a word starts so; then the
    /// rest. Within each, things come before questions, and then in preorder.
    std::vector<NodeId> nodes;

    /// Questions of the facts that stand nowhere in the tree. Only Smart mode asks these.
    std::vector<TextId> looseQuestions;

    std::size_t size() const { return nodes.size() + looseQuestions.size(); }
};

/// Holds until the deck changes. The deck and its index must outlive it.
class Search {
public:
    explicit Search(const TreeIndex& index);

    /// Indexes up to `nodes` more, so that the work can be spread over frames before anyone types.
    /// True once there is none left.
    bool prepare(std::size_t nodes);

    /// The texts that hold every word of `query`, in any order. None if it is blank.
    Hits find(std::string_view query);

private:
    std::string_view key(std::size_t entry) const;
    void addKey(std::string_view text);
    void addLooseQuestions();

    const TreeIndex* index_;
    std::string keys_;                     // The nodes' in preorder, then the loose questions'.
    std::vector<std::uint32_t> starts_{0}; // Of each key, and then of the next one to come.
    std::vector<bool> inTree_;             // For each question of the facts.
    std::vector<TextId> loose_;
    bool ready_ = false;
};

} // namespace twenty
