// What is worth asking about a thing once the player has named it.
#pragma once

#include <vector>

#include "game/smart/belief.hpp"

namespace twenty::smart {

/// At most `most` questions not among `asked`, best first. `rivals` are the things that it was
/// taken for, likeliest first.
std::vector<TextId> followUps(Model& model, TextId thing, const std::vector<TextId>& rivals,
                              const std::vector<Answer>& asked, std::size_t most);

/// The same for a thing that the deck lacks.
std::vector<TextId> followUpsForNewThing(Model& model, const std::vector<TextId>& rivals,
                                         const std::vector<Answer>& asked, std::size_t most);

/// Whether the deck's questions are enough to tell two things apart, allowing for a slip.
bool canTellApart(Model& model, TextId thing, TextId rival);

} // namespace twenty::smart
