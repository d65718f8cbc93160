// What a copy of a deck has learned, in words rather than places, so that it can be brought into a
// deck whose tree is quite different.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// The reply to a question.
struct Said {
    std::string question;
    bool yes = false;
    bool isOwn = false; ///< The copy asks it where the origin doesn't.
};

/// Whatever the origin has is called as the origin calls it, even if the copy has reworded it.
struct Changes {
    struct Rewording {
        std::string from;
        std::string to;
        bool isQuestion = false;
        std::vector<Tally> facts = {}; ///< Of a question, for a deck that lacks `from`.
        std::string above = {};        ///< If it applies in one place only: a thing beneath that.
    };

    struct Correction {
        std::string thing;
        Said answer;
    };

    struct Lesson {
        enum class Kind : std::uint8_t {
            New,
            Removed, ///< The origin had the thing, and has taken it out.
            Again,   ///< One more place for a thing that the origin has.
            Moved,   ///< The origin has the thing where these replies don't lead.
        };

        std::string thing;
        Kind kind = Kind::New;
        std::string rival = {};         ///< What it was told from,
        std::size_t distinction = 0;    ///< and by which of its replies.
        std::vector<Said> replies = {}; ///< Those that lead to it.

        /// Replies to follow, whose questions are not to be added.
        std::vector<Said> alsoSaid = {};

        /// If its question was put above a branch: the other things of that branch.
        std::vector<std::string> otherRivals = {};

        bool isWanted = true; ///< If not, it only helps to place the others.

        /// Null if there is nothing left that it was told from.
        const Said* told() const {
            return distinction < replies.size() ? &replies[distinction] : nullptr;
        }
    };

    std::vector<Lesson> lessons; ///< A rival that was itself taught comes first.
    std::vector<Tally> tallies;
    std::vector<Correction> corrections;
    std::vector<Correction> answers; ///< Given for the merge, to place the lessons by.
    std::vector<Rewording> rewordings;
    std::vector<std::string> removedThings;
    std::vector<std::string> removedQuestions;

    /// These are only reported.
    std::vector<std::string> removedPlaces;
    std::vector<std::string> swappedQuestions;
    bool isRearranged = false; ///< Whether the trees differ in shape at all.

    /// By how much the copy's counts pass the origin's. Those of several copies don't add up.
    std::vector<Tally> excesses;

    /// The ids of the copy's edits that the origin didn't know of.
    std::vector<std::uint64_t> newEdits;

    /// Calls `rename` on every name of a thing but those that are removed or reworded.
    void renameThings(const std::function<void(std::string&)>& rename);
};

} // namespace twenty
