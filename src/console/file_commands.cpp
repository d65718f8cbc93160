#include <utility>

#include "console/commands.hpp"
#include "console/file_reading.hpp"
#include "console/file_writing.hpp"
#include "console/working_copy.hpp"
#include "formats/dot.hpp"
#include "knowledge/health.hpp"

namespace twenty {
namespace {

Loaded load(const ReadOptions& input) {
    Loaded loaded = parseFile(readFile(input.fileName), input);
    reportWarnings(input.fileName, loaded);
    return loaded;
}

std::string jsonString(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    std::string quoted = "\"";
    for (const char character : text) {
        const auto byte = static_cast<unsigned char>(character);
        if (byte < ' ')
            quoted.append("\\u00").append({hex[byte / 16], hex[byte % 16]});
        else
            quoted.append(byte == '"' || byte == '\\' ? "\\" : "").push_back(character);
    }
    return quoted + '"';
}

std::string jsonReport(const Loaded& loaded, const Health& health) {
    std::string json = "{\"format\": " + jsonString(formatName(loaded.format));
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
    const Deck deck = load(options.input).deck;
    const Format format = formatNamed(options.to).value_or(formatFor(deck, options.output));
    // The name wins, since it is how the file will be read.
    const std::optional<First> byName = orderForFileName(options.output);
    if (options.to == "dot")
        writeFile(options.output, writeDot(deck));
    else
        writeDeckFile(options.output, deck, format, byName ? byName : options.input.first);
    return Success;
}

ExitStatus runCheck(const Options& options) {
    const Loaded loaded = load(options.input);
    const Health health = examine(loaded.deck);
    if (options.json)
        writeFile("-", jsonReport(loaded, health));
    else
        writeFile("-", "Format: " + std::string(formatName(loaded.format)) + '\n' +
                           printable(healthReport(loaded.deck, health)));
    return Success;
}

} // namespace twenty
