// The commands that show a list of changes: merge, diff and clean.
#include <cstdio>
#include <optional>
#include <stdexcept>
#include <utility>

#include <algorithm>
#include <twenty_word_list.hpp>

#include "console/commands.hpp"
#include "console/console_user_interface.hpp"
#include "console/file_reading.hpp"
#include "console/file_writing.hpp"
#include "console/replacing.hpp"
#include "console/save_lock.hpp"
#include "console/share_links.hpp"
#include "editing/clean_up.hpp"
#include "editing/merging/merge.hpp"
#include "formats/hand_in.hpp"
#include "game/smart/belief.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using OnDeck = std::function<void(const std::string& name, Loaded loaded)>;
using OnHandIn = std::function<void(const std::string& name, const HandIn& handIn)>;

void readHandedIn(const std::string& name, std::string_view bytes, const OnHandIn& take) {
    if (!take)
        throw FileError(name,
                        "it holds only what a pupil taught, so it can only be merged into a deck");
    try {
        take(name, readHandIn(bytes));
    } catch (const FormatError& error) {
        throw FileError(name, error.what());
    } catch (const std::logic_error& error) {
        throw FileError(name, error.what());
    }
}

// An argument is a file, a share link, or a file of share links.
void readDecks(const std::string& argument, ReadOptions options, std::size_t& linksSoFar,
               const OnDeck& take, const OnHandIn& takeHandIn = {}) {
    const auto parse = [&](const std::string& name, std::string bytes) {
        if (bytes.starts_with("twenty-backup "))
            throw FileError(name, "a backup can be merged only in the page. Restore it there, and "
                                  "save the deck as a file");
        if (isHandIn(bytes))
            return readHandedIn(name, bytes, takeHandIn);
        options.fileName = name;
        Loaded loaded = parseFile(std::move(bytes), options);
        reportWarnings(name, loaded);
        try {
            take(name, std::move(loaded));
        } catch (const std::logic_error& error) {
            throw FileError(name, error.what());
        }
    };
    SharedLinks found = sharedLinksIn(argument, linksSoFar + 1);
    if (found.empty()) {
        std::string bytes = readFile(argument);
        found = sharedLinksIn(bytes, linksSoFar + 1);
        if (found.empty())
            return parse(argument, std::move(bytes));
    }
    const std::string source = shortened(argument, 120);
    for (const std::string& remark : found.remarks)
        report(source, "warning: " + remark);
    if (found.links.empty())
        throw FileError(source, "it holds no share link");
    linksSoFar += found.links.size();
    options.from.reset();
    for (const SharedLink& link : found.links)
        parse(link.label, unpacked(link));
}

struct Input {
    Deck deck;
    FileAsRead file;
};

Input readOneDeck(const std::string& argument, const ReadOptions& options) {
    std::optional<Input> found;
    std::size_t links = 0;
    readDecks(argument, options, links, [&](const std::string&, Loaded loaded) {
        if (found)
            throw FileError(argument, "it holds several links, where one deck is needed");
        if (links > 0)
            loaded.unkept = "its link";
        FileAsRead file = FileAsRead::of(argument, loaded);
        found = {std::move(loaded.deck), std::move(file)};
    });
    return std::move(found).value_or(Input{Deck(), {}});
}

void setTicks(Checklist& list, const std::vector<std::size_t>& numbers, bool isTicked) {
    for (const std::size_t number : numbers) {
        if (number == 0 || number > list.size())
            throw UsageError("the list has no entry " + std::to_string(number));
        list[number - 1].isTicked = isTicked;
    }
}

// Goes to standard error if the deck itself is going to standard output.
void say(const Options& options, const std::string& text) {
    if (options.output == "-")
        std::fputs(printable(text).c_str(), stderr);
    else
        writeFile("-", printable(text));
}

void tick(Checklist& list, const Options& options) {
    setTicks(list, options.taken, true);
    setTicks(list, options.skipped, false);
}

void show(const Checklist& list, const Options& options, const std::string& ifEmpty) {
    std::string text = list.empty() ? ifEmpty : "";
    const std::size_t width = std::to_string(list.size()).size();
    for (std::size_t i = 0; i < list.size(); ++i) {
        const std::string number = std::to_string(i + 1);
        text.append(width - number.size(), ' ').append(number);
        text.append(list[i].isTicked ? " [x] " : " [ ] ").append(list[i].text);
        text.append("  (").append(list[i].detail).append(")\n");
    }
    say(options, text);
}

// `skip`, or the end of input, leaves the rest unknown.
void askMissing(Merge& merge, const Options& options) {
    ConsoleUserInterface ui;
    for (auto missing = merge.missingAnswers(); !missing.empty();
         missing = merge.missingAnswers()) {
        say(options, filledIn("For $1: $2 ", {inQuotes(missing[0].thing), missing[0].question}));
        const std::optional<Reply> reply = ui.nextOptionalReply();
        if (!reply)
            return;
        merge.answer(missing[0], smart::leaning(*reply));
    }
}

void listMissing(Merge& merge, const Options& options) {
    std::string text;
    for (const auto& [thing, question] : merge.missingAnswers())
        text += filledIn("  For $1: $2\n", {inQuotes(thing), question});
    if (!text.empty())
        say(options, "Nobody has answered these, so some things will be asked for by name. Add "
                     "--ask to answer them.\n" +
                         text);
}

