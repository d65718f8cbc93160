#include "console/asking_rounds.hpp"

#include <filesystem>
#include <iostream>
#include <random>

#include "console/commands.hpp"
#include "console/file_reading.hpp"
#include "console/shipped_decks.hpp"
#include "editing/corrections.hpp"
#include "formats/about/about_file.hpp"
#include "game/asking/asking_game.hpp"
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

// Those beside the deck's file, as the build leaves them, or else the shipped ones.
std::shared_ptr<const Descriptions> descriptionsFor(const Deck& deck, const std::string& deckPath) {
    if (!KnownThings::takesDescriptions(deck))
        return nullptr;
    const std::string beside = std::filesystem::path(deckPath).replace_extension(".about");
    const auto path = isMissing(beside) ? shippedDeck("anything.about") : beside;
    if (!path) {
        report("anything.about", "note: it is not installed, so fewer questions are understood");
        return nullptr;
    }
    try {
        return std::make_shared<Descriptions>(readAbout(readFile(*path)));
    } catch (const FormatError& error) {
        throw FileError(*path, error.what());
    }
}

} // namespace

ExitStatus runAsk(const Options& options) {
    const std::string& path = options.input.fileName;
    if (path == "-")
        throw UsageError("the questions are read from standard input, so DECK can't be -");
    const Deck deck = parseFile(readFile(isMissing(path) ? shippedDeck(path).value_or(path) : path),
                                options.input)
                          .deck;
    if (!AskingGame::canPlay(deck))
        throw FileError(path, "this deck knows too little to answer questions");
    const auto descriptions = descriptionsFor(deck, path);
    const KnownThings known(deck, descriptions.get());
    MoveFinder finder(known);
    const std::uint32_t seed = known.seedFor(Level::Medium, {}, 0);
    for (std::string line; std::getline(std::cin, line);) {
        const std::size_t tab = line.find('\t');
        const std::string name = line.substr(0, tab);
        std::optional<TextId> thing = deck.facts().things().find(name);
        if (const auto guess = thing ? std::nullopt : finder.reader().guess(name))
            thing = guess->claim->named.front();
        const FirstAnswer answer =
            thing && tab != line.npos
                ? firstAnswerTo(typedLine(line.substr(tab + 1)), {known, finder, *thing, seed})
                : FirstAnswer();
        std::cout << (answer.grade ? wordsOf(replyFor(*answer.grade)) : "unknown") << '\t'
                  << answer.understood << '\n'
                  << std::flush;
    }
    return Success;
}

void playAskingRounds(ConsoleUserInterface& ui, WorkingCopy& copy, AskingGame& game, Level level,
                      Saver* saver) {
    game.describeWith(descriptionsFor(copy.deck(), copy.path()));
    std::vector<std::string> recent;
    for (std::random_device lots;;) {
        ui.println(std::string(game.greeting()));
        game.play(game.known().seedFor(level, recent, lots()));
        recent.push_back(game.lastGame().thing);
        settleDisputes(ui, copy, game.lastGame());
        if (saver != nullptr)
            saver->saveBetweenGames();
        if (!ui.confirm("Play again?"))
            return;
        ui.println("");
    }
}

} // namespace twenty
