#include "game/asking/move_finder.hpp"

#include <algorithm>
#include <utility>

#include "game/wording.hpp"
#include "language/articles.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Kind = PlayerMove::Kind;

constexpr std::size_t mostBytesSearched = 200;

std::string_view withoutQuestionMark(std::string_view text) {
    text = trimmed(text);
    while (questionMarkLength(text) > 0)
        text = trimmed(text.substr(0, text.size() - questionMarkLength(text)));
    return text;
}

std::vector<std::string_view> textsOfQuestions(const KnownThings& known) {
    std::vector<std::string_view> texts;
    for (const TextId question : known.questions())
        texts.emplace_back(known.facts().questions().text(question));
    return texts;
}

} // namespace

std::string spokenName(const Deck& deck, std::string_view thing) {
    return wordingOf(deck.info().style).phrase("$1", thing);
}

std::string_view subjectOf(std::string_view typed) {
    typed = withoutQuestionMark(typed);
    for (const std::string_view start : {"is it", "is this", "it is", "it's", "its", "are you"})
        if (typed.size() > start.size() && typed[start.size()] == ' ' &&
            matchKey(typed.substr(0, start.size())) == start)
            return trimmed(typed.substr(start.size()));
    return typed;
}

MoveFinder::MoveFinder(const KnownThings& known)
    : known_(&known), questions_(textsOfQuestions(known)),
      suggestions_(known.deck(), Suggestions::Of::Things) {
    const Tree& tree = known.deck().tree();
    forEachNode(tree, [&](NodeId id, const Path&) {
        if (!tree.isQuestion(id))
            things_.add(tree.text(id));
    });
    index_ = ThingIndex(things_, known.facts());
}

std::optional<std::string> MoveFinder::find(std::string_view name) const {
    const std::vector<NamedThing> found = index_.find(name);
    return found.empty() ? std::nullopt : std::optional(things_.text(found[0].thing));
}

std::vector<TextId> MoveFinder::thingsNamed(std::string_view name) const {
    std::vector<TextId> things;
    const std::vector<NamedThing> found = index_.find(name);
    for (const auto [thing, match] : found)
        if (const auto id = known_->facts().things().find(things_.text(thing));
            id && (match != Match::Near || found[0].match == Match::Near))
            things.push_back(*id);
    return things;
}

std::optional<TextId> MoveFinder::question(std::string_view text) const {
    const auto id = known_->facts().questions().find(text);
    return id && std::ranges::count(known_->questions(), *id) > 0 ? id : std::nullopt;
}

std::string MoveFinder::label(const PlayerMove& move) const {
    return move.kind == Kind::Guess ? filledIn("Guess: $1", {spokenName(known_->deck(), move.text)})
                                    : move.text;
}

std::string MoveFinder::phrase(const PlayerMove& move) const {
    return move.kind == Kind::Guess ? filledIn("Is it $1?", {spokenName(known_->deck(), move.text)})
                                    : move.text;
}

// "A bird" is a thing, but "Is it a bird?" must get a yes for an owl.
PlayerMove MoveFinder::guessOf(std::string name) const {
    PlayerMove guess{Kind::Guess, std::move(name)};
    if (const auto id = question(phrase(guess)))
        return {Kind::Question, known_->facts().questions().text(*id)};
    return guess;
}

std::optional<PlayerMove> MoveFinder::certain(std::string_view typed) const {
    if (const auto id = question(typed))
        return PlayerMove{Kind::Question, known_->facts().questions().text(*id)};
    const std::string_view subject = subjectOf(typed);
    const bool isNoun = subject == withoutQuestionMark(typed) || afterArticle(subject) != subject;
    const auto name = isNoun ? find(subject) : std::nullopt;
    return name ? std::optional(guessOf(*name)) : std::nullopt;
}

std::vector<PlayerMove> MoveFinder::offers(std::string_view typed, std::size_t most) {
    typed = firstBytes(typed, mostBytesSearched);
    std::vector<PlayerMove> moves;
    const auto add = [&](PlayerMove move) {
        if (moves.size() < most && std::ranges::count(moves, move) == 0)
            moves.push_back(std::move(move));
    };
    if (auto move = certain(typed))
        add(std::move(*move));

    const std::string_view subject = subjectOf(typed);
    std::vector<std::string> guesses;
    if (const auto name = find(subject)) {
        guesses.push_back(*name);
    } else if (afterArticle(subject).size() > 2 && matchKey(subject) != "is it") {
        suggestions_.lookFor(subject, most);
        while (!suggestions_.isDone())
            suggestions_.advance();
        guesses = suggestions_.best();
    }
    const bool hasGuessToCome = !guesses.empty() && moves.empty() && most > 1;
    for (const std::size_t index : questions_.nearest(typed, most - (hasGuessToCome ? 1 : 0)))
        add({Kind::Question, known_->facts().questions().text(known_->questions()[index])});
    for (std::string& guess : guesses)
        add(guessOf(std::move(guess)));
    return moves;
}

} // namespace twenty
