#include "app/play/sharing.hpp"

#include "game/asking/asking_game.hpp"
#include "language/phrases.hpp"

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
    return filledIn(session.playerHasWon() ? "I beat Twenty Questions with $1. Can you beat it?"
                                           : "Twenty Questions guessed $1 in $2. Can you beat it?",
                    {inQuotes(session.result()->thing), counted(replay.promptsAsked(), "question")});
}

std::string queryOf(const Invitation& invitation) {
    if (!invitation.thing.empty())
        return "?thing=" + invitation.thing;
    return invitation.topic.empty() ? "" : "?topic=" + invitation.topic;
}

} // namespace

std::optional<Wish> Sharing::takeWish() {
    const Invitation invitation = host_.invitation();
    const DeckLink link = host_.link();
    if (invitation.empty() || !link.file.empty() || !link.packed.empty())
        return std::nullopt;
    host_.clearLink();
    return Wish{.topic = invitation.topic};
}

void Sharing::shareEnding(const Session& session, const Replay& replay, const DailyThing& daily) {
    share(wordsOfEnding(session, replay, daily), {std::string(session.topic() != nullptr ? session.topic()->id : "")});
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
