// The ways that a game of questions is put into words.
#pragma once

#include <string>
#include <string_view>

#include "knowledge/deck.hpp"
#include "language/phrases.hpp"

namespace twenty {

/// In a pattern, `$1` stands for the wrong guess and `$2` for the player's thing.
struct Wording {
    std::string_view invitation; ///< For a front end to show before the first game.
    std::string_view guess;
    std::string_view win;
    std::string_view askThing;
    std::string_view askQuestion;
    std::string_view askAnswer; ///< Empty where the answer is always yes for the new thing.
    bool usesArticles;          ///< Things are stored bare, and spoken of with `a` or `an`.
    std::string_view keepGoing = "Keep going?";
    std::string_view askIfSame = "Do you mean $1?";

    /// One of the patterns above, filled in.
    std::string phrase(std::string_view pattern, std::string_view wrongGuess,
                       std::string_view thing = {}) const;
};

const Wording& wordingOf(Style style);

/// A typed name as Smart mode stores it in a deck of `style`. "A llama." gives "a llama", or
/// "llama" where the wording supplies the articles.
std::string storedName(std::string_view typed, Style style);

} // namespace twenty
