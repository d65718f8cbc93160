// What is worth asking about a thing once the player has named it.
#pragma once

#include <optional>
#include <vector>

#include "game/smart/belief.hpp"

namespace twenty::smart {

/// At most `most` questions not among `asked`, best first. `rivals` are the things that it was
/// taken for. `thing` is nothing if it is new to the deck.
std::vector<TextId> followUps(Model& model, std::optional<TextId> thing,
                              const std::vector<TextId>& rivals, const std::vector<Answer>& asked,
                              std::size_t most);

/// Whether the deck's questions are enough to tell two things apart.
bool canTellApart(const Evidence& evidence, TextId thing, TextId rival);

} // namespace twenty::smart
