// What players have said about each thing, question by question. What the tree's own paths say is
// not repeated here.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "knowledge/text_table.hpp"

namespace twenty {

/// Replies are counted in quarters, so that "probably" (3 for yes, 1 for no) stays whole.
inline constexpr std::int32_t wholeVote = 4;

/// A count of replies, or a change to one.
struct Votes {
    std::int32_t yes = 0;
    std::int32_t no = 0;

    bool operator==(const Votes&) const = default;
};

struct Fact {
    TextId question = 0;
    Votes votes;
};

/// A thing or question may be listed here with nothing known of it, or after it has left the tree.
class Facts {
public:
    /// No count passes this, so sums of two cannot overflow.
    static constexpr std::int32_t maxCount = 1'000'000'000;

    const TextTable& things() const { return things_; }
    const TextTable& questions() const { return questions_; }

    /// The id of a text, which is added if it is new.
    TextId addThing(std::string_view text);
    TextId addQuestion(std::string_view text) { return questions_.add(text); }

    /// The facts that hold any votes, in order of question id. Needs an id from `things()`.
    std::span<const Fact> about(TextId thing) const { return records_[thing].facts; }

    /// No votes if either text is unknown.
    Votes votes(std::string_view thing, std::string_view question) const;

    /// How many finished games were about `thing`.
    std::int32_t plays(TextId thing) const { return records_[thing].plays; }

    /// Each adds `change`, holding counts between 0 and maxCount, and returns the change made.
    /// Votes are added quickest in order of question id.
    Votes addVotes(TextId thing, TextId question, Votes change);
    std::int32_t addPlays(TextId thing, std::int32_t change);

    /// Replaces all votes on `thing` at once. Needs counts between 0 and maxCount. The facts may
    /// come in any order, and those on one question are added up.
    void setVotes(TextId thing, std::vector<Fact> facts);

    /// The number of facts that hold any votes.
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    /// True for the same votes and plays, whatever the ids and spellings.
    bool operator==(const Facts& other) const { return includes(other) && other.includes(*this); }

private:
    struct Record {
        std::vector<Fact> facts;
        std::int32_t plays = 0;
    };

    bool includes(const Facts& other) const;

    TextTable things_;
    TextTable questions_;
    std::vector<Record> records_;
    std::size_t size_ = 0;
};

} // namespace twenty
