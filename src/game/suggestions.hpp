// Offers what a deck already holds while a player types, so that one thing doesn't become three.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// An index of one tree's texts. Make a new one when the deck's shape revision changes.
class Suggestions {
public:
    /// Needs a deck that holds a tree, and keeps no reference to it.
    explicit Suggestions(const Deck& deck);
    ~Suggestions();

    /// Known things, best first, allowing for case, accents, articles, plurals, other names and
    /// slips.
    std::vector<std::string> things(std::string_view typed, std::size_t most) const;

    /// Known questions that hold the words typed, best first.
    std::vector<std::string> questions(std::string_view typed, std::size_t most) const;

private:
    struct Index;
    std::unique_ptr<Index> index_;
};

/// Where a player's replies left the path to a thing that the tree already holds.
struct Parting {
    std::string thing;    ///< As the tree spells it.
    std::string question; ///< The last question that the two paths share.
    bool yesForThing = false;
};

/// The parting nearest the end of `path`. Nothing if the tree holds `thing` nowhere off that path.
/// Case and a leading article don't count.
std::optional<Parting> partingFrom(const Tree& tree, const Path& path, std::string_view thing);

} // namespace twenty
