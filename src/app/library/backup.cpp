#include "app/library/backup.hpp"

#include <utility>

#include "app/library/records.hpp"
#include "formats/format_error.hpp"

namespace twenty {
namespace {

constexpr std::string_view marker = "twenty-backup ";
constexpr std::uint64_t backupVersion = 1;

} // namespace

RecordsByDeck groupByDeck(Records records) {
    RecordsByDeck decks;
    for (Record& record : records)
        decks[idInKey(record.key)].push_back(std::move(record));
    return decks;
}

bool isBackup(std::string_view bytes) {
    return bytes.starts_with(marker);
}

std::string writeBackup(const RecordsByDeck& decks) {
    std::string bytes = std::string(marker) + std::to_string(backupVersion) + "\n";
    for (const auto& [id, records] : decks) {
        for (const auto& [key, value] : records) {
            bytes.append("record ").append(std::to_string(value.size())).append(" ").append(key);
            bytes.append("\n").append(value).append("\n");
        }
    }
    return bytes.append("end\n");
}

Backup readBackup(std::string_view bytes) {
    if (wholeNumber(takeUntil(bytes, '\n').substr(marker.size())) > backupVersion)
        throw NewerVersion(1, "this backup was made by a newer version of the game");
    Records records;
    while (bytes.starts_with("record ")) {
        std::string_view line = takeUntil(bytes, '\n');
        takeUntil(line, ' ');
        const std::uint64_t stated = wholeNumber(takeUntil(line, ' ')).value_or(bytes.size());
        const auto length = static_cast<std::size_t>(stated);
        if (stated >= bytes.size() || bytes[length] != '\n')
            return {groupByDeck(std::move(records)), false};
        records.push_back({std::string(line), std::string(bytes.substr(0, length))});
        bytes.remove_prefix(length + 1);
    }
    return {groupByDeck(std::move(records)), takeUntil(bytes, '\n') == "end"};
}

} // namespace twenty
