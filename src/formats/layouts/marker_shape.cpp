#include "formats/layouts/marker_shape.hpp"

#include <algorithm>

#include "formats/markers.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::string_view symbols = "#*?+-!@>$%~=^&/|";
constexpr std::string_view openers = "#*?+-!@>$%~=^&/|[({:_";
constexpr std::string_view closers = ":|,;=>)]}.-#*";
constexpr std::size_t longestWord = 10;

bool isLowerCase(char byte) {
    return byte >= 'a' && byte <= 'z';
}

// Where the word of a marker at the start of `line` ends. 0 if there is none.
std::size_t wordEnd(std::string_view line) {
    const std::string_view word = wordOf(line.substr(0, 3 + longestWord + 1));
    const auto start = static_cast<std::size_t>(word.data() - line.data());
    const bool isMarker = !word.empty() && word.size() <= longestWord && start <= 3 &&
                          line.find_first_not_of(openers) == start;
    return isMarker ? start + word.size() : 0;
}

// Any sentence starts with a word and a space, so the word must stand out from it.
bool standsOut(std::string_view word, std::string_view rest) {
    return word.size() == 1 || meansQuestion(word) ||
           (std::ranges::none_of(word, isLowerCase) && std::ranges::any_of(rest, isLowerCase));
}

std::string_view endingAfter(std::string_view word, std::string_view rest) {
    const std::size_t start = rest.starts_with(' ') ? 1 : 0;
    const std::size_t end = std::min(rest.find_first_not_of(closers, start), rest.size());
    if (end > start)
        return rest.substr(0, end);
    const bool isGap = rest.starts_with('\t') || (start == 1 && standsOut(word, rest));
    return rest.substr(0, isGap ? 1 : 0);
}

} // namespace

std::string_view MarkerShape::markerOf(std::string_view line) const {
    line = withoutIndent(line);
    if (ending.empty())
        return line.substr(0, line.find_first_of(symbols) == 0 ? 1 : 0);
    const std::size_t end = wordEnd(line);
    return line.substr(0,
                       end > 0 && line.substr(end).starts_with(ending) ? end + ending.size() : 0);
}

std::vector<MarkerShape> markerShapesOf(std::string_view line) {
    line = trimmed(line);
    std::vector<MarkerShape> shapes;
    if (const std::size_t end = wordEnd(line); end > 0) {
        const std::string_view ending = endingAfter(wordOf(line), line.substr(end));
        if (!ending.empty())
            shapes.push_back({line.substr(0, end + ending.size()), ending});
    }
    if (line.find_first_of(symbols) == 0)
        shapes.push_back({line.substr(0, 1), ""});
    return shapes;
}

std::string_view textAfter(std::string_view marker, std::string_view line) {
    return trimmed(
        line.substr(static_cast<std::size_t>(marker.data() - line.data()) + marker.size()));
}

bool isSameMarker(std::string_view left, std::string_view right) {
    return left.size() == right.size() && lowerAscii(left) == lowerAscii(right);
}

bool meansQuestion(std::string_view marker) {
    return isSameMarker(wordOf(marker), "q") || isSameMarker(wordOf(marker), "question") ||
           marker.find('?') != std::string_view::npos;
}

bool isStandardMarker(std::string_view marker) {
    const auto marked = splitMarker(marker);
    return marked && isStandardLetter(marked->letter);
}

std::string_view wordOf(std::string_view marker) {
    const auto isInWord = [](char byte) { return isAsciiLetter(byte) || isAsciiDigit(byte); };
    const auto start = std::ranges::find_if(marker, isInWord);
    return {start, std::find_if_not(start, marker.end(), isInWord)};
}

void QuestionEvidence::add(std::string_view text) {
    ++count_;
    withMark_ += endsWithQuestionMark(text) ? 1 : 0;
    sentences_ += mayBeQuestion(text) ? 1 : 0;
}

bool QuestionEvidence::holds(std::size_t things) const {
    return markerAsks_ || withMark_ * 2 >= count_ ||
           (count_ > 1 && sentences_ == count_ && things == count_ + 1);
}

bool mayBeQuestion(std::string_view text) {
    return endsWithQuestionMark(text) || std::ranges::count(trimmed(text), ' ') > 1;
}

} // namespace twenty
