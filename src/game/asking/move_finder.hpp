// What stays the same from round to round in reading a player's moves on one deck.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/asking/known_things.hpp"
#include "game/asking/reading/question_finder.hpp"
#include "game/asking/reading/reader.hpp"
#include "game/user_interface.hpp"
#include "knowledge/suggestions.hpp"

namespace twenty {

class MoveFinder {
public:
    /// `known` must outlive the finder. Needs `known.isEnough()`.
    explicit MoveFinder(const KnownThings& known);

    Reader& reader() { return reader_; }

    /// What a question or a guess asks. Nothing if it can't be read.
    const std::optional<Reading>& readingOf(const PlayerMove& move);

    /// The deck's questions and things that are nearest to `typed`, which may be unfinished.
    std::vector<PlayerMove> nearest(std::string_view typed, std::size_t most);

    /// The answer to `claim` for each of `things`, which must last as long as the finder.
    const std::vector<std::optional<Grade>>& answers(const Claim& claim,
                                                     const std::vector<TextId>& things);

    /// A move as it is offered: a question as it is understood, and a guess as "Guess: a dog".
    std::string label(const PlayerMove& move);

private:
    const KnownThings* known_;
    Reader reader_;
    QuestionFinder questions_;
    Suggestions suggestions_;

    // A replay asks for the same ones again after every turn.
    std::unordered_map<std::string, std::optional<Reading>> readings_;
    std::unordered_map<std::string, std::vector<std::optional<Grade>>> answers_;
    const std::vector<TextId>* answered_ = nullptr;
};

} // namespace twenty
