// The parts of the starter deck that can be played by themselves. They are in the program, so that
// a first question waits for no other file.
#pragma once

#include <span>
#include <string_view>

#include "knowledge/facts.hpp"

namespace twenty {

struct DeckTopic {
    std::string_view id; ///< In addresses and stored rounds, so it must never change.
    std::string_view name;
    std::string_view picture;
    std::string_view one; ///< One of its things, as it would follow "Think of".
    Scope scope;
};

/// The most wanted first.
std::span<const DeckTopic> deckTopics();

/// By its id or its name, in any case. Null if there is none.
const DeckTopic* topicNamed(std::string_view name);

/// False if a question of its scope is missing, as in an earlier edition.
bool hasTopic(const Facts& facts, const DeckTopic& topic);

/// Whether the votes on `thing` put it in `scope`.
bool isInScope(const Facts& facts, TextId thing, const Scope& scope);

} // namespace twenty
