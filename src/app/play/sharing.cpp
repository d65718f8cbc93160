#include "app/play/sharing.hpp"

#include <algorithm>

#include "game/asking/asking_game.hpp"
#include "knowledge/fnv.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// It names no thing, since the reader may be about to look for the same one.
std::string wordsOfAsking(const AskingRound& round) {
    return filledIn(round.isWon() ? "Twenty Questions\n$1\nGot it in $2 of 20. Your turn!"
                                  : "Twenty Questions\n$1\nIt got away. Your turn!",
                    {marksOf(round), std::to_string(round.turns().size())});
}

std::string wordsOfEnding(const Session& session, const Replay& replay, const DailyThing& daily) {
    if (isDaily(session.mode()))
        return resultToShare(*session.asking(), session.seed(), daily.streak());
    if (session.asking())
        return wordsOfAsking(*session.asking());
    return filledIn(
        session.playerHasWon() ? "I beat Twenty Questions with $1. Can you beat it?"
                               : "Twenty Questions guessed $1 in $2. Can you beat it?",
        {inQuotes(session.result()->thing), counted(replay.promptsAsked(), "question")});
}

// Links that have been sent hold these, so they must never change.
std::string codeOf(std::string_view thing) {
    return std::to_string(fnv64(matchKey(thing)) % 1'000'000'000'000);
}

// A later edition may have made the name one of a thing's others.
std::string thingWithCode(const Facts& facts, const std::string& code) {
    std::string found;
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        if (codeOf(facts.things().text(thing)) == code)
            return facts.things().text(thing);
        if (std::ranges::count(facts.profile(thing).otherNames, code, codeOf) > 0)
            found = facts.things().text(thing);
    }
    return found;
}

std::string queryOf(const Invitation& invitation) {
    if (!invitation.thing.empty())
        return "?thing=" + invitation.thing;
    return invitation.topic.empty() ? "" : "?topic=" + invitation.topic;
}

} // namespace

std::optional<Wish> Sharing::takeWish(const Deck& deck) {
    const Invitation invitation = host_.invitation();
    const DeckLink link = host_.link();
    if (invitation.empty() || !link.file.empty() || !link.packed.empty())
        return std::nullopt;
    host_.clearLink();
    if (invitation.thing.empty())
        return Wish{.topic = invitation.topic};
    std::string thing = thingWithCode(deck.facts(), invitation.thing);
    if (!thing.empty())
        return Wish{.mode = Mode::Asking, .thing = std::move(thing)};
    notices_.show({.kind = Notice::Kind::Warning,
                   .text = "I don't know the thing in that link. It may have been cut short."});
    return std::nullopt;
}

void Sharing::shareEnding(const Session& session, const Replay& replay, const DailyThing& daily) {
    share(wordsOfEnding(session, replay, daily),
          {.topic = std::string(session.topic() != nullptr ? session.topic()->id : ""),
           .thing = session.chosenThing().empty() ? "" : codeOf(session.chosenThing())});
}

void Sharing::shareThing(const std::string& thing) {
    share("I'm thinking of something. Can you find it in twenty questions?",
          {.thing = codeOf(thing)});
}

std::string Sharing::linkToThing(const std::string& thing) const {
    return host_.gameAddress() + queryOf({.thing = codeOf(thing)});
}

void Sharing::share(const std::string& words, const Invitation& invitation) {
    forget();
    const std::string link = hasAddress() ? '\n' + host_.gameAddress() + queryOf(invitation) : "";
    host_.share(words + link, [this, number = shares_](Shared outcome) {
        if (number == shares_)
            outcome_ = outcome;
    });
}

void Sharing::forget() {
    ++shares_;
    outcome_.reset();
}

} // namespace twenty
