// Copies of a deck, what people do to them, and merging them back.
#pragma once

#include <algorithm>
#include <map>

#include "editing/corrections.hpp"
#include "editing/merging/merge.hpp"
#include "support/decks.hpp"

namespace twenty::test {

using Replies = std::map<std::string, bool>;
using Lines = std::vector<std::string>;

inline Deck throughFile(const Deck& deck, Format format = Format::Deck) {
    return readDeck(writeDeck(deck, format).bytes).deck;
}

inline NodeId nodeOf(const Deck& deck, std::string_view text) {
    return nodeNamed(TreeIndex(deck), text);
}

inline void teach(Deck& deck, const std::string& thing, std::string_view beside,
                  const std::string& question, bool yes = true) {
    deck.apply(proposeThing(TreeIndex(deck), nodeOf(deck, beside), thing, question, yes).edit);
}

inline void reword(Deck& deck, std::string_view from, std::string_view to) {
    deck.apply(proposeRewording(TreeIndex(deck), nodeOf(deck, from), to, Reach::Everywhere).edit);
}

inline void takeOut(Deck& deck, std::string_view thing) {
    deck.apply(proposeRemoval(TreeIndex(deck), nodeOf(deck, thing), Reach::Everywhere).edit);
}

inline void swapAt(Deck& deck, std::string_view question) {
    deck.apply(proposeSwap(TreeIndex(deck), nodeOf(deck, question)).edit);
}

inline std::size_t countOf(const Deck& deck, std::string_view thing) {
    return TreeIndex(deck).nodesMatching(thing, false).size();
}

inline Replies repliesTo(const Deck& deck, std::string_view thing) {
    const TreeIndex index(deck);
    Replies replies;
    for (const NodeId id : index.trail(nodeNamed(index, thing), 1000))
        replies[std::string(deck.tree().text(index.parent(id)))] = index.isFirst(id);
    return replies;
}

/// Whether the way to `thing` goes against none of `replies`, and asks nothing twice.
inline bool reaches(const Deck& deck, std::string_view thing, const Replies& replies) {
    const Replies way = repliesTo(deck, thing);
    return way.size() == TreeIndex(deck).depth(nodeOf(deck, thing)) &&
           std::ranges::none_of(way, [&](const auto& turn) {
               return replies.contains(turn.first) && replies.at(turn.first) != turn.second;
           });
}

inline Lines linesOf(const Checklist& list) {
    Lines lines;
    for (const ChecklistEntry& entry : list)
        lines.push_back((entry.isTicked ? "[x] " : "[ ] ") + entry.text + " | " + entry.detail);
    return lines;
}

/// A merge of copies called 1, 2 and so on, for which "darn" is rude.
struct Merging : Merge {
    Merging(const Deck& into, const std::vector<Deck>& copies)
        : Merge(into, RudeWords("darn")), base(into) {
        for (const Deck& copy : copies)
            add(std::to_string(decksAdded() + 1), copy);
    }

    Deck result() {
        Deck deck = base;
        deck.apply(editFor(deck));
        return deck;
    }

    Deck base;
};

} // namespace twenty::test
