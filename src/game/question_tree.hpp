// Classic Twenty Questions: walks the tree, guesses, and learns when it loses.
//
//     QuestionTree game(ui);
//     game.load(file);
//     game.play();
//     game.save(std::cout);
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "game/game.hpp"

namespace twenty {

class QuestionTree : public Game {
public:
    /// Starts with one answer, `computer`. `ui` must outlive the game.
    explicit QuestionTree(UserInterface& ui);

    /// Plays on a deck that it doesn't own, in `style` or else the deck's own. `deck` must outlive
    /// the game. Throws std::invalid_argument for a deck of names.
    QuestionTree(UserInterface& ui, Deck& deck, std::optional<Style> style = {});

    /// False for a deck of names.
    static bool canPlay(const Deck& deck) { return !deck.holdsNames(); }

    std::string_view greeting() const override;

    /// Writes the tree as Q:/A:. Throws std::invalid_argument if `out` has already failed, and
    /// std::ios_base::failure if writing fails.
    void save(std::ostream& out) const;

    /// Replaces the tree with one in any tree format, and leaves the score alone. Throws
    /// std::invalid_argument if `in` has already failed, and FormatError for a bad file; the tree
    /// is then as it was. A file with no markers needs `first`.
    void load(std::istream& in, std::optional<First> first = {});

    /// The tree as `I: ` and `L: ` lines.
    std::vector<std::string> explore() const;

    /// Writes the lines of `explore()`. Throws as `save` does.
    void serialize(std::ostream& out) const;

private:
    QuestionTree(std::unique_ptr<Deck> ownDeck, UserInterface& ui);

    GameResult converse(UserInterface& ui, std::uint32_t seed) override;
    Style style() const { return style_.value_or(deck().info().style); }

    std::unique_ptr<Deck> ownDeck_;
    std::optional<Style> style_;
};

} // namespace twenty
