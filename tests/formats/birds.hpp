// The tree that the files in other programs' layouts hold.
#pragma once

#include <string>

#include "formats/reading.hpp"

namespace twenty {

inline const std::string birds =
    "Q:Does it fly?\nQ:Is it awake at night?\nA:an owl\nA:a robin\nA:a badger\n";

inline std::string treeOrRefusal(const std::string& file, const ReadOptions& options = {}) {
    try {
        return asQa(file, options);
    } catch (const FormatError& error) {
        return error.what();
    }
}

/// `file` says which branch is yes, so no order is needed and none is heeded.
inline void checkNamesSides(const std::string& file, const std::string& tree = birds) {
    CAPTURE(file);
    CHECK(treeOrRefusal(file) == tree);
    CHECK(treeOrRefusal(file, {.first = First::No}) == tree);
}

/// `file` doesn't say, whatever it is called, and holds `tree` if read in the order `first`.
inline void checkAsksOrder(const std::string& file, First first = First::Yes,
                           const std::string& tree = birds) {
    CAPTURE(file);
    CHECK_THAT(refusal(file, {.fileName = "knowledge.txt"}), ContainsSubstring("comes first"));
    CHECK(treeOrRefusal(file, {.first = first}) == tree);
}

/// `birds`, with no question marks.
inline const std::string unmarkedBirds =
    "Q:Does it fly\nQ:Is it awake at night\nA:an owl\nA:a robin\nA:a badger\n";

} // namespace twenty
