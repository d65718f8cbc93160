// The command that makes a deck from a list.
#include <filesystem>
#include <stdexcept>
#include <utility>

#include "console/commands.hpp"
#include "console/console_user_interface.hpp"
#include "console/file_reading.hpp"
#include "console/replacing.hpp"
#include "console/shipped_decks.hpp"
#include "editing/picking/picking.hpp"
#include "formats/about/about_file.hpp"
#include "formats/text/decoding.hpp"

namespace twenty {
namespace {

std::string readList(const std::string& path) {
    try {
        return decode(readFile(path)).text;
    } catch (const FormatError& error) {
        throw FileError(path, error.what());
    }
}

SortingRanks shippedRanks() {
    const std::optional<std::string> about = shippedDeck("anything.about");
    return about ? readAbout(readFile(*about)).sortingRanks : SortingRanks();
}

std::optional<bool> yesOrNo(Reply reply) {
    if (reply == Reply::DontKnow || reply == Reply::Sometimes)
        return std::nullopt;
    return reply == Reply::Yes || reply == Reply::Probably;
}

// Stops where the input does.
void askWhatIsNeeded(Picking& picking) {
    ConsoleUserInterface ui;
    std::string lead;
    try {
        while (const Picking::Need* need = picking.need()) {
            if (std::exchange(lead, need->lead()) != need->lead())
                ui.println(lead);
            ui.print(need->text() + ' ');
            if (need->kind == Picking::Need::Kind::Question)
                picking.tell(ui.nextLine());
            else
                picking.answer(yesOrNo(ui.nextReply()));
        }
    } catch (const InputEnded&) {
        return;
    }
}

Picking beginPicking(const Stock& stock, const std::string& path) {
    try {
        return {stock, shippedRanks(), stock.namesIn(readList(path))};
    } catch (const std::logic_error& error) {
        throw FileError(path, error.what());
    }
}

} // namespace

ExitStatus runPick(const Options& options) {
    ReadOptions input = options.input;
    for (const std::string& read : {input.fileName, options.list})
        if (isSameFile(read, options.output))
            throw FileError(options.output, "this file was read, and the new deck would not hold "
                                            "all that it does; name another file to write");
    if (isMissing(input.fileName))
        input.fileName = shippedDeck(input.fileName).value_or(input.fileName);
    const Loaded loaded = parseFile(readFile(input.fileName), input);
    reportWarnings(input.fileName, loaded);
    if (loaded.deck.holdsNames())
        throw FileError(input.fileName, "things can be picked only from a tree, not from names");

    const Stock stock(loaded.deck);
    Picking picking = beginPicking(stock, options.list);
    if (picking.need() && options.output != "-" && options.list != "-" && input.fileName != "-")
        askWhatIsNeeded(picking);
    picking.skipTheRest();
    for (const std::string& note : picking.notes())
        report(options.list, "note: " + note);

    const std::string& namesake = options.output == "-" ? options.list : options.output;
    const Deck deck = picking.deck(namesake == "-" ? "" : std::filesystem::path(namesake).stem());
    outputFor(options.output, deck, FileAsRead::of(input.fileName, loaded)).write(deck);
    return Success;
}

} // namespace twenty
