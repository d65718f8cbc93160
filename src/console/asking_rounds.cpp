#include "console/asking_rounds.hpp"

#include <random>

#include "editing/corrections.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// Null for a reply that is not the number of an answer.
const Difference* askWhichAnswer(ConsoleUserInterface& ui, const GameResult& result) {
    ui.print("Which one? Give its number, or nothing to go on: ");
    const std::string line = typedLine(ui.nextLine());
    for (std::size_t index = 0; index < result.differences.size(); ++index)
        if (line == std::to_string(index + 1))
            return &result.differences[index];
    return nullptr;
}

void settleDisputes(ConsoleUserInterface& ui, WorkingCopy& copy, const GameResult& result) {
    if (result.differences.empty() || !ui.confirm("Was one of my answers wrong?"))
        return;
    std::size_t number = 0;
    for (const Difference& answer : result.differences)
        ui.println(filledIn("  $1. $2 I said $3.",
                            {std::to_string(++number), answer.question, wordsOf(answer.said)}));
    while (const Difference* answer = askWhichAnswer(ui, result)) {
        const bool yes = ui.confirm(filledIn("For $1: $2", {result.thing, answer->question}));
        const Edit edit =
            proposeCorrection(TreeIndex(copy.deck()), result.thing, answer->question, yes).edit;
        copy.deck().apply(edit);
        copy.record(edit);
        ui.println("Thank you. Now I know.");
    }
}

} // namespace

void playAskingRounds(ConsoleUserInterface& ui, WorkingCopy& copy, Game& game, Saver* saver) {
    for (std::random_device seeds;;) {
        ui.println(std::string(game.greeting()));
        game.play(seeds());
        settleDisputes(ui, copy, game.lastGame());
        if (saver != nullptr)
            saver->saveBetweenGames();
        if (!ui.confirm("Play again?"))
            return;
        ui.println("");
    }
}

} // namespace twenty
