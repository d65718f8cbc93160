// What a copy of a deck has learned since it was made, in words rather than places, so that it can
// be brought into a deck whose tree is quite different.
#pragma once

#include <string>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// The reply to a question.
struct Said {
    std::string question;
    bool yes = false;
};

/// All texts are the copy's, but for `from` and what was removed.
struct Changes {
    struct Rewording {
        std::string from;
        std::string to;
        bool isQuestion = false;
        std::vector<Tally> facts = {}; ///< Of a question, for a deck that lacks `from`.
    };

    struct Correction {
        std::string thing;
        Said answer;
    };

    struct Lesson {
        std::string thing;
        bool isNew = true;         ///< False for a second place of a thing that the origin had.
        std::string rival;         ///< What it was told from, if anything is left to tell it from,
        Said distinction;          ///< and how.
        std::vector<Said> replies; ///< Those that lead to it.
    };

    std::vector<Rewording> rewordings;
    std::vector<std::string> removedThings;
    std::vector<std::string> removedQuestions;
    std::vector<Tally> tallies;
    std::vector<Correction> corrections;
    std::vector<Lesson> lessons; ///< A rival that was itself taught comes first.
};

/// Needs two decks that hold trees. A rewording is told from a removal and a lesson by the facts
/// that went with it, so `origin` should know most things on most questions.
Changes changesSince(const Deck& origin, const Deck& copy);

} // namespace twenty
