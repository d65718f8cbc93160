// One game in progress, as a value. Playing its replies again brings the game back to where it was.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/modes.hpp"

namespace twenty {

struct RecordedReply {
    std::uint32_t prompt = 0; ///< The fingerprint of what was asked.
    std::string line;         ///< As it would be typed at the console. It holds no line break.

    bool operator==(const RecordedReply&) const = default;
};

struct Round {
    std::string deckId;
    Mode mode = Mode::Classic;
    std::uint32_t seed = 0;
    std::vector<RecordedReply> replies = {};

    bool operator==(const Round&) const = default;
};

/// Tells prompts apart, so that a reply is never given to another question after a deck changes.
std::uint32_t fingerprint(const Prompt& prompt);

std::string writeRound(const Round& round);

/// Nothing for any text that `writeRound` didn't write.
std::optional<Round> readRound(std::string_view text);

} // namespace twenty
