// Reads decks/anything.about, which the build makes beside the starter deck. It is shipped with the
// program that reads it and is never stored, so has no versions.
//
//     sort                             A sorting rank, and then its scope and its questions
//     any Is it an animal?
//     none Is it a person?
//     by Does it have a backbone?
//     means Can it fly?|can fly        A question and its meaning
//     0 |is bird|has beak              A group, at depth 0, and its own clauses
//     1 an owl|can hoot|size 40cm|!1   A thing beneath it
//     end
#pragma once

#include <string_view>

#include "knowledge/descriptions.hpp"

namespace twenty {

/// Throws FormatError.
Descriptions readAbout(std::string_view text);

} // namespace twenty
