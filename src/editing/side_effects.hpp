// What an edit does besides what the player asked for, in sentences to show before it is applied.
// Each list is empty if there is nothing to say. All go by the deck as it is before the edit.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "editing/tree_index.hpp"

namespace twenty {

using Sentences = std::vector<std::string>;

/// Of giving a thing or question the text `to`, which another may have. `factsMove` if all that is
/// known under `from` goes with it.
Sentences effectsOfRewording(const TreeIndex& index, std::string_view from, std::string_view to,
                             bool isQuestion, bool factsMove);

/// Of a swap that turns about the facts of so many things.
Sentences effectsOfSwap(std::string_view question, std::size_t things);

/// Of adding `thing` beside `id`, with `question` between them.
Sentences effectsOfAdding(const TreeIndex& index, NodeId id, std::string_view thing,
                          std::string_view question, bool yesForThing);

/// Of `edit`, which removes the nodes at `places` and forgets what leaves with them.
Sentences effectsOfRemoval(const TreeIndex& index, const std::vector<NodeId>& places,
                           const Edit& edit);

/// Of a correction that moves `thing` to stand beside `neighbour`, and takes out `oldQuestion`.
Sentences effectsOfMoving(std::string_view thing, std::string_view neighbour,
                          std::string_view oldQuestion);

} // namespace twenty
