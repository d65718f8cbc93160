#include "app/decks/import_report.hpp"

#include <algorithm>
#include <utility>

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostWarningsShown = 3;

} // namespace

FileResult refusalOf(const std::string& name, const FormatError& error) {
    const char* pattern =
        error.line() == 0 ? "Couldn't open $1: $3" : "Couldn't open $1, line $2: $3";
    return {asSentence(filledIn(pattern, {name, std::to_string(error.line()), error.cause()})),
            Notice::Kind::Error};
}

FileResult arrivalOf(const std::string& name, const std::string& title, const Loaded& loaded) {
    const std::vector<Warning>& warnings = loaded.warnings;
    if (warnings.empty() && loaded.note.empty() && !loaded.isInCodePage())
        return {.text = filledIn("Added $1 as $2.", {name, inQuotes(title)}), .isObvious = true};
    const std::size_t shown = std::min(warnings.size(), mostWarningsShown);
    std::string text = asSentence(
        filledIn(loaded.note.empty() ? "Opened $1." : "Opened $1, $2", {name, loaded.note}));
    if (loaded.isInCodePage())
        text += filledIn(" It was read as $1. If its letters look wrong, save it as UTF-8.",
                         {loaded.encoding});
    for (std::size_t index = 0; index < shown; ++index) {
        const auto& [line, cause] = warnings[index];
        text += asSentence(
            filledIn(line == 0 ? " Note: $2" : " Line $1: $2", {std::to_string(line), cause}));
    }
    if (shown < warnings.size())
        text += filledIn(" And $1.", {counted(warnings.size() - shown, "more warning")});
    return {text, warnings.empty() ? Notice::Kind::Info : Notice::Kind::Warning};
}

void ImportReport::clear() {
    results_.clear();
    notices_.clear(Topic::Import);
}

void ImportReport::add(FileResult result) {
    const auto place = std::ranges::find_if(
        results_, [&](const FileResult& other) { return other.kind < result.kind; });
    results_.insert(place, std::move(result));
    if (results_.size() == 1 && results_.front().isObvious)
        return;
    std::string lines;
    for (const FileResult& each : results_)
        lines += (lines.empty() ? "" : "\n") + each.text;
    notices_.show({Topic::Import, results_.front().kind, lines});
}

} // namespace twenty
