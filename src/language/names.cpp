#include "language/names.hpp"

#include <algorithm>

#include "language/articles.hpp"
#include "language/plurals.hpp"
#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

std::string_view bare(std::string_view name) {
    return afterArticle(trimmed(name));
}

// A phone's keyboard gives a capital to a common noun too, so this is only ever a cause for doubt.
bool mayBeProper(std::string_view name) {
    name = trimmed(name);
    const std::string_view initial = firstCharacters(name, 1);
    return bare(name) == name && matchKey(initial) != initial;
}

bool isOneOfMany(std::string_view name) {
    name = trimmed(name);
    return bare(name) != name && !matchKey(name).starts_with("the ");
}

bool shareAForm(const NameForms& one, const NameForms& other) {
    return one.letters == other.letters || one.hasOtherNumber(other.letters) ||
           other.hasOtherNumber(one.letters);
}

NameForms withAccents(std::string_view name) {
    return NameForms(spacedWords(matchKey(bare(name))));
}

} // namespace

NameForms::NameForms(std::string_view words) : letters(runTogether(words)) {
    const std::string_view last = words.substr(words.rfind(' ') + 1);
    singulars = singularsOf(last);
    plurals = pluralsOf(last);
    onlyLooksPlural = twenty::onlyLooksPlural(last);
    for (std::vector<std::string>* forms : {&singulars, &plurals})
        for (std::string& form : *forms)
            form.insert(0, letters, 0, letters.size() - last.size());
}

NameForms NameForms::of(std::string_view name) {
    return NameForms(wordKey(bare(name)));
}

bool NameForms::hasOtherNumber(std::string_view otherLetters) const {
    return std::ranges::count(singulars, otherLetters) + std::ranges::count(plurals, otherLetters) >
           0;
}

std::string nameKey(std::string_view name) {
    return runTogether(wordKey(bare(name)));
}

std::optional<Match> matchNames(std::string_view one, std::string_view other) {
    if (matchKey(one) == matchKey(other))
        return Match::Exact;
    const NameForms ours = NameForms::of(one);
    const NameForms theirs = NameForms::of(other);
    if (!shareAForm(ours, theirs))
        return std::nullopt;
    const bool isInDoubt =
        ours.letters == theirs.letters
            ? (mayBeProper(one) && isOneOfMany(other)) || (mayBeProper(other) && isOneOfMany(one))
            : ours.onlyLooksPlural || theirs.onlyLooksPlural ||
                  mayBeProper(isPluralOf(one, other) ? other : one);
    return !isInDoubt && shareAForm(withAccents(one), withAccents(other)) ? Match::Variant
                                                                          : Match::Near;
}

bool isSameName(std::string_view one, std::string_view other) {
    return matchNames(one, other).value_or(Match::Near) != Match::Near;
}

bool isPluralOf(std::string_view name, std::string_view other) {
    return std::ranges::count(NameForms::of(name).singulars, nameKey(other)) > 0 ||
           std::ranges::count(NameForms::of(other).plurals, nameKey(name)) > 0;
}

} // namespace twenty
