// The files of words/, which the build puts into the program. words/README.md gives their syntax.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace twenty {

enum class WordFile : std::uint8_t { Spellings, Synonyms, Glue, Patterns, Senses, Yardsticks };

/// A line with the indented ones that follow it, cut in two at its `=>`.
struct WordEntry {
    std::string left;
    std::string right; ///< Empty if there is no `=>`.
};

std::vector<WordEntry> entriesOf(WordFile file);

/// Every way to write `text`, in which `(a/b)` is a choice and `[a/b]` a choice or nothing. The
/// first has the first of each choice, and nothing that may be left out.
std::vector<std::string> expansionsOf(const std::string& text);

/// Whether a side of a line of spellings.txt has a `*`, which stands for the root of a word.
inline bool isAffix(const std::string& side) {
    return side.find('*') != side.npos;
}

} // namespace twenty
