// The ways that a game of questions is put into words.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "knowledge/deck.hpp"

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

/// `pattern` with `$1`, `$2` and so on replaced by `values`, whose own text is never searched.
/// Needs a value for each such mark.
std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> values);

} // namespace twenty
