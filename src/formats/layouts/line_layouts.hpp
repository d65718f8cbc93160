// Other programs' ways to put a tree in lines. Each reader needs decoded text. It gives nothing if
// the text isn't in its layout, and throws FormatError if it is, but is damaged.
#pragma once

#include <optional>
#include <string_view>

#include "formats/layouts/found_tree.hpp"

namespace twenty {

/// Tries each of the readers below.
std::optional<FoundTree> readLineLayout(std::string_view text);

/// Whether `readLineLayout` would read `text`, or refuse it as damaged.
bool seemsLineLayout(std::string_view text);

/// Each line but the root's begins with its path: `YN a robin`.
std::optional<FoundTree> readPathLines(std::string_view text);

/// One marker for questions and another for things, each alone on the line above its text.
std::optional<FoundTree> readLoneMarkers(std::string_view text);

/// One marker for questions and another for things, each before its text: `#Q:` and `#A:`.
std::optional<FoundTree> readOtherMarkers(std::string_view text);

/// A marker for questions, and none for things.
std::optional<FoundTree> readMarkedQuestions(std::string_view text);

/// No markers, and every line asks: the things are those worded `Is it an owl?`.
std::optional<FoundTree> readGuessLines(std::string_view text);

} // namespace twenty
