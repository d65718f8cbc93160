// Chooses what to say next.
#pragma once

#include <cstdint>

#include "game/smart/belief.hpp"

namespace twenty::smart {

/// What the rules allow before the player is next asked whether to keep going.
struct Allowance {
    int prompts = 0;
    int guesses = 0;
    bool hasSpareGuesses = false; ///< Whether a wrong guess leaves `guesses` as it was.
};

struct Move {
    enum class Kind : std::uint8_t { Ask, Guess, GiveUp };

    Kind kind = Kind::GiveUp;
    TextId id = 0;           ///< The question or the thing.
    float confidence = 0;    ///< The chance of the likeliest thing.
    bool isOfPerson = false; ///< Whether the thing is known to be a person.
};

/// Seed 0 gives the best move, and any other may open with a question that is nearly as good.
Move chooseMove(Model& model, const Belief& belief, Allowance left, std::uint32_t seed);

} // namespace twenty::smart
