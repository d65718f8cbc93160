// A tree that was found in another program's layout, and the last steps in reading it.
#pragma once

#include "formats/readers.hpp"

namespace twenty {

struct FoundTree {
    Tree tree; ///< Unless `namesSides`, each question's first branch is its yes.
    FileLayout layout = FileLayout::Standard;
    bool namesSides = false;      ///< Whether the file says which branch is yes.
    std::string description = {}; ///< What the file was read as, to follow "read as".
};

/// The deck of `found`, with its branches in order, its things without "Is it", and a note on how
/// it was understood. Throws OrderUnknown if neither the file nor its options give the order.
/// `nearest` is the format that it would be saved in.
Loaded loadedFrom(FoundTree found, const Source& file, Format nearest = Format::Qa);

/// What follows `word`, given in lower case, and the blanks after it. Empty unless `text` starts
/// so.
std::string_view afterWord(std::string_view text, std::string_view word);

/// Whether `text` is worded as "Is it an owl", with or without a question mark.
bool isWordedAsGuess(std::string_view text);

/// Whether `tree` has a question, and every answer is worded so.
bool answersAreGuesses(const Tree& tree);

} // namespace twenty
