// A list of what is about to be done, each entry with a tick to leave it out.
#pragma once

#include <string>
#include <vector>

namespace twenty {

struct ChecklistEntry {
    std::string text;
    std::string detail = {}; ///< Such as where it came from, or why it isn't ticked.
    bool isTicked = false;
    bool isSuspect = false; ///< It holds a rude word.
};

using Checklist = std::vector<ChecklistEntry>;

} // namespace twenty
