// All that a deck's author says beyond its cells: a description of each thing, what each question
// means in the same terms, and the sorting ranks. decks/anything/README.md says how these bear on
// each other. Things and questions go by their words, so this fits any copy of the deck.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/description.hpp"
#include "knowledge/sorting_ranks.hpp"
#include "knowledge/text_table.hpp"

namespace twenty {

/// Within the question's scope, its cells stand for these terms and counts. A term's grade is Yes
/// if the question asks just that, Sometimes if it is one way to a yes, and No for the opposite.
struct Meaning {
    std::string question;
    Description asks;
};

/// Descriptions are kept as an outline, in which each line refines the one that it stands beneath.
class Descriptions {
public:
    struct Line {
        Description own;
        std::optional<std::size_t> parent;
        std::optional<TextId> thing;
    };

    /// Adds a thing, or a group if `name` is empty, beneath the last line that is one level less
    /// deep. Throws std::invalid_argument if there is no such line, or the thing is there already.
    void addLine(std::size_t depth, std::string_view name, Description own);

    const TextTable& things() const { return things_; }

    /// With all that it inherits. Each of these needs an id from `things()`.
    Description of(TextId thing) const;

    /// The level of its description, without working out the rest.
    std::uint8_t level(TextId thing) const { return lines_[lineOfThing_[thing]].own.level; }

    /// The things that it stands beneath, and so is a kind of, nearest first.
    std::vector<TextId> above(TextId thing) const;

    /// The outline itself, for looking up one term without working out the rest.
    const std::vector<Line>& lines() const { return lines_; }
    std::size_t lineOf(TextId thing) const { return lineOfThing_[thing]; }

    std::vector<Meaning> meanings;
    SortingRanks sortingRanks;

private:
    TextTable things_;
    std::vector<Line> lines_;
    std::vector<std::size_t> lineOfThing_;
    std::vector<std::size_t> lastAtDepth_;
};

} // namespace twenty
