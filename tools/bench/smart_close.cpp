// How often "close" leads from a kind to a named thing beneath it in the outlines, such as from a
// superhero to Spider-Man. The player replies as for the kind until that is guessed, and from then
// on as for the thing, loosely. The same games are played with "no" in the place of "close".
#include "graded_player.hpp"
#include "language/articles.hpp"
#include "make_deck/deck_source.hpp"

namespace twenty::bench {
namespace {

constexpr int promptsAfterKind = 10;

bool isNamed(std::string_view name) {
    const char first = afterArticle(name).front();
    return first >= 'A' && first <= 'Z';
}

// Nothing if the kind was never guessed.
std::optional<bool> leadsTo(const OutlinedThing& thing, GuessReply reply, Player& player,
                            SmartGame& game) {
    const Facts& facts = game.deck().facts();
    std::mt19937 random(static_cast<std::uint32_t>(*facts.things().find(thing.name)));
    std::optional<int> kindGuessedAt;
    player.thing = thing.name;
    player.patience = 30;
    player.replyTo = [&](const std::string& question) {
        return replyFor(kindGuessedAt ? loosened(gradeIn(facts, thing.name, question), random)
                                      : gradeIn(facts, thing.kind, question));
    };
    player.replyToWrongGuess = [&](const std::string& guess) {
        if (guess != thing.kind)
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

void measureClose(const std::vector<std::string>& arguments) {
    Deck deck = loadDeck(arguments[0]);
    Facts questions;
    Player player;
    SmartGame game(player, deck);
    double games = 0;
    double afterClose = 0;
    double afterNo = 0;
    for (const OutlinedThing& thing : thingsOf(readDeckSource(arguments[1]), questions)) {
        if (thing.kind.empty() || !isNamed(thing.name))
            continue;
        if (const std::optional<bool> led = leadsTo(thing, GuessReply::Close, player, game)) {
            ++games;
            afterClose += *led ? 1 : 0;
            afterNo += leadsTo(thing, GuessReply::No, player, game) == true ? 1 : 0;
        }
    }
    std::printf("{\"things\": %.0f, \"afterClose\": %.3f, \"afterNo\": %.3f}\n", games,
                afterClose / games, afterNo / games);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 2, "smart_close DECK SOURCE_FOLDER", measureClose);
}
