// Recognises a tree whose lines are sound, but are not in preorder.
#pragma once

#include <string_view>

namespace twenty {

/// For decoded text that could not be read. Throws a FormatError that names its order, if it seems
/// to be in postorder, in order or level by level, or to have lines for empty branches.
void refuseOtherOrder(std::string_view text);

/// A list by levels always makes some tree in preorder too. Throws that FormatError if blank lines
/// or indentation set the levels of decoded `text` apart, and the two trees differ.
void refuseVisibleLevels(std::string_view text);

} // namespace twenty
