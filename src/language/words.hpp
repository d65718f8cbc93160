// Cuts text into words. Case, apostrophes and punctuation never count. An emoji, `+`, `#` and each
// character of a script without spaces, such as Chinese, is a word by itself.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// The words of a `matchKey` or a `searchKey`, with one space between them. A key that has no word,
/// such as ":-)", is left as it is.
std::string spacedWords(std::string key);

/// The words of `text` without their accents, in the same form: "Spider-Man!" gives "spider man".
std::string wordKey(std::string_view text);

/// The same, one by one. None if there is only punctuation.
std::vector<std::string> wordsOf(std::string_view text);

/// Spaced words run together, but for two numbers, since "1.5" is not "15".
std::string runTogether(std::string_view words);

/// The entries of a `list` that has a space between them.
std::vector<std::string_view> entriesIn(std::string_view list);

} // namespace twenty
