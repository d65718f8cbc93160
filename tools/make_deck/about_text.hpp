// Writes what src/formats/about/about_file.hpp reads.
#pragma once

#include "deck_source.hpp"

namespace twenty {

std::string aboutText(const CheckedSource& source);

} // namespace twenty
