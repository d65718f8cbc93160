// Offers what a deck already holds while a player types, so that one thing doesn't become three.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// A search of one deck's things or questions. It works in short steps, so that a page can draw
/// between them: call `lookFor`, then `advance` until `isDone`, then `best`.
class Suggestions {
public:
    enum class Of : std::uint8_t {
        Things,    ///< Allowing for case, accents, articles, plurals, other names and slips.
        Questions, ///< Those that hold the words typed.
    };

    /// Needs a deck that holds a tree. `advance` needs it to be still there, and unchanged.
    Suggestions(const Deck& deck, Of kind);
    ~Suggestions();

    /// Starts a search in place of the last. A blank text finds nothing.
    void lookFor(std::string_view typed, std::size_t most);

    /// Indexes or compares a few hundred texts. The index serves every later search.
    void advance();
    bool isDone() const;

    /// What has been found so far, best first.
    std::vector<std::string> best() const;

private:
    struct Work;
    std::unique_ptr<Work> work_;
};

/// Where a player's replies left the path to a thing that the tree already holds.
struct Parting {
    std::string thing;    ///< As the tree spells it.
    std::string question; ///< The last question that the two paths share.
    bool yesForThing = false;
};

/// The parting nearest the end of `path`. Nothing if the tree holds `thing` nowhere off that path.
/// Case, punctuation and a leading article don't count.
std::optional<Parting> partingFrom(const Tree& tree, const Path& path, std::string_view thing);

} // namespace twenty
