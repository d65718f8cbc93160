// The rules of a round in which the player asks: what each move is answered, and what it costs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/asking/move_finder.hpp"

namespace twenty {

/// What to do about a text that the player has sent.
struct Understanding {
    std::optional<PlayerMove> move = {}; ///< To be made at once.
    std::string remark = {};             ///< Otherwise, what to tell the player,
    std::vector<PlayerMove> offers = {}; ///< and what they may have meant.
};

class AskingRound {
public:
    static constexpr std::size_t turnsAllowed = 20;
    static constexpr std::size_t turnsWithPictures = 5;
    static constexpr std::size_t takeBacksAllowed = 5;

    enum class Verdict : std::uint8_t { Answered, Hinted, Wrong, Close, Right, GaveUp };

    struct Turn {
        Verdict verdict;
        std::string asked; ///< The question as it was understood, or the question of a hint.
        std::string answer;
        std::optional<Grade> grade = {}; ///< Present if the answer is a yes, a no or between.
        ClaimPtr claim = {};             ///< What was asked, if `grade` is present,
        std::string fact = {};           ///< and the question under which to correct it.
        std::string typed = {};          ///< The player's words, if they were not those `asked`.
    };

    /// Both must outlive the round. `seed` varies the ideas, and says which things are in play.
    AskingRound(const KnownThings& known, MoveFinder& finder, TextId thing, std::uint32_t seed);

    /// Follows from the answers so far, and never from the thing itself. Needs `!isOver()`.
    Understanding understand(std::string_view typed, std::size_t mostOffers) const;

    /// For words that are still being typed: how they would be understood, and the nearest others.
    std::vector<PlayerMove> offersFor(std::string_view typed, std::size_t most) const;

    /// Makes a move and returns nothing, or says why it cost no turn. Needs `!isOver()`.
    std::string take(const PlayerMove& move);

    const std::vector<Turn>& turns() const { return turns_; }
    std::size_t turnsLeft() const { return turnsAllowed - turns_.size(); }
    bool isWon() const { return !turns_.empty() && turns_.back().verdict == Verdict::Right; }
    bool isOver() const;

    /// Whether the last move was put into other words, and so may have been misread.
    bool canTakeBack() const;

    /// The turn that the last move took back. Null after any other move.
    const Turn* takenBack() const { return takenBack_ ? &*takenBack_ : nullptr; }

    /// What else the words of that turn may have meant. This and all below need `!isOver()`.
    std::vector<PlayerMove> otherReadings(std::size_t most) const;

    /// Questions worth asking now, drawn by lot and not by merit. They follow from the answers so
    /// far, never from the thing itself, and they don't close in on it.
    std::vector<PlayerMove> ideas(std::size_t most) const;

    /// In the last turns, guesses to tap: the thing, among those that fit the answers best.
    std::vector<PlayerMove> pictures() const;

    /// The emoji of a guess's thing, or nothing.
    std::string pictureOf(const PlayerMove& guess) const;

    bool hasLevels() const { return known_->hasLevels(); }
    MoveFinder& finder() const { return *finder_; }

private:
    std::string answer(const Reading& reading, const std::string& typed);
    bool isClose(const Claim& guess) const;
    std::vector<PlayerMove> distinct(std::vector<PlayerMove> moves, std::size_t most,
                                     std::vector<std::string> seen = {}) const;
    std::string takeBack();
    std::string hint();
    bool hintFact();
    bool hintLetters();
    std::vector<std::uint32_t> misfitsAfter(std::size_t turns) const;
    std::vector<TextId> likelyThings() const;
    std::vector<TextId> openQuestions() const;
    std::vector<Reading> worthTellingApart(std::vector<Reading> readings) const;
    const std::string& name() const { return known_->facts().things().text(subject_.thing); }

    const KnownThings* known_;
    MoveFinder* finder_;
    Subject subject_;
    std::uint32_t seed_;
    std::vector<Turn> turns_;
    std::optional<Turn> takenBack_;
    std::size_t takeBacks_ = 0;
    std::size_t hints_ = 0;
    std::size_t lettersShown_ = 0;
};

/// What a new round makes of one text, with no menu: what `twenty ask` prints.
struct FirstAnswer {
    std::optional<Grade> grade = {}; ///< A right guess is a yes.
    std::string understood = {};
};

FirstAnswer firstAnswerTo(std::string_view typed, AskingRound round);

/// The reply that a player would give for this grade.
Reply replyFor(Grade grade);

} // namespace twenty
