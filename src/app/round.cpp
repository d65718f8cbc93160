#include "app/round.hpp"

#include <charconv>

#include "app/library/records.hpp"

namespace twenty {
namespace {

constexpr std::string_view firstLine = "round 1";

bool readNumber(std::string_view text, std::uint32_t& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size();
}

} // namespace

std::uint32_t fingerprint(const Prompt& prompt) {
    // FNV-1a, which unlike std::hash is the same in every build.
    std::uint32_t hash = 2166136261U + static_cast<std::uint32_t>(prompt.kind);
    for (const char byte : prompt.text)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16777619U;
    return hash;
}

std::string writeRound(const Round& round) {
    std::string text = std::string(firstLine) + '\n' + round.deckId + '\n' +
                       std::string(modeName(round.mode)) + ' ' + std::to_string(round.seed) + '\n';
    for (const auto& [prompt, line] : round.replies)
        text += std::to_string(prompt) + ' ' + line + '\n';
    return text;
}

std::optional<Round> readRound(std::string_view text) {
    if (!text.ends_with('\n') || takeUntil(text, '\n') != firstLine)
        return std::nullopt;
    Round round{.deckId = std::string(takeUntil(text, '\n'))};
    round.mode = modeNamed(takeUntil(text, ' ')).value_or(Mode::Classic);
    if (!readNumber(takeUntil(text, '\n'), round.seed))
        return std::nullopt;
    while (!text.empty()) {
        RecordedReply& reply = round.replies.emplace_back();
        if (!readNumber(takeUntil(text, ' '), reply.prompt))
            return std::nullopt;
        reply.line = takeUntil(text, '\n');
    }
    return round;
}

} // namespace twenty
