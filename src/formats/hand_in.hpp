// Just what one player taught a deck, small enough for a QR code. docs/deck-format.md specifies it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/edit.hpp"

namespace twenty {

struct HandIn {
    /// Past these a hand-in is refused, and so is one whose numbers stand for over 2 MB of text.
    static constexpr std::size_t mostBytes = 100'000;
    static constexpr std::size_t mostEdits = 500;
    static constexpr std::int32_t mostVotes = 10 * wholeVote;
    static constexpr std::size_t longestLabel = 60;

    /// One that the deck's author wrote has only its `traceOf`, since the receiver has its words.
    struct Question {
        std::string text;
        std::int32_t trace = 0;

        bool operator==(const Question&) const = default;
    };

    /// Its question is a place in `questions`.
    struct Answer {
        TextId question = 0;
        bool yes = false;

        bool operator==(const Answer&) const = default;
    };

    struct Replies {
        TextId question = 0;
        Votes votes;

        bool operator==(const Replies&) const = default;
    };

    struct Lesson {
        std::string thing;
        std::vector<Answer> way = {}; ///< The replies that lead to it.
        std::size_t distinction = 0;  ///< The one that tells it from its rivals, or their count.
        std::vector<std::string> rivals = {};
        std::int32_t formerly = 0; ///< The trace of its first name, if it has been reworded.

        bool operator==(const Lesson&) const = default;
    };

    /// What was said of one thing.
    struct Remarks {
        std::string thing;
        std::int32_t plays = 0;
        std::vector<Replies> replies = {};
        std::vector<Answer> corrections = {};

        bool operator==(const Remarks&) const = default;
    };

    struct Work {
        std::uint64_t id = 0; ///< That of the edit in its deck's past.
        std::vector<Lesson> lessons = {};
        std::vector<Remarks> remarks = {};

        bool operator==(const Work&) const = default;
    };

    std::string title = {};
    std::string pupil = {};
    std::string source = {}; ///< Tells the deck that was handed out from others of its title.
    std::vector<Question> questions = {};
    std::vector<Work> edits = {};
    std::vector<std::string> names = {}; ///< Of a deck of names, which has no edits.

    bool empty() const { return edits.empty() && names.empty(); }
    bool operator==(const HandIn&) const = default;
};

bool isHandIn(std::string_view bytes);

/// May pass the limits, which only reading checks.
std::string writeHandIn(const HandIn& handIn);

/// Throws FormatError. Every text that it gives is one line, and every number is in range.
HandIn readHandIn(std::string_view bytes);

} // namespace twenty
