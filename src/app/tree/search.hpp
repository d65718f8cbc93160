// Finds things, questions and names by the words in them, and things by their other names.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "editing/tree_index.hpp"
#include "language/query.hpp"

namespace twenty {

struct Hits {
    /// Whole texts first; then things of which it is another name or the plural; then texts where
    /// a word starts so; then the rest. Things come before questions, and then in preorder.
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

    /// The texts that hold `typed`, as a Query has it. None if it is blank.
    Hits find(std::string_view typed);

private:
    enum class Rank : std::uint8_t;

    /// Whose text a key is.
    struct Owner {
        std::uint32_t order; ///< Of the node in preorder. The loose questions count on from there.
        bool byOtherName;
    };

    /// One for each entry, end to end, so that a word is sought in them all at once.
    struct Texts {
        std::string_view operator[](std::size_t entry) const;
        void add(std::string_view text);

        std::string all;
        std::vector<std::uint32_t> starts{0}; ///< Of each, and then of the next one to come.
    };

    void addKey(std::string_view text, Owner owner);
    void addNode(std::uint32_t order);
    void addLooseQuestions();
    std::vector<std::size_t> entriesHolding(std::string_view clue) const;
    bool isThing(std::size_t entry) const;
    Rank rankOf(std::size_t entry, const Query& query) const;

    const TreeIndex* index_;
    Texts keys_;
    Texts letters_; // The keys, run together.
    std::vector<Owner> owners_;
    std::uint32_t nodesDone_ = 0;
    std::vector<bool> inTree_; // For each question of the facts.
    std::vector<TextId> loose_;
    bool ready_ = false;
};

} // namespace twenty
