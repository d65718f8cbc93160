// Walks the lines of a decoded text that hold anything but blanks.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/text/byte_scan.hpp"
#include "formats/text/words.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty {

/// Copy it to look ahead.
class Lines {
public:
    explicit Lines(std::string_view text) : next_(text.data()), end_(next_ + text.size()) {}

    /// Moves to the next line. False if there is none. Throws FormatError if it is too long.
    bool advance() {
        if (!advanceAnyLength())
            return false;
        if (line_.size() > maxLineCharacters && characterCount(line_) > maxLineCharacters)
            refuseLongLine(number_);
        return true;
    }

    bool advanceAnyLength() {
        for (std::size_t number = number_ + 1; next_ != end_; ++number) {
            const char* const stop = findLineEnd(next_, end_);
            const std::string_view line(next_, static_cast<std::size_t>(stop - next_));
            next_ = stop == end_ ? end_ : stop + 1;
            if (!line.empty() && (isVisibleAscii(line.front()) || !trimmed(line).empty())) {
                line_ = line;
                number_ = number;
                return true;
            }
        }
        return false;
    }

    /// Moves on over each line that is within the limit, has a line end, and for which
    /// `take(line, number)` holds. This is the tight loop for the clean run of a large file.
    template <class Take>
    void advanceWhile(Take take) {
        Lines at = *this;
        for (const char* stop = nullptr; (stop = findLineEnd(at.next_, at.end_)) != at.end_;) {
            const std::string_view line(at.next_, static_cast<std::size_t>(stop - at.next_));
            if (line.size() > maxLineCharacters || !take(line, at.number_ + 1))
                break;
            at.line_ = line;
            at.next_ = stop + 1;
            ++at.number_;
        }
        *this = at;
    }

    /// Without its line end. After the last line, each stays as it was.
    std::string_view line() const { return line_; }
    std::size_t number() const { return number_; }

    /// Whether the text stops in this line, with no line end.
    bool lacksLineEnd() const { return line_.data() + line_.size() == end_; }

private:
    static bool isVisibleAscii(char byte) { return byte > ' ' && byte <= '~'; }

    const char* next_;
    const char* end_;
    std::string_view line_;
    std::size_t number_ = 0;
};

/// The number of the line that holds the byte at `offset`.
inline std::size_t lineAt(std::string_view text, std::size_t offset) {
    return survey(text.substr(0, offset)).lineEnds + 1;
}

} // namespace twenty
