#include "game/asking/move_finder.hpp"

#include <algorithm>
#include <utility>

#include "game/articles.hpp"
#include "game/same_thing.hpp"
#include "game/wording.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

using Kind = PlayerMove::Kind;

constexpr std::size_t mostBytesSearched = 200;

std::string nameKey(std::string_view name) {
    return searchKey(withoutArticle(name));
}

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
      things_(known.deck(), Suggestions::Of::Things) {
    const Tree& tree = known.deck().tree();
    const auto add = [&](std::string_view name, std::optional<TextId> thing) {
        names_.push_back({nameKey(name), std::string(trimmed(name)), thing});
    };
    forEachNode(tree, [&](NodeId id, const Path&) {
        if (tree.isQuestion(id))
            return;
        const auto thing = known.facts().things().find(tree.text(id));
        add(tree.text(id), thing);
        if (thing)
            for (const std::string& other : known.facts().profile(*thing).otherNames)
                add(other, thing);
    });
}

// "Glasses" is a thing of its own before it is more than one glass.
const MoveFinder::Name* MoveFinder::find(std::string_view name) const {
    const std::string key = nameKey(name);
    const Name* found = nullptr;
    for (const Name& known : names_) {
        if (known.key == key && !key.empty())
            return &known;
        if (found == nullptr && key.size() > 2 && differInNumber(known.key, key))
            found = &known;
    }
    return found;
}

std::vector<TextId> MoveFinder::thingsNamed(std::string_view name) const {
    const std::string key = nameKey(name);
    std::vector<TextId> things;
    for (const Name& known : names_)
        if (known.thing && (known.key == key || differInNumber(known.key, key)))
            things.push_back(*known.thing);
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
    const Name* name = isNoun ? find(subject) : nullptr;
    return name != nullptr ? std::optional(guessOf(name->text)) : std::nullopt;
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
    if (const Name* name = find(subject)) {
        guesses.push_back(name->text);
    } else if (afterArticle(subject).size() > 2 && matchKey(subject) != "is it") {
        things_.lookFor(subject, most);
        while (!things_.isDone())
            things_.advance();
        guesses = things_.best();
    }
    const bool hasGuessToCome = !guesses.empty() && moves.empty() && most > 1;
    for (const std::size_t index : questions_.nearest(typed, most - (hasGuessToCome ? 1 : 0)))
        add({Kind::Question, known_->facts().questions().text(known_->questions()[index])});
    for (std::string& guess : guesses)
        add(guessOf(std::move(guess)));
    return moves;
}

} // namespace twenty
