#include <bit>
#include <functional>
#include <stdexcept>

#include "console/commands.hpp"
#include "console/file_reading.hpp"
#include "console/saving.hpp"
#include "console/shipped_decks.hpp"
#include "game/name_game.hpp"
#include "game/question_tree.hpp"
#include "game/smart_game.hpp"
#include "game/wording.hpp"

namespace twenty {
namespace {

/// Plays one game, and returns how it ended.
using Round = std::function<const GameResult&()>;

template <class Game>
Round roundsOf(Game& game) {
    return [&game]() -> const GameResult& {
        game.play();
        return game.lastGame();
    };
}

// Throws InputEnded.
void playRounds(ConsoleUserInterface& ui, WorkingCopy& copy, const Round& round) {
    for (;;) {
        try {
            copy.record(round().edit);
        } catch (const std::length_error& full) {
            ui.println(std::string("Error: ") + full.what());
        }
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

WorkingCopy openTree(const ReadOptions& input) {
    WorkingCopy copy = WorkingCopy::open(input);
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
    WorkingCopy copy = WorkingCopy::open(input);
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
    } catch (const FileError& error) {
        printError(ui, error);
    }
}

void playClassic(ConsoleUserInterface& ui, WorkingCopy& copy, Style style) {
    QuestionTree game(ui, copy.deck(), style);
    // The other two wordings open on their first question.
    if (style == Style::Knowledge)
        ui.println(std::string(wordingOf(style).invitation));
    playRounds(ui, copy, roundsOf(game));
}

void printDifferences(UserInterface& ui, const GameResult& result) {
    if (!result.differences.empty())
        ui.println("Where we differed about " + result.thing + ":");
    for (const auto& [question, said, believedYes] : result.differences)
        ui.println(filledIn("  $1 You said $2; I believed $3.",
                            {question, wordsOf(said), believedYes ? "yes" : "no"}));
}

void playSmart(ConsoleUserInterface& ui, WorkingCopy& copy) {
    SmartGame game(ui, copy.deck());
    playRounds(ui, copy, [&]() -> const GameResult& {
        game.play(static_cast<std::uint32_t>(game.totalGames()));
        printDifferences(ui, game.lastGame());
        return game.lastGame();
    });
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
        ui.println(filledIn("\n$1\n", {wordingOf(Style::Classic).invitation}));
        QuestionTree game(ui, copy.deck(), Style::Classic);
        playRounds(ui, copy, roundsOf(game));
        ui.println("\nGames played: " + std::to_string(game.totalGames()));
        ui.println("I won: " + std::to_string(game.gamesWon()));
        if (ui.confirm("Shall I remember these games?"))
            saveUnderAskedName(ui, copy);
    });
    if (!finished)
        rescue(copy);
    return Success;
}

ExitStatus runPlay(const Options& options) {
    requireNamedFile(options.input);
    WorkingCopy copy = openTree(options.input);
    const bool smart = options.smart && SmartGame::canPlay(copy.deck());
    if (smart != options.smart)
        report(copy.path(), "note: this deck is too big for Smart mode, so it plays Classic");
    ConsoleUserInterface ui;
    runsToItsEnd([&] {
        if (smart)
            playSmart(ui, copy);
        else
            playClassic(ui, copy, options.style.value_or(copy.deck().info().style));
    });
    return options.noSave || !copy.needsSaving() ? Success : saveOrRescue(ui, copy);
}

ExitStatus runNames(const Options& options) {
    requireNamedFile(options.input);
    WorkingCopy copy = openNames(options.input);
    ConsoleUserInterface ui;
    bool wanted = !options.noSave;
    if (wanted && copy.isTable())
        report(copy.path(), "note: saving turns this table into a plain list, without its counts");
    runsToItsEnd([&] {
        offerToRebalance(ui, copy);
        ui.println(std::string(NameGame::invitation));
        NameGame game(ui, copy.deck());
        playRounds(ui, copy, roundsOf(game));
        wanted = wanted && ui.confirm("Shall I remember these names?");
        if (wanted && copy.path().empty())
            saveUnderAskedName(ui, copy);
    });
    if (wanted && copy.path().empty())
        rescue(copy);
    else if (wanted && copy.needsSaving())
        return saveOrRescue(ui, copy);
    return Success;
}

} // namespace twenty
