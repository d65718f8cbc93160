// The list of rude words that the page is built with.
#pragma once

#include "editing/rude_words.hpp"

namespace twenty {

const RudeWords& rudeList();

} // namespace twenty
