#include <bit>
#include <functional>
#include <stdexcept>

#include "console/asking_rounds.hpp"
#include "console/commands.hpp"
#include "console/file_reading.hpp"
#include "console/saving.hpp"
#include "console/shipped_decks.hpp"
#include "game/modes.hpp"
#include "game/name_game.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

void printDifferences(UserInterface& ui, const GameResult& result) {
    if (!result.differences.empty())
        ui.println(filledIn("Where we differed about $1:", {result.thing}));
    for (const auto& [question, said, believedYes] : result.differences)
        ui.println(filledIn("  $1 You said $2; I believed $3.",
                            {question, wordsOf(said), believedYes ? "yes" : "no"}));
}

// Saves after each game if it is given a saver. Throws InputEnded.
void playRounds(ConsoleUserInterface& ui, WorkingCopy& copy, Game& game, Saver* saver = nullptr) {
    for (;;) {
        try {
            game.play(static_cast<std::uint32_t>(game.totalGames()));
            printDifferences(ui, game.lastGame());
            copy.record(game.lastGame().edit);
        } catch (const std::length_error& full) {
            ui.println(std::string("Error: ") + full.what());
        }
        if (saver != nullptr)
            saver->saveBetweenGames();
        if (!ui.confirm("Challenge me again?"))
            return;
        ui.println("");
    }
}

// False if the input ended first.
bool runsToItsEnd(const std::function<void()>& conversation) {
    try {
        conversation();
        return true;
    } catch (const InputEnded&) {
        return false;
    }
}

WorkingCopy openTree(const ReadOptions& input, Mode mode = Mode::Classic) {
    WorkingCopy copy = WorkingCopy::open(input, mode);
    if (copy.deck().holdsNames())
        throw FileError(input.fileName, "this is a list of names, not a tree of questions: it has "
                                        "no markers and no question. Play it with twenty names");
    return copy;
}

WorkingCopy openNames(ReadOptions input) {
    if (input.fileName.empty()) {
        const auto shipped = shippedDeck("names.txt");
        if (!shipped)
            throw FileError("names.txt", "the shipped list is not installed. Name a file");
        input.fileName = *shipped;
        return WorkingCopy(parseFile(readFile(*shipped), input).deck);
    }
    WorkingCopy copy = WorkingCopy::open(input, Mode::Names);
    if (!copy.deck().holdsNames())
        throw FileError(input.fileName, "this is a tree of questions, not a list of names. Play it "
                                        "with twenty play");
    return copy;
}

void requireNamedFile(const ReadOptions& input) {
    if (input.fileName == "-")
        throw UsageError("a game reads its replies from standard input, so FILE can't be -");
}

void recall(ConsoleUserInterface& ui, WorkingCopy& copy, ReadOptions input) {
    try {
        input.fileName = ui.askForFileName();
        if (input.fileName == "-")
            throw FileError("-", "standard input is where your replies come from");
        copy = openTree(input);
        copy.noteDeckBeside();
    } catch (const FileError& error) {
        printError(ui, error);
    }
}

void offerToRebalance(ConsoleUserInterface& ui, WorkingCopy& copy) {
    const NameTree& names = copy.deck().names();
    if (!isLopsided(names))
        return;
    ui.println(
        filledIn("In this order a name can take $1 guesses, where $2 would do.",
                 {std::to_string(names.height()), std::to_string(std::bit_width(names.size()))}));
    if (ui.confirm("Shall I rebalance these names?")) {
        const Edit edit = rebalancing(names);
        copy.deck().apply(edit);
        copy.record(edit);
    }
}

} // namespace

ExitStatus runSession(const Options& options) {
    ConsoleUserInterface ui;
    WorkingCopy copy;
    const bool finished = runsToItsEnd([&] {
        ui.println("Welcome to the game of 20 Questions!");
        if (ui.confirm("Shall I recall our previous games?"))
            recall(ui, copy, options.input);
        const auto game = makeGame(Mode::Classic, ui, copy.deck(), Style::Classic);
        ui.println(filledIn("\n$1\n", {game->greeting()}));
        playRounds(ui, copy, *game);
        ui.println("\nGames played: " + std::to_string(game->totalGames()));
        ui.println("I won: " + std::to_string(game->gamesWon()));
        if (ui.confirm("Shall I remember these games?"))
            saveUnderAskedName(ui, copy);
    });
    if (!finished)
        rescue(copy);
    return Success;
}

ExitStatus runPlay(const Options& options) {
    requireNamedFile(options.input);
    WorkingCopy copy = openTree(options.input, options.mode);
    const Style style = options.style.value_or(copy.deck().info().style);
    ConsoleUserInterface ui;
    Mode mode = options.mode;
    auto game = makeGame(mode, ui, copy.deck(), style);
    if (!game && playerAsks(mode))
        throw FileError(options.input.fileName,
                        "this deck knows too little for --my-turn, which needs five "
                        "things with answers to most of four questions");
    if (!game) {
        report(options.input.fileName,
               "note: this deck is too big for Smart mode, so it plays Classic");
        mode = Mode::Classic;
        game = makeGame(mode, ui, copy.deck(), style);
    }
    if (!options.noSave)
        copy.noteDeckBeside();
    // The other games open on their first question.
    if (mode == Mode::Classic && style == Style::Knowledge)
        ui.println(std::string(game->greeting()));
    Saver saver(copy);
    Saver* betweenGames = options.noSave ? nullptr : &saver;
    runsToItsEnd([&] {
        playerAsks(mode) ? playAskingRounds(ui, copy, static_cast<AskingGame&>(*game),
                                            options.level, betweenGames)
                         : playRounds(ui, copy, *game, betweenGames);
    });
    return options.noSave ? Success : saver.saveOrRescue(ui);
}

ExitStatus runNames(const Options& options) {
    requireNamedFile(options.input);
    WorkingCopy copy = openNames(options.input);
    ConsoleUserInterface ui;
    bool wanted = !options.noSave;
    if (wanted)
        copy.noteDeckBeside();
    runsToItsEnd([&] {
        offerToRebalance(ui, copy);
        const auto game = makeGame(Mode::Names, ui, copy.deck());
        ui.println(std::string(game->greeting()));
        playRounds(ui, copy, *game);
        wanted = wanted && ui.confirm("Shall I remember these names?");
        if (wanted && copy.path().empty())
            saveUnderAskedName(ui, copy);
    });
    if (wanted && copy.path().empty())
        rescue(copy);
    else if (wanted && copy.needsSaving())
        return Saver(copy).saveOrRescue(ui);
    return Success;
}

} // namespace twenty
