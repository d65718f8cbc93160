// When two names are one thing, so that "horses", "a horse" and "A horse." aren't stored thrice.
// To look a name up among many, use knowledge/thing_index.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// Surest first. Only the first two may be acted on without asking.
enum class Match : std::uint8_t {
    Exact,   ///< They have one `matchKey`.
    Variant, ///< They differ by article, plural, spacing or punctuation.
    Near,    ///< So alike that one may be meant for the other, as "Turkey" and "a turkey" are.
};

/// A name's letters, without its article, spaces or punctuation, in each number that it could have.
struct NameForms {
    /// Needs `spacedWords`, with no article.
    explicit NameForms(std::string_view words);

    /// Of a name as it was typed. Accents don't count.
    static NameForms of(std::string_view name);

    /// Whether `otherLetters` is the singular or the plural of this name.
    bool hasOtherNumber(std::string_view otherLetters) const;

    std::string letters;
    std::vector<std::string> singulars;
    std::vector<std::string> plurals;
    bool onlyLooksPlural = false;
};

/// The `letters` of `NameForms::of(name)`, more quickly.
std::string nameKey(std::string_view name);

/// Nothing unless they share a form. Names that differ in their accents are Near, and so are a
/// proper name and a common noun, and "a glass" and "glasses". Misspellings are not looked for.
std::optional<Match> matchNames(std::string_view one, std::string_view other);

/// Whether they are Exact or Variant.
bool isSameName(std::string_view one, std::string_view other);

/// Whether `name` is the plural of `other`.
bool isPluralOf(std::string_view name, std::string_view other);

} // namespace twenty
