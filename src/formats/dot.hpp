// Graphviz DOT, which is written and never read.
#pragma once

#include <string>

#include "knowledge/deck.hpp"

namespace twenty {

/// The deck's tree, of questions or of names, as a digraph with labelled edges. Graphviz draws each
/// text as it stands: none is taken for an escape, an entity or markup.
std::string writeDot(const Deck& deck);

} // namespace twenty
