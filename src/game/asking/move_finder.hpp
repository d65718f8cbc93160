// Works out which of a deck's questions and things a player may mean by what they typed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/asking/known_things.hpp"
#include "game/asking/question_finder.hpp"
#include "game/user_interface.hpp"
#include "knowledge/suggestions.hpp"
#include "knowledge/thing_index.hpp"

namespace twenty {

class MoveFinder {
public:
    /// `known` must outlive the finder. Needs `known.isEnough()`.
    explicit MoveFinder(const KnownThings& known);

    /// The move that `typed` is beyond doubt: a question in the deck's own words, or a thing's name
    /// alone or as "Is it a NAME?". "Is it orange?" is neither.
    std::optional<PlayerMove> certain(std::string_view typed) const;

    /// The moves that it may be, likeliest first, starting with the certain one. Empty if none
    /// fits.
    std::vector<PlayerMove> offers(std::string_view typed, std::size_t most);

    /// The things of the facts that go by `name`, whatever its case, accents, article or number.
    std::vector<TextId> thingsNamed(std::string_view name) const;

    /// The id of a question that can be asked, from its own words.
    std::optional<TextId> question(std::string_view text) const;

    /// A move as it is offered: a question as it is, and a guess as "Guess: a dog".
    std::string label(const PlayerMove& move) const;

    /// A move as the question that it puts: a guess of "a dog" gives "Is it a dog?".
    std::string phrase(const PlayerMove& move) const;

private:
    std::optional<std::string> find(std::string_view name) const;
    PlayerMove guessOf(std::string name) const;

    const KnownThings* known_;
    TextTable things_; // Those of the tree.
    ThingIndex index_;
    QuestionFinder questions_;
    Suggestions suggestions_;
};

/// A thing as it follows "Is it" in this deck, which may store its things without their articles.
std::string spokenName(const Deck& deck, std::string_view thing);

/// What follows "Is it" or the like, without the question mark. All of `typed` if it starts
/// otherwise.
std::string_view subjectOf(std::string_view typed);

} // namespace twenty
