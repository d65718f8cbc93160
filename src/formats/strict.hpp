// What a strict marker would fail in a file, though the readers forgive it.
//
//     for (const auto& [line, text] : strictFaults(bytes, readDeck(bytes), 100).listed) ...
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/formats.hpp"

namespace twenty {

struct StrictFaults {
    std::vector<Warning> listed; ///< The first ones, in the order of their lines.
    std::size_t count = 0;       ///< Of all.
};

/// The reader's warnings, and each loose spelling, up to `most` in all. Needs `loaded` to be what
/// `readDeck` made of these `bytes`. Throws only std::bad_alloc.
StrictFaults strictFaults(std::string bytes, const Loaded& loaded, std::size_t most);

} // namespace twenty
