#include "formats/layouts/line_layouts.hpp"

namespace twenty {

std::optional<FoundTree> readLineLayout(std::string_view text) {
    for (const auto read :
         {readPathLines, readLoneMarkers, readOtherMarkers, readMarkedQuestions, readGuessLines})
        if (auto found = read(text))
            return found;
    return std::nullopt;
}

bool seemsLineLayout(std::string_view text) {
    try {
        return readLineLayout(text).has_value();
    } catch (const FormatError&) {
        return true;
    }
}

} // namespace twenty
