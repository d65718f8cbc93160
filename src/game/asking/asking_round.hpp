// The rules of a round in which the player asks: what each move is answered, and what it costs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/asking/move_finder.hpp"

namespace twenty {

class AskingRound {
public:
    static constexpr std::size_t turnsAllowed = 20;

    enum class Verdict : std::uint8_t { Answered, Hinted, Wrong, Close, Right, GaveUp };

    struct Turn {
        Verdict verdict;
        std::string asked; ///< The question, the guess as a question, or the question of a hint.
        std::string answer;
        std::optional<Grade> grade = {}; ///< Present if `asked` is one of the deck's questions,
        TextId question = 0;             ///< and then its id in the deck's facts.
    };

    /// Both must outlive the round. `thing` is one of `known.choices()`. `seed` varies the ideas.
    AskingRound(const KnownThings& known, MoveFinder& finder, TextId thing, std::uint32_t seed)
        : known_(&known), finder_(&finder), thing_(thing), seed_(seed) {}

    /// Takes a turn and returns nothing, or says why the move cost none. Needs `!isOver()`.
    std::string take(const PlayerMove& move);

    const std::vector<Turn>& turns() const { return turns_; }
    std::size_t turnsLeft() const { return turnsAllowed - turns_.size(); }
    bool isWon() const { return !turns_.empty() && turns_.back().verdict == Verdict::Right; }
    bool isOver() const;

    /// Questions worth asking now, drawn by lot and not by merit. They follow from the answers so
    /// far, never from the thing itself, and they don't close in on it. Needs `!isOver()`.
    std::vector<PlayerMove> ideas(std::size_t most) const;

    /// For reading what the player types. Needs `!isOver()`.
    MoveFinder& finder() const { return *finder_; }

private:
    std::string answer(const std::string& text);
    std::string judge(const PlayerMove& guess);
    std::string hint();
    bool hintFact();
    bool hintLetters();
    bool isThing(std::string_view name) const;
    bool isClose(const std::string& name) const;
    std::vector<TextId> likelyThings() const;
    std::vector<TextId> openQuestions() const;

    const KnownThings* known_;
    MoveFinder* finder_;
    TextId thing_;
    std::uint32_t seed_;
    std::vector<Turn> turns_;
    std::size_t hints_ = 0;
    std::size_t lettersShown_ = 0;
};

/// The reply that a player would give for this grade.
Reply replyFor(Grade grade);

} // namespace twenty
