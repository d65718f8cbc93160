#include "console/command_line.hpp"

#include <csignal>
#include <cstdio>
#include <new>

#include <CLI/CLI.hpp>

#include "console/commands.hpp"
#include "console/shipped_decks.hpp"
#include "formats/format_table.hpp"

namespace twenty {
namespace {

using Choices = std::vector<std::string>;

void addChoice(CLI::App& command, const std::string& name, const Choices& choices,
               const std::string& help, const std::function<void(const std::string&)>& take) {
    std::string shown;
    for (const std::string& choice : choices)
        shown.append(shown.empty() ? "" : "|").append(choice);
    command.add_option_function<std::string>(name, take, help)
        ->check(CLI::IsMember(choices))
        ->option_text(shown);
}

Choices formatChoices(bool isForReading) {
    Choices names;
    for (const FormatRow& row : formatTable())
        if (row.write && (row.read || !isForReading))
            names.emplace_back(row.name);
    return names;
}

void addReadOptions(CLI::App& command, ReadOptions& input) {
    addChoice(command, "--from", formatChoices(true),
              "Read the file in this format, whatever it looks like",
              [&](const std::string& format) { input.from = formatNamed(format); });
    addChoice(
        command, "--first", {"yes", "no"}, "Which branch comes first in a file that doesn't say",
        [&](const std::string& side) { input.first = side == "yes" ? First::Yes : First::No; });
    command.add_option("--encoding", input.encoding, "For a file whose encoding was mistaken")
        ->type_name("NAME");
    command
        .add_option("--things", input.things, "The heading or letter of a table's column of things")
        ->type_name("COLUMN");
    const auto addMarks = [&](const char* name, auto& marks, const char* help) {
        command.add_option(name, marks, help)->allow_extra_args(false)->type_name("MARK");
    };
    addMarks("--yes", input.yesMarks, "A cell of a table that means yes");
    addMarks("--no", input.noMarks, "A cell of a table that means no");
}

CLI::Option* addInput(CLI::App& command, const std::string& name, const std::string& help,
                      ReadOptions& input) {
    addReadOptions(command, input);
    return command.add_option(name, input.fileName, help)->type_name("");
}

void addPlay(CLI::App& app, Options& options) {
    CLI::App& play = *app.add_subcommand("play", "Play a tree, and save what it learns");
    play.add_flag_callback(
        "--smart", [&] { options.mode = Mode::Smart; },
        "Weigh every thing, so that a wrong reply is survived");
    play.add_flag_callback(
            "--my-turn", [&] { options.mode = Mode::Asking; },
            "The game thinks of a thing, and you ask")
        ->excludes("--smart");
    addChoice(
        play, "--level", {"easy", "medium", "hard"},
        "With --my-turn, how well known the thing is (by default, easy)",
        [&](const std::string& level) { options.level = levelNamed(level).value_or(Level::Easy); });
    play.get_option("--level")->needs("--my-turn");
    play.add_flag("--no-save", options.noSave, "Leave the file as it is");
    addChoice(play, "--style", {"classic", "knowledge", "animals"},
              "The wording of a Classic game (by default, the file's own)",
              [&](const std::string& style) { options.style = styleNamed(style); });
    addInput(play, "FILE", "The tree. A missing knowledge.txt or .xml file is started",
             options.input)
        ->required();
}

void addAsk(CLI::App& app, Options& options) {
    CLI::App& ask = *app.add_subcommand(
        "ask", "Answer lines of a thing, a tab and a question, as --my-turn would");
    addInput(ask, "DECK", "The deck that answers", options.input)->required();
}

void addNames(CLI::App& app, Options& options) {
    CLI::App& names = *app.add_subcommand("names", "Play Rumpelstiltskin, the name game");
    names.add_flag("--no-save", options.noSave, "Don't offer to save");
    addInput(names, "FILE", "The list (by default, 2,000 US baby names of 2005)", options.input);
}

void addConvert(CLI::App& app, Options& options) {
    CLI::App& convert = *app.add_subcommand("convert", "Write a file in another format");
    addChoice(
        convert, "--to", formatChoices(false),
        "By default OUT's name decides: .deck, .xml, .json, .csv, .html, .dot, knowledge.txt, and "
        "else qa",
        [&](const std::string& format) { options.to = formatNamed(format); });
    addInput(convert, "IN", "The file to read, or - for standard input", options.input)->required();
    convert.add_option("OUT", options.output, "The file to write, or - for standard output")
        ->type_name("")
        ->required();
}

void addCheck(CLI::App& app, Options& options) {
    CLI::App& check = *app.add_subcommand("check", "Say what a file holds and what needs mending");
    check.add_flag("--json", options.json, "Print the counts and warnings as one JSON object");
    check.add_flag("--strict", options.strict,
                   "Fail on any warning or loose spelling, naming each line");
    addInput(check, "FILE", "The file to read, or - for standard input", options.input)->required();
}

void addListOptions(CLI::App& command, Options& options) {
    command.add_option("--out", options.output, "The file to write, or - for standard output")
        ->option_text("OUT");
    command.add_flag("--dry-run", options.isDryRun, "Print the list, and write nothing");
    const auto addNumbers = [&](const char* name, auto& numbers, const char* help) {
        command.add_option(name, numbers, help)
            ->delimiter(',')
            ->allow_extra_args(false)
            ->option_text("N,...");
    };
    addNumbers("--take", options.taken, "Tick these entries of the list");
    addNumbers("--skip", options.skipped, "Leave these entries out");
}

void addMergeDiffAndClean(CLI::App& app, Options& options) {
    CLI::App& merge = *app.add_subcommand("merge", "Add to a deck all that others have learned");
    addInput(merge, "BASE", "The deck to add to", options.input)->required();
    merge.add_option("OTHER", options.others, "Files, share links, or files of share links")
        ->type_name("")
        ->required();
    addListOptions(merge, options);
    merge.add_flag("--ask", options.asksMissing, "Ask for the answers that no deck has");

    CLI::App& diff = *app.add_subcommand("diff", "List how one deck differs from another");
    addInput(diff, "A", "The earlier deck", options.input)->required();
    diff.add_option_function<std::string>(
            "B", [&](const std::string& file) { options.others = {file}; }, "The later deck")
        ->type_name("")
        ->required();

    CLI::App& clean = *app.add_subcommand(
        "clean", "Remove rude entries, unite nearly equal names and mend questions asked twice");
    addInput(clean, "FILE", "The deck to clean", options.input)->required();
    addListOptions(clean, options);
    clean.add_option("--keep", options.keptNames, "Of names that are united, keep this one")
        ->type_name("NAME")
        ->allow_extra_args(false);
}

void addPick(CLI::App& app, Options& options) {
    CLI::App& pick =
        *app.add_subcommand("pick", "Make a deck of just the things that a list names");
    addInput(pick, "DECK", "The deck to pick from, such as anything.deck", options.input)
        ->required();
    pick.add_option("LIST", options.list, "One name a line, or - for standard input")
        ->type_name("")
        ->required();
    pick.add_option("--out", options.output, "The file to write, or - for standard output")
        ->option_text("OUT")
        ->required();
}

int parseAndRun(int argumentCount, const char* const* arguments) {
    CLI::App app("Twenty Questions: a guessing game that learns when it loses.\n"
                 "With no arguments it plays the classic session.",
                 "twenty");
    Options options;
    addReadOptions(app, options.input);
    addPlay(app, options);
    addAsk(app, options);
    addNames(app, options);
    addConvert(app, options);
    addCheck(app, options);
    addMergeDiffAndClean(app, options);
    addPick(app, options);
    app.require_subcommand(0, 1);
    app.set_version_flag("--version", "twenty " TWENTY_VERSION);
    app.footer([] {
        const std::string folder = shippedDecksFolder();
        return "Exit status: 0, 1 for a bad file, 2 for a bad call." +
               (folder.empty() ? "" : "\nThe shipped decks are in " + folder);
    });
    try {
        app.parse(argumentCount, arguments);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        throw UsageError(error.what());
    }
    if (app.got_subcommand("play"))
        return runPlay(options);
    if (app.got_subcommand("ask"))
        return runAsk(options);
    if (app.got_subcommand("merge"))
        return runMerge(options);
    if (app.got_subcommand("diff"))
        return runDiff(options);
    if (app.got_subcommand("clean"))
        return runClean(options);
    if (app.got_subcommand("pick"))
        return runPick(options);
    if (app.got_subcommand("names"))
        return runNames(options);
    if (app.got_subcommand("convert"))
        return runConvert(options);
    return app.got_subcommand("check") ? runCheck(options) : runSession(options);
}

} // namespace

int runCommandLine(int argumentCount, const char* const* arguments) noexcept {
    // Passing a limit on file size is then a failed write, which a save survives.
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        return parseAndRun(argumentCount, arguments);
    } catch (const UsageError& error) {
        report("twenty", std::string(error.what()) + "\nRun twenty --help for more.");
        return BadCall;
    } catch (const FileError& error) {
        report(error);
    } catch (const std::bad_alloc&) {
        std::fputs("twenty: there is not enough memory\n", stderr);
    } catch (const std::exception& error) {
        report("twenty", error.what());
    }
    return BadFile;
}

} // namespace twenty
