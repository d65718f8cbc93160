// Claims that compare: sizes, weights, counts and degrees.
#pragma once

#include "game/asking/answering/terms.hpp"

namespace twenty {

/// The claim of an atom that has a sign, with `first` and `second` filled in. Null if the words
/// are no measure, number or thing that the atom can use.
ClaimPtr comparison(Terms& terms, const Atom& atom, PhraseView first, PhraseView second);

/// Nothing unless `words` are one number.
std::optional<double> numberIn(PhraseView words);

/// Whether `value` stands to `other` as the sign says.
bool holds(double value, char sign, double other);

} // namespace twenty
