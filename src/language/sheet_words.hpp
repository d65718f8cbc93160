// The words that people and spreadsheets put in a table's headings and cells.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace twenty {

/// What "Yes", "NÃO" or "WAAR" says. Nothing for any other word.
std::optional<bool> yesOrNoIn(std::string_view word);

/// What the initial of such a word would say, as T and F do. It may as well be a size or a sex.
std::optional<bool> yesOrNoInInitial(std::string_view letter);

/// Whether a cell gives a sex, as "F" or "boy" does.
bool namesSex(std::string_view cell);

/// What a column is about.
enum class Heading : std::uint8_t {
    Other,
    Name,
    Thing, ///< Such as "animal" or "object".
    Count, ///< Of the people who have a name.
    Sex,
    Detail, ///< What else a list of names may give, such as a rank or a year.
    Trait,  ///< Such as "colour".
    Parts,  ///< What is commonly counted, such as legs.
    Id,
    Notes,
    Time,
    OtherNames,
    Picture,
    Familiarity,
};

Heading headingOf(std::string_view heading);

/// Whether its last word is that of a Name or a Thing, as in "Your animal" or "common_name".
bool endsAsNamed(std::string_view heading);

/// Whether a heading is a question that yes or no would answer.
bool asksYesOrNo(std::string_view heading);

/// "awake at night" gives "Awake at night?". A question stays as it is. No words are added, since
/// a heading may be any part of speech in any language.
std::string questionFor(std::string_view heading);

/// For one of a column's values: "Is its colour red?", "Does it have 4 legs?", "Lives in: water?".
std::string questionFor(std::string_view heading, std::string_view value);

} // namespace twenty
