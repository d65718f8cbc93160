#include "formats/table/questions.hpp"

#include <algorithm>

#include "formats/text/words.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

// Leaves room in a text for a value and a question mark.
constexpr std::size_t longestStem = maxLineCharacters - 200;

std::string stemOf(std::string_view heading) {
    heading.remove_suffix(questionMarkLength(heading));
    if (heading.ends_with(':'))
        heading.remove_suffix(1);
    std::string stem(firstCharacters(trimmed(heading), longestStem));
    if (stem.find(' ') == std::string::npos)
        std::ranges::replace(stem, '_', ' ');
    if (!stem.empty() && isAsciiLetter(stem[0]))
        stem[0] = static_cast<char>(stem[0] & ~0x20);
    return std::string(trimmed(stem));
}

} // namespace

std::string questionFor(std::string_view heading) {
    return endsWithQuestionMark(heading) ? std::string(heading) : stemOf(heading) + '?';
}

std::string questionFor(std::string_view heading, std::string_view value) {
    std::string question = stemOf(heading);
    const std::string noun = lowerAscii(question);
    if (isOneOf(noun, " colour color size shape habitat diet "))
        question.assign("Is its ").append(noun).append(" ").append(value);
    else if (namesParts(noun) && isAsciiDigit(value[0]))
        question.assign("Does it have ")
            .append(value)
            .append(" ")
            .append(noun, 0, noun.size() - (value == "1" ? 1 : 0));
    else
        question.append(": ").append(value);
    return question + '?';
}

bool namesParts(std::string_view heading) {
    return isOneOf(heading, " legs wings arms eyes horns wheels sides corners petals ");
}

} // namespace twenty::table
