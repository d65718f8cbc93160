// When two names are one thing, so that "horses", "a horse" and "A horse." aren't stored thrice.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

/// Whether one is an English plural of the other. Needs both in lower case, with no article.
bool differInNumber(std::string_view one, std::string_view other);

/// All that `plural` could be the plural of, real words or not. Needs it in lower case.
std::vector<std::string> singularsOf(std::string_view plural);

/// All that could be a plural of `singular`, in the same way.
std::vector<std::string> pluralsOf(std::string_view singular);

/// The `things` that `name` may stand for: those that differ from it only by article, plural or a
/// final stop, or that have such a name among their other names in `facts`.
std::vector<TextId> thingsCalled(std::string_view name, const TextTable& things,
                                 const Facts& facts);

/// A typed name as Smart mode stores it in a deck of `style`. "A llama." gives "a llama", or
/// "llama" where the wording supplies the articles.
std::string storedName(std::string_view typed, Style style);

} // namespace twenty
