// Words a table's headings as questions.
#pragma once

#include <string>
#include <string_view>

namespace twenty::table {

/// "awake at night" gives "Awake at night?". A question stays as it is. No words are added, since
/// a heading may be any part of speech in any language.
std::string questionFor(std::string_view heading);

/// For one of a column's values: "Is its colour red?", "Does it have 4 legs?", "Lives in: water?".
std::string questionFor(std::string_view heading, std::string_view value);

/// Whether `heading` names what is commonly counted, such as legs.
bool namesParts(std::string_view heading);

} // namespace twenty::table
