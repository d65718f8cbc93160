// How often "close" leads from a kind to a thing beneath it in the outlines within ten prompts,
// such as from a dog to a puppy. The same games are played with "no" in the place of "close".
#include "graded_player.hpp"
#include "make_deck/deck_source.hpp"

namespace twenty::bench {
namespace {

constexpr int promptsAfterKind = 10;

struct Case {
    std::string thing;
    std::string kind;
    bool startsAsKind = false; ///< Whether replies are the kind's own until that is guessed.
};

// Nothing if the kind was never guessed.
std::optional<bool> leadsTo(const Case& one, GuessReply reply, Player& player, SmartGame& game) {
    const Facts& facts = game.deck().facts();
    std::mt19937 random(static_cast<std::uint32_t>(*facts.things().find(one.thing)));
    std::optional<int> kindGuessedAt;
    player.thing = one.thing;
    player.patience = 30;
    player.replyTo = [&](const std::string& question) {
        return replyFor(one.startsAsKind && !kindGuessedAt
                            ? gradeIn(facts, one.kind, question)
                            : loosened(gradeIn(facts, one.thing, question), random));
    };
    player.replyToWrongGuess = [&](const std::string& guess) {
        if (guess != one.kind)
            return GuessReply::No;
        kindGuessedAt = player.prompts;
        player.patience = player.prompts + promptsAfterKind;
        return reply;
    };
    const bool won = player.play(game);
    if (!kindGuessedAt)
        return std::nullopt;
    return won && player.prompts <= *kindGuessedAt + promptsAfterKind;
}

void score(const char* name, const std::vector<Case>& cases, Deck& deck) {
    Player player;
    SmartGame game(player, deck);
    double games = 0;
    double afterClose = 0;
    double afterNo = 0;
    for (const Case& one : cases) {
        if (const std::optional<bool> led = leadsTo(one, GuessReply::Close, player, game)) {
            ++games;
            afterClose += *led ? 1 : 0;
            afterNo += leadsTo(one, GuessReply::No, player, game) == true ? 1 : 0;
        }
    }
    std::printf("{\"of\": \"%s\", \"things\": %.0f, \"afterClose\": %.3f, \"afterNo\": %.3f}\n",
                name, games, afterClose / games, afterNo / games);
}

void measureClose(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    const CheckedSource source(readDeckSource(arguments[1]));
    std::vector<Case> all;
    std::vector<Case> named;
    for (const OutlineItem& item : source.items) {
        if (!item.beneath || !item.isThing())
            continue;
        const std::string& kind = source.items[*item.beneath].name;
        all.push_back({item.name, kind});
        if (isNamed(item.name))
            named.push_back({item.name, kind, true});
    }
    score("all, as for the thing", all, deck);
    score("named, first as for the kind", named, deck);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 2, "smart_close DECK SOURCE_FOLDER", measureClose);
}
