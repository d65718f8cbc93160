// How texts are shown and compared. All text is UTF-8, and nothing here throws on bytes that
// aren't.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "language/utf8.hpp"

namespace twenty {

/// `text` without the blanks around it, Unicode's included.
std::string_view trimmed(std::string_view text);

/// The bytes taken by the question mark (`?`, `？` or `؟`) at the very end of `text`, or 0.
std::size_t questionMarkLength(std::string_view text);

/// Whether `text` ends in a question mark, blanks aside.
bool endsWithQuestionMark(std::string_view text);

/// Equal for two spellings of one thing or question: case, Unicode normalisation, runs of blanks
/// and final question marks don't count. Accents do. Stored traces are hashes of it, so it must
/// never change.
std::string matchKey(std::string_view text);

/// Like `matchKey`, but accents don't count and question marks do. Keys sort in dictionary order.
std::string searchKey(std::string_view text);

/// What a player typed, fit to be one line of a file: control characters become spaces, bytes that
/// are not UTF-8 become U+FFFD, and the blanks around it go.
std::string typedLine(std::string_view text);

} // namespace twenty
