// The deck that things are picked from, and which of its things a typed or pasted list names.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editing/thing_places.hpp"
#include "knowledge/deck.hpp"
#include "knowledge/thing_index.hpp"

namespace twenty {

inline constexpr std::size_t mostListedNames = 1'000;
inline constexpr std::size_t longestListedName = 200;

struct ListedThing {
    std::string name;                 ///< As it was listed.
    std::optional<TextId> thing = {}; ///< Nothing unless it is sure.
    std::optional<TextId> maybe = {}; ///< What an unsure name nearly spells.
    bool isAmbiguous = false;         ///< It names others too, which are less like the rest.
};

/// The things of one deck's tree, with all that its facts and paths say of them.
class Stock {
public:
    /// `deck` must hold a tree, outlive this and stay as it is.
    explicit Stock(const Deck& deck);

    const Facts& facts() const { return deck_.facts(); }
    const TextTable& things() const { return places_.things; }

    /// Those of the facts, under the same ids, and then any that only the tree has.
    const TextTable& questions() const { return questions_; }

    /// By question: the votes of the facts, or where there are none, of the thing's paths.
    std::vector<Votes> answersOf(TextId thing) const;

    ThingProfile profileOf(TextId thing) const;
    bool isIn(const Scope& scope, TextId thing) const;

    /// The best known first, and then by the alphabet.
    std::vector<TextId> thingsIn(const Scope& scope) const;

    /// The names in `text`, which has one a line, or several between commas, semicolons or tabs,
    /// perhaps numbered or bulleted. Throws std::length_error, with a message for the player, past
    /// either limit above.
    std::vector<std::string> namesIn(std::string_view text) const;

    /// Case doesn't decide, since lists are often written in capitals.
    std::vector<TextId> thingsCalled(std::string_view name) const;

    /// One entry for each thing, in the order of `names`.
    std::vector<ListedThing> lookUp(const std::vector<std::string>& names) const;

private:
    std::string_view withoutBullet(std::string_view name) const;
    std::vector<std::string_view> namesInLine(std::string_view line) const;

    const Deck& deck_;
    ThingPlaces places_;
    TextTable questions_;
    ThingIndex index_;
};

} // namespace twenty
