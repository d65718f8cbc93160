// What a deck knows well enough to answer a player's questions.
//
// Nothing here depends on the order of the deck's facts, on floating point or on the standard
// library's random numbers, so a seed gives the same thing after a reload and on every platform.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/deck.hpp"
#include "knowledge/descriptions.hpp"
#include "knowledge/grade.hpp"

namespace twenty {

/// How well known the thing of a round is.
enum class Level : std::uint8_t { Easy, Medium, Hard };

/// "easy", "medium" or "hard". They are stored, so never change.
std::string_view levelName(Level level);
std::optional<Level> levelNamed(std::string_view name);

/// Things and questions have their ids in the deck's facts.
class KnownThings {
public:
    static constexpr std::size_t leastThings = 5;
    static constexpr std::size_t leastQuestions = 4;

    /// The other members need both to be still there, and unchanged. The descriptions are the
    /// starter deck's, and are used only if `deck` grew from that. It keeps to the things in
    /// `scope`, unless that would leave too few.
    explicit KnownThings(const Deck& deck, const Descriptions* descriptions = nullptr,
                         const Scope& scope = {});

    static bool takesDescriptions(const Deck& deck) { return deck.info().edition > 0; }

    const Deck& deck() const { return *deck_; }
    const Facts& facts() const { return deck_->facts(); }

    /// The questions that are answered for half of the things, or for 20.
    const std::vector<TextId>& questions() const { return questions_; }

    /// The id of one of those, from its own words.
    std::optional<TextId> question(std::string_view text) const;

    /// Null if there are none for this deck.
    const Descriptions* descriptions() const { return descriptions_; }
    std::optional<std::size_t> lineOf(TextId thing) const { return lines_[thing]; }

    /// That of its description, or 0 if it isn't described.
    std::uint8_t level(TextId thing) const;

    /// Whether enough things are described for a player to choose a level.
    bool hasLevels() const { return described_.size() >= leastThings; }

    /// A thing as it follows "Is it" in this deck, which may store its things without articles.
    std::string spokenName(std::string_view thing) const;

    /// The most familiar of the things that have answers to three in four of those questions.
    const std::vector<TextId>& choices() const { return choices_; }

    bool isEnough() const { return choices_.size() >= leastThings; }

    /// What `KnownThings(deck).isEnough()` gives, without looking at every thing.
    static bool areEnoughIn(const Deck& deck);

    /// The described things for a seed of 2^31 or more, if there are levels. Else the choices.
    const std::vector<TextId>& inPlay(std::uint32_t seed) const;

    /// One of those in play. It seldom changes when other things come or go. Needs `isEnough`.
    TextId thingFor(std::uint32_t seed) const;

    /// A seed, drawn from `lot`, whose thing suits `level` and is none of `recent`, which has the
    /// latest last. A small deck avoids only as many as leave half of its things.
    std::uint32_t seedFor(Level level, std::span<const std::string> recent,
                          std::uint32_t lot) const;

    /// The choices in a shuffled order, one for each day, so that none returns before all have
    /// come. Needs `isEnough`.
    TextId thingOfDay(std::uint32_t day) const;

    std::optional<Grade> grade(TextId thing, TextId question) const {
        return gradeOf(facts().votesAt(thing, question));
    }

    /// For each question of the facts, how many of `things` lean to yes.
    std::vector<std::uint32_t> yesCounts(const std::vector<TextId>& things) const;

    /// Of all that is true of either thing, the share that is true of both.
    std::uint64_t percentAlike(TextId one, TextId other) const;

    /// Whether `guess` is much like `thing`, and few other things are more so.
    bool isNear(TextId guess, TextId thing) const;

private:
    void confineTo(const Scope& scope);
    void chooseFamiliar();
    void findDescriptions();

    const Deck* deck_;
    const Descriptions* descriptions_;
    std::vector<std::optional<std::size_t>> lines_;
    std::vector<TextId> described_;
    std::vector<TextId> questions_;
    std::vector<TextId> wellKnown_;
    std::vector<TextId> choices_;
};

/// Whether a thing's name starts with a capital.
bool isProperName(std::string_view name);

/// A number that looks random, and is the same for one text and seed everywhere.
std::uint32_t shuffleKey(std::string_view text, std::uint32_t seed);

} // namespace twenty
