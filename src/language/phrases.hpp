// Sentences, numbers and long texts, made fit to read.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// `pattern` with `$1`, `$2` and so on replaced by `values`, whose own text is never searched.
/// Needs a value for each such mark.
std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> values);

/// "19,883".
std::string withCommas(std::size_t number);

/// "1 thing" or "3,150 things". Needs a noun whose plural adds an s.
std::string counted(std::size_t number, std::string_view noun);

/// "19.99". Needs a number that is not negative.
std::string twoDecimals(double number);

/// `text` if it has at most `most` characters; else its start and an ellipsis.
std::string shortened(std::string_view text, std::size_t most);

/// `text` in quotation marks, shortened to `most` characters.
std::string inQuotes(std::string_view text, std::size_t most = 240);

/// `text` in lines of at most `columns`, broken at spaces where it can be. A Chinese character or
/// an emoji takes two columns. Needs at least two.
std::vector<std::string_view> wrapped(std::string_view text, std::size_t columns);

} // namespace twenty
