// What the program can be asked to do. Each command throws FileError or UsageError.
#pragma once

#include <optional>
#include <string>

#include "console/errors.hpp"
#include "formats/formats.hpp"
#include "game/modes.hpp"

namespace twenty {

struct Options {
    ReadOptions input;
    Mode mode = Mode::Classic;
    bool noSave = false;
    std::optional<Style> style;
    std::string output;
    std::string to; ///< A format's name, "dot" or "key". Empty to go by the name of `output`.
    bool json = false;
    bool strict = false;
};

ExitStatus runSession(const Options& options);
ExitStatus runPlay(const Options& options);
ExitStatus runNames(const Options& options);
ExitStatus runConvert(const Options& options);
ExitStatus runCheck(const Options& options);

} // namespace twenty
