// One game in progress, as a value. Playing its replies again brings the game back to where it was.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/modes.hpp"

namespace twenty {

/// The player wants no more follow-up questions.
struct Skip {
    bool operator==(const Skip&) const = default;
};

/// The guess was wrong, but near.
struct Close {
    bool operator==(const Close&) const = default;
};

/// What a player replied: a button, or a typed line. Yes and No are always a Reply. A new button
/// needs a row in the table of stored names, in round.cpp.
using AnyReply = std::variant<Reply, NameReply, Skip, Close, PlayerMove, std::string>;

/// The reply as the player is shown it.
std::string wordsOf(const AnyReply& reply);

struct RecordedReply {
    std::uint32_t prompt = 0; ///< The fingerprint of what was asked.
    AnyReply reply;

    bool operator==(const RecordedReply&) const = default;
};

struct Round {
    std::string deckId;
    Mode mode = Mode::Classic;
    std::uint32_t seed = 0;
    std::vector<RecordedReply> replies = {};

    /// Given with its first reply, so that it counts once, however many tabs finish it.
    std::string name = {};

    /// What has been typed and not sent, by the fingerprint of its prompt.
    std::map<std::uint32_t, std::string> drafts = {};

    std::string topic = {}; ///< The id of the topic that it keeps to, if any.
    std::string thing = {}; ///< What the player is to find, if a friend chose that.

    bool operator==(const Round&) const = default;
};

/// Tells prompts apart, so that a reply is never given to another question after a deck changes.
std::uint32_t fingerprint(const Prompt& prompt);

/// Needs typed lines that hold no line break. docs/storage.md specifies the text.
std::string writeRound(const Round& round);

/// Nothing for any text that `writeRound`, of this version or an earlier one, didn't write.
std::optional<Round> readRound(std::string_view text);

/// The same for rounds that were written one after another.
std::vector<Round> readRounds(std::string_view text);

} // namespace twenty
