// What a deck knows well enough to answer a player's questions.
//
// Nothing here depends on the order of the deck's facts, on floating point or on the standard
// library's random numbers, so a seed gives the same thing after a reload and on every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "knowledge/deck.hpp"
#include "knowledge/grade.hpp"

namespace twenty {

/// Things and questions have their ids in the deck's facts.
class KnownThings {
public:
    static constexpr std::size_t leastThings = 5;
    static constexpr std::size_t leastQuestions = 4;

    /// The other members need `deck` to be still there, and unchanged.
    explicit KnownThings(const Deck& deck);

    /// Keeps to the things in `scope`, unless that would leave too few.
    void confineTo(const Scope& scope);

    const Deck& deck() const { return *deck_; }
    const Facts& facts() const { return deck_->facts(); }

    /// The questions that are answered for half of the things, or for 20.
    const std::vector<TextId>& questions() const { return questions_; }

    /// The most familiar of the things that have answers to three in four of those questions.
    const std::vector<TextId>& choices() const { return choices_; }

    bool isEnough() const { return choices_.size() >= leastThings; }

    /// What `KnownThings(deck).isEnough()` gives, without looking at every thing.
    static bool areEnoughIn(const Deck& deck);

    /// One of the choices. It seldom changes when other things come or go. Needs `isEnough`.
    TextId thingFor(std::uint32_t seed) const;

    /// The choices in a shuffled order, one for each day, so that none returns before all have
    /// come. Needs `isEnough`.
    TextId thingOfDay(std::uint32_t day) const;

    std::optional<Grade> grade(TextId thing, TextId question) const {
        return gradeOf(facts().votesAt(thing, question));
    }

    /// For each question of the facts, how many of `things` lean to yes.
    std::vector<std::uint32_t> yesCounts(const std::vector<TextId>& things) const;

    /// Whether `guess` is much like `thing`, and few other things are more so.
    bool isNear(TextId guess, TextId thing) const;

private:
    void chooseFamiliar();

    const Deck* deck_;
    std::vector<TextId> questions_;
    std::vector<TextId> wellKnown_;
    std::vector<TextId> choices_;
};

/// A number that looks random, and is the same for one text and seed everywhere.
std::uint32_t shuffleKey(std::string_view text, std::uint32_t seed);

} // namespace twenty