// Holds the output still, since it may be the very file that is read.
std::optional<SaveLock> lockOutput(const Options& options) {
    if (options.isDryRun)
        return std::nullopt;
    if (options.output.empty())
        throw UsageError("--out is required, unless --dry-run is given");
    if (options.output == "-" || isMissing(options.output))
        return std::nullopt;
    return std::optional<SaveLock>(std::in_place, options.output);
}

// Nothing for a dry run. The others give only what is ticked, so none of them may be replaced.
std::optional<Output> outputOf(const Input& input, const Options& options) {
    if (options.isDryRun)
        return std::nullopt;
    for (const std::string& other : options.others)
        if (isSameFile(other, options.output) && !isSameFile(input.file.path, options.output))
            throw FileError(options.output, "this file was read, and the merge may not hold all "
                                            "that it does; give it first, as BASE, or name another "
                                            "file to write");
    return outputFor(options.output, input.deck, input.file, {}, options.input.first);
}

std::vector<Blemish> rudeOrSame(const Deck& deck) {
    if (deck.holdsNames())
        return {};
    std::vector<Blemish> found = findRudeEntries(deck, RudeWords(listedRudeWords));
    for (Blemish& group : findSameThings(deck))
        found.push_back(std::move(group));
    return found;
}

void keepNames(std::vector<Blemish>& found, const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        const auto isIt = [&](const std::string& text) { return matchKey(text) == matchKey(name); };
        const auto group = std::ranges::find_if(found, [&](const Blemish& blemish) {
            return blemish.kind == Blemish::Kind::SameThing &&
                   std::ranges::any_of(blemish.texts, isIt);
        });
        if (group == found.end())
            throw UsageError(filledIn("the list unites nothing with $1", {inQuotes(name)}));
        while (!isIt(group->texts[0]))
            group->keepNextName();
    }
}

} // namespace

ExitStatus runMerge(const Options& options) {
    const auto lock = lockOutput(options);
    Input input = readOneDeck(options.input.fileName, options.input);
    const auto output = outputOf(input, options);
    Deck& base = input.deck;
    Merge merge(base, RudeWords(listedRudeWords));
    ReadOptions reading = options.input;
    if (!reading.first && base.info().format == Format::Bare)
        reading.first = base.info().first;
    std::size_t links = 0;
    for (const std::string& other : options.others)
        readDecks(
            other, reading, links,
            [&](const std::string& name, const Loaded& each) { merge.add(name, each.deck); },
            [&](const std::string& name, const HandIn& each) {
                merge.add(each.pupil.empty() ? name : each.pupil, each);
            });
    tick(merge.list(), options);
    show(merge.list(), options, "There is nothing new to merge.\n");
    options.asksMissing ? askMissing(merge, options) : listMissing(merge, options);
    if (output) {
        base.apply(merge.editFor(base));
        output->write(base);
    }
    return Success;
}

ExitStatus runDiff(const Options& options) {
    const Deck before = readOneDeck(options.input.fileName, options.input).deck;
    const Deck after = readOneDeck(options.others.at(0), options.input).deck;
    std::string text;
    try {
        for (const ChecklistEntry& entry : differences(before, after))
            text.append(entry.text).append("\n");
    } catch (const std::logic_error& error) {
        throw FileError(options.others[0], error.what());
    }
    writeFile("-", printable(text));
    return Success;
}

ExitStatus runClean(const Options& options) {
    const auto lock = lockOutput(options);
    Input input = readOneDeck(options.input.fileName, options.input);
    const auto output = outputOf(input, options);
    Deck& deck = input.deck;
    if (deck.holdsNames())
        throw FileError(options.input.fileName, "only a tree can be cleaned, not a list of names");
    std::vector<Blemish> found = rudeOrSame(deck);
    for (Blemish& repeat : findAskedTwice(deck))
        found.push_back(std::move(repeat));
    Checklist list;
    keepNames(found, options.keptNames);
    for (const Blemish& blemish : found)
        list.emplace_back(blemish.entry()).isTicked = !blemish.isInDoubt;
    tick(list, options);
    show(list, options, "There is nothing to clean up.\n");
    if (!output)
        return Success;
    const Proposal proposal = proposeCleanUp(deck, tickedAmong(found, list));
    if (!proposal.refusal.empty())
        throw FileError(options.input.fileName, proposal.refusal);
    deck.apply(proposal.edit);
    output->write(deck);
    return Success;
}

std::string cleanUpReport(const Deck& deck) {
    constexpr std::size_t mostListed = 20;
    const std::vector<Blemish> found = rudeOrSame(deck);
    std::string report;
    for (const bool isGroup : {false, true}) {
        std::string lines;
        std::size_t count = 0;
        for (const Blemish& blemish : found)
            if ((blemish.kind == Blemish::Kind::SameThing) == isGroup && ++count <= mostListed)
                lines.append("  ").append(blemish.entry().text).append("\n");
        if (count > mostListed)
            lines.append("  and ").append(withCommas(count - mostListed)).append(" more\n");
        if (count > 0)
            report.append(isGroup ? "\nNearly the same names: " : "\nRude entries: ")
                .append(withCommas(count))
                .append("\n")
                .append(lines);
    }
    return report;
}

} // namespace twenty
