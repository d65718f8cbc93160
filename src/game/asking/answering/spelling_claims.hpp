// Claims about how the thing's name is written, less its article.
#pragma once

#include "game/asking/answering/lore.hpp"

namespace twenty {

/// The claim of an atom such as `starts $1` or `letters > $1`, with `first` and `second` filled in.
/// Null for any other atom, and for words that are no letters or no number.
ClaimPtr spellingClaim(const Lore& lore, const Atom& atom, PhraseView first, PhraseView second);

} // namespace twenty
