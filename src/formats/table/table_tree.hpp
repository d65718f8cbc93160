// Grows the tree of a table, whose cells may be blank and whose rows may be alike.
#pragma once

#include <vector>

#include "formats/formats.hpp"

namespace twenty::table {

/// A shallow tree with each thing of `facts` once. It needs at least one. Things that no fact tells
/// apart are asked for by name, and `facts` lists those questions too. A warning names them, and
/// another says where a blank had to count as no. Throws FormatError rather than work for more
/// than some seconds.
Tree treeOfTable(Facts& facts, std::vector<Warning>& warnings);

} // namespace twenty::table
