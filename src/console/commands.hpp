// What the program can be asked to do. Each command throws FileError or UsageError.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "console/errors.hpp"
#include "formats/formats.hpp"
#include "game/asking/known_things.hpp"
#include "game/modes.hpp"

namespace twenty {

struct Options {
    ReadOptions input;
    Mode mode = Mode::Classic;
    Level level = Level::Easy;
    bool noSave = false;
    std::optional<Style> style;
    std::string output;
    std::optional<Format> to; ///< Of `output`, if its name is not to decide.
    bool json = false;
    bool strict = false;
    std::vector<std::string> others;    ///< What is merged into the input, or compared with it.
    std::vector<std::size_t> taken;     ///< Entries of a list to tick, numbered from 1,
    std::vector<std::size_t> skipped;   ///< and to untick.
    bool asksMissing = false;           ///< Whether a merge asks for the answers that it lacks.
    std::vector<std::string> keptNames; ///< Of those that are united, the ones to stay.
    bool isDryRun = false;
    std::string list; ///< The file that names the things to pick.
};

ExitStatus runSession(const Options& options);
ExitStatus runPlay(const Options& options);
ExitStatus runAsk(const Options& options);
ExitStatus runNames(const Options& options);
ExitStatus runConvert(const Options& options);
ExitStatus runCheck(const Options& options);
ExitStatus runMerge(const Options& options);
ExitStatus runDiff(const Options& options);
ExitStatus runClean(const Options& options);
ExitStatus runPick(const Options& options);

/// What `check` adds to a deck's health: its rude entries and nearly equal names, if it has any.
std::string cleanUpReport(const Deck& deck);

} // namespace twenty
