// What players and the deck's author have said about each thing, question by question. What the
// tree's own paths say is not repeated here.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/scope.hpp"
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

/// Yes or no, by the greater count. Nothing if the two are equal.
inline std::optional<bool> leanOf(Votes votes) {
    return votes.yes == votes.no ? std::nullopt : std::optional(votes.yes > votes.no);
}

struct Fact {
    TextId question = 0;
    Votes votes;
};

/// A question known of this many things is worth asking even when it has left the tree.
inline constexpr std::size_t widelyKnown = 20;

/// A grade stands for three players, so that one player's slip doesn't overturn it.
inline constexpr std::int32_t playersInGrade = 3;

/// The votes of nine cells in ten where an author has graded every thing on every question.
inline constexpr Votes plainNo{0, playersInGrade* wholeVote};

/// A thing's facts in short: each question below `complete` that is not listed has `plainNo`.
struct AbridgedFacts {
    std::span<const Fact> listed;
    TextId complete = 0;
};

/// The top of the scales of familiarity and of trust. They start at 1, and 0 means not stated.
inline constexpr std::uint8_t topOfScale = 5;

/// What a deck's author says of a thing, besides its answers.
struct ThingProfile {
    std::vector<std::string> otherNames = {};
    std::string picture = {};     ///< An emoji, or nothing.
    std::uint8_t familiarity = 0; ///< From few people would think of it, to everyone does.

    /// The things that it is a kind of, spelled as the facts spell them. Their kinds are its too.
    std::vector<std::string> kinds = {};

    bool operator==(const ThingProfile&) const = default;
};

/// What a deck's author says of a question, besides its trust.
struct QuestionProfile {
    ScopeOf<TextId> scope = {}; ///< Whom it makes sense of, by ids of the same facts' questions.
    std::string ofPerson = {};  ///< Its wording once the thing is known to be a person, or nothing.
    bool asksIfPerson = false;  ///< Whether it is the question by which that is known.

    bool operator==(const QuestionProfile&) const = default;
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
    TextId addQuestion(std::string_view text);

    /// Each needs an id from `things()`.
    const ThingProfile& profile(TextId thing) const;
    void setProfile(TextId thing, ThingProfile profile);

    /// How alike two people answer a question. Each needs an id from `questions()`.
    std::uint8_t trust(TextId question) const { return trust_[question]; }
    void setTrust(TextId question, std::uint8_t trust) { trust_[question] = trust; }

    /// Each needs ids from `questions()`.
    const QuestionProfile& questionProfile(TextId question) const;
    void setQuestionProfile(TextId question, QuestionProfile profile);

    /// Adds the questions of `other`, with their trust and profiles. Returns the id here of each.
    std::vector<TextId> addQuestionsOf(const Facts& other);

    /// Whether the votes on `thing` put it in the scope of `question`.
    bool makesSense(TextId thing, TextId question) const;

    /// The facts that hold any votes, in order of question id. Needs an id from `things()`.
    /// For a thing that is kept abridged, the first call spells them out, so must not overlap with
    /// another thread's.
    std::span<const Fact> about(TextId thing) const;

    /// The same as they are kept, which for a graded thing is far quicker to go through.
    AbridgedFacts abridged(TextId thing) const {
        return {records_[thing].facts, records_[thing].complete};
    }

    /// For each question, whether any thing has votes on it. It spells nothing out.
    std::vector<bool> questionsWithVotes() const;

    /// No votes if either text is unknown.
    Votes votes(std::string_view thing, std::string_view question) const;

    /// The same, by ids from `things()` and `questions()`.
    Votes votesAt(TextId thing, TextId question) const;

    /// How many finished games were about `thing`.
    std::int32_t plays(TextId thing) const { return records_[thing].plays; }

    /// Each adds `change`, holding counts between 0 and maxCount, and returns the change made.
    /// Votes are added quickest in order of question id.
    Votes addVotes(TextId thing, TextId question, Votes change);
    std::int32_t addPlays(TextId thing, std::int32_t change);

    /// Replaces all votes on `thing` at once. Needs counts between 0 and maxCount. The facts may
    /// come in any order, and those on one question are added up.
    /// Each question below `complete` that is then left with no votes has `plainNo`.
    void setVotes(TextId thing, std::vector<Fact> facts);
    void setVotes(TextId thing, std::vector<Fact> facts, TextId complete);

    /// The number of facts that hold any votes.
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }

    /// True for the same votes, plays, profiles and trust, whatever the ids and spellings.
    bool operator==(const Facts& other) const { return includes(other) && other.includes(*this); }

private:
    struct Record {
        std::vector<Fact> facts;
        TextId complete = 0;
        std::int32_t plays = 0;
        mutable std::vector<Fact> spelledOut; // Only while `complete` is above 0.

        std::size_t size() const;
    };

    bool includes(const Facts& other) const;

    TextTable things_;
    TextTable questions_;
    std::vector<Record> records_;
    std::vector<ThingProfile> profiles_; // Only as far as the last thing that was given one.
    std::vector<QuestionProfile> questionProfiles_; // Likewise.
    std::vector<std::uint8_t> trust_;
    std::size_t size_ = 0;
};

} // namespace twenty
