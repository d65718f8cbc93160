// A list of what is about to be done, each entry with a tick to leave it out.
#pragma once

#include <string>
#include <vector>

namespace twenty {

struct ChecklistEntry {
    std::string text;
    std::string detail = {}; ///< Such as where it came from, or why it isn't ticked.
    bool isTicked = false;
    bool isSuspect = false;  ///< It holds a rude word.
    std::string option = {}; ///< The label of a button beside it, if it can be done another way.
};

using Checklist = std::vector<ChecklistEntry>;

} // namespace twenty
