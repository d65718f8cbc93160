#include <utility>

#include "console/commands.hpp"
#include "console/file_reading.hpp"
#include "console/file_writing.hpp"
#include "console/replacing.hpp"
#include "formats/json/json.hpp"
#include "formats/strict.hpp"
#include "knowledge/health.hpp"
#include "knowledge/limits.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

Loaded load(const ReadOptions& input) {
    Loaded loaded = parseFile(readFile(input.fileName), input);
    reportWarnings(input.fileName, loaded);
    return loaded;
}

// Each fault becomes a warning.
Loaded loadStrictly(const ReadOptions& input) {
    std::string bytes = readFile(input.fileName);
    Loaded loaded = parseFile(bytes, input);
    auto [listed, count] = strictFaults(std::move(bytes), loaded, maxNodes);
    if (count > listed.size())
        listed.push_back({0, "and " + counted(count - listed.size(), "more fault")});
    loaded.warnings = std::move(listed);
    reportWarnings(input.fileName, loaded);
    return loaded;
}

std::string textReport(const Loaded& loaded, const Health& health) {
    std::string text = "Format: " + std::string(formatName(loaded.format)) + '\n';
    if (loaded.layout != FileLayout::Standard)
        text += "Layout: " + std::string(layoutName(loaded.layout)) + '\n';
    return text + printable(healthReport(loaded.deck, health) + cleanUpReport(loaded.deck));
}

std::string jsonReport(const Loaded& loaded, const Health& health) {
    std::string json = "{\"format\": " + jsonString(formatName(loaded.format));
    if (loaded.layout != FileLayout::Standard)
        json += ", \"layout\": " + jsonString(layoutName(loaded.layout)) +
                ", \"note\": " + jsonString(loaded.note);
    if (!loaded.encoding.empty())
        json += ", \"encoding\": " + jsonString(loaded.encoding);
    for (const auto& [key, count] : {std::pair{"nodes", health.nodes},
                                     {"things", health.things},
                                     {"questions", health.questions},
                                     {"height", health.depths.height}})
        json += ", " + jsonString(key) + ": " + std::to_string(count);
    json += ", \"warnings\": [";
    for (const auto& [line, text] : loaded.warnings) {
        json += json.back() == '[' ? "" : ", ";
        json += jsonString(line == 0 ? text : "line " + std::to_string(line) + ": " + text);
    }
    return json + "]}\n";
}

} // namespace

ExitStatus runConvert(const Options& options) {
    const Loaded loaded = load(options.input);
    outputFor(options.output, loaded.deck, FileAsRead::of(options.input.fileName, loaded),
              options.to, options.input.first)
        .write(loaded.deck);
    return Success;
}

ExitStatus runCheck(const Options& options) {
    const Loaded loaded = options.strict ? loadStrictly(options.input) : load(options.input);
    const Health health = examine(loaded.deck);
    writeFile("-", options.json ? jsonReport(loaded, health) : textReport(loaded, health));
    return options.strict && !loaded.warnings.empty() ? BadFile : Success;
}

} // namespace twenty
