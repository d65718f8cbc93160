#include "game/asking/move_finder.hpp"

#include <algorithm>
#include <utility>

#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Kind = PlayerMove::Kind;

constexpr std::size_t mostBytesSearched = 200;
constexpr std::size_t mostKept = 1000;

std::vector<std::string_view> textsOfQuestions(const KnownThings& known) {
    std::vector<std::string_view> texts;
    for (const TextId question : known.questions())
        texts.emplace_back(known.facts().questions().text(question));
    return texts;
}

// What may be the start of a name: what follows "is it", or all of a text that asks nothing.
std::string nameIn(std::string_view typed) {
    const Phrase phrase = english().phraseOf(typed);
    const PhraseView name = afterIsIt(phrase);
    return name.empty() || english().isGlue(name.front()) ? "" : textOf(name);
}

} // namespace

MoveFinder::MoveFinder(const KnownThings& known)
    : known_(&known), reader_(known), questions_(textsOfQuestions(known)),
      suggestions_(known.deck(), Suggestions::Of::Things) {}

const std::optional<Reading>& MoveFinder::readingOf(const PlayerMove& move) {
    if (readings_.size() == mostKept)
        readings_.clear();
    const auto [entry, isNew] =
        readings_.try_emplace((move.kind == Kind::Guess ? '!' : '?') + move.text);
    if (isNew && move.kind == Kind::Guess) {
        entry->second = reader_.guess(move.text);
    } else if (isNew) {
        const std::vector<Reading> all = reader_.read(move.text);
        if (!all.empty() && all.front().claim)
            entry->second = all.front();
    }
    return entry->second;
}

const std::vector<std::optional<Grade>>& MoveFinder::answers(const Claim& claim,
                                                             const std::vector<TextId>& things) {
    if (std::exchange(answered_, &things) != &things || answers_.size() == mostKept)
        answers_.clear();
    std::vector<std::optional<Grade>>& grades = answers_[claim.key];
    while (grades.size() < things.size())
        grades.push_back(claim.about({things[grades.size()]}).grade);
    return grades;
}

std::string MoveFinder::label(const PlayerMove& move) {
    if (move.kind == Kind::Guess)
        return filledIn("Guess: $1", {known_->spokenName(move.text)});
    if (known_->question(move.text))
        return move.text;
    const std::optional<Reading>& reading = readingOf(move);
    return reading ? reading->shown : move.text;
}

std::vector<PlayerMove> MoveFinder::nearest(std::string_view typed, std::size_t most) {
    typed = firstBytes(typed, mostBytesSearched);
    std::vector<std::string> guesses;
    if (const std::string name = nameIn(typed); name.size() > 2) {
        suggestions_.lookFor(name, most);
        while (!suggestions_.isDone())
            suggestions_.advance();
        guesses = suggestions_.best();
    }
    std::vector<PlayerMove> moves;
    const bool keepsPlace = !guesses.empty() && most > 1;
    for (const std::size_t index : questions_.nearest(typed, most - (keepsPlace ? 1 : 0)))
        moves.push_back(
            {Kind::Question, known_->facts().questions().text(known_->questions()[index])});
    for (std::size_t at = 0; at < guesses.size() && moves.size() < most; ++at)
        moves.push_back({Kind::Guess, guesses[at]});
    return moves;
}

} // namespace twenty
