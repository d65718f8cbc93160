// English plurals. Each function needs one word of `wordsOf`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace twenty {

/// All that `word` is spelt as the plural of, real words or not: "horses" gives "horse" and "hors".
std::vector<std::string> singularsOf(std::string_view word);

/// All of which `word` is among the `singularsOf`.
std::vector<std::string> pluralsOf(std::string_view word);

/// "mouse" for "mice", and nothing for a word that the rules serve.
std::optional<std::string_view> irregularSingularOf(std::string_view word);

/// Whether a word that is spelt as a plural has a meaning of its own, as "glasses" and "triops" do.
bool onlyLooksPlural(std::string_view word);

} // namespace twenty
