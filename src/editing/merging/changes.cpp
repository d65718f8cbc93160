#include "editing/merging/changes.hpp"

namespace twenty {

void Changes::renameThings(const std::function<void(std::string&)>& rename) {
    for (Lesson& lesson : lessons) {
        rename(lesson.thing);
        rename(lesson.rival);
        for (std::string& other : lesson.otherRivals)
            rename(other);
    }
    for (std::vector<Tally>* list : {&tallies, &excesses})
        for (Tally& tally : *list)
            rename(tally.thing);
    for (Correction& correction : corrections)
        rename(correction.thing);
}

} // namespace twenty
