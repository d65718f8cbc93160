// A deck's distinct things or questions, each with the key that typed text is compared with. It is
// built a text at a time, since a large deck takes many frames.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

class SuggestionIndex {
public:
    /// Its views last as long as the index.
    struct Entry {
        std::string_view text;
        std::string_view key;
        std::size_t uses = 0; ///< More for a text that the deck holds often, or calls familiar.
    };

    /// Needs a deck that holds a tree.
    SuggestionIndex(const Deck& deck, bool ofQuestions);

    /// Takes in one more node, thing or question. Needs an index that is not complete, and the deck
    /// as it was.
    void addNext();
    bool isComplete() const { return isComplete_; }

    const std::vector<Entry>& entries() const { return entries_; }

private:
    void addNode();
    void addProfile(TextId thing);
    void countFacts(TextId thing);
    void count(std::string_view text, std::size_t uses);
    std::uint32_t& slotOf(std::string_view key);
    std::string_view keep(std::string_view text);

    const Deck* deck_;
    bool ofQuestions_;
    bool isComplete_ = false;
    std::vector<NodeId> nodesLeft_;
    TextId nextThing_ = 0;
    TextId nextQuestion_ = 0;
    std::vector<std::size_t> factsOfQuestion_;
    std::vector<Entry> entries_;

    // A TextTable would take several frames to grow, and as many to free. These are a few blocks.
    std::vector<std::string_view> matchKeys_; ///< Of the entries that are no thing's other name.
    std::vector<std::uint32_t> slots_;        ///< A hash table of places in `matchKeys_`.
    std::vector<std::vector<char>> textBlocks_;
};

} // namespace twenty
