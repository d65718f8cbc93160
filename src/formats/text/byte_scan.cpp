#include "formats/text/byte_scan.hpp"

#include "language/utf8.hpp"

#include <array>

namespace twenty {

Survey survey(std::string_view text) {
    std::size_t lineEnds = 0;
    std::uint64_t controls = 0;
    std::uint64_t all = 0;
    const auto look = [&](std::uint64_t word) {
        const std::uint64_t ends = bytesEqual(word, '\n');
        lineEnds += static_cast<std::size_t>(((ends >> 7) * lowBits) >> 56);
        controls |= bytesBelow(word, ' ') ^ ends;
        all |= word;
    };
    for (; text.size() >= wordSize; text.remove_prefix(wordSize))
        look(wordAt(&text.front()));
    std::array<char, wordSize> last{};
    last.fill(' ');
    text.copy(last.data(), text.size());
    look(wordAt(last.data()));
    return {lineEnds, controls != 0, (all & highBits) == 0};
}

bool isUtf8(std::string_view text) {
    while (!text.empty()) {
        if (text.size() >= wordSize && (wordAt(&text.front()) & highBits) == 0)
            text.remove_prefix(wordSize);
        else if (!takeCharacter(text).isValid())
            return false;
    }
    return true;
}

} // namespace twenty
