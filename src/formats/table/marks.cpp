#include "formats/table/marks.hpp"

#include "formats/table/questions.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

constexpr std::size_t mostValuesKept = 64;

// In the order of Mark. Spreadsheets write TRUE and FALSE in their own language.
constexpr std::array<std::string_view, 11> spellings{
    " no n false nein non falsch faux falso ✗ ✘ ❌ ☐ ",
    " probablynot ",
    " sometimes ",
    " probably ",
    " yes y true ja oui si sí wahr vrai verdadero vero ",
    " 0 ０ ",
    " 1 １ ",
    " ✓ ✔ ✔\uFE0F ✅ ☑ ☑\uFE0F ☒ √ • * + ",
    " x × ",
    " - – — ",
    " ? n/a #n/a na nan unknown don'tknow don’tknow ",
};

} // namespace

std::string_view plainValue(std::string_view cell) {
    if (cell.size() > 1 && cell.ends_with('.'))
        cell.remove_suffix(1);
    const std::size_t digits = cell.find_first_not_of("0123456789");
    if (digits == 0 || digits == cell.npos ||
        !isOneOf(cell.substr(digits), " .0 ,0 .00 ,00 e+00 .0e+00 ,0e+00 .00e+00 ,00e+00 "))
        return cell;
    return cell.substr(0, digits);
}

Mark markOf(std::string_view cell) {
    // Nearly every cell of a large table is one of these.
    if (cell.empty())
        return Mark::Blank;
    if (cell == "no")
        return Mark::No;
    cell = plainValue(cell);
    for (std::size_t mark = 0; mark < spellings.size(); ++mark)
        if (isOneOf(cell, spellings[mark]))
            return static_cast<Mark>(mark);
    return cell.find_first_not_of("0123456789.,-") == cell.npos ? Mark::Number : Mark::Text;
}

void Column::add(std::string_view cell, Mark mark) {
    if (mark == Mark::Blank)
        return;
    ++counts_[static_cast<std::size_t>(mark)];
    if (mark != Mark::Unknown && values.size() < mostValuesKept && cell != last_)
        values.add(plainValue(last_ = cell));
}

std::size_t Column::count(Mark first, Mark last) const {
    std::size_t sum = 0;
    for (auto mark = static_cast<std::size_t>(first); mark <= static_cast<std::size_t>(last);
         ++mark)
        sum += counts_[mark];
    return sum;
}

bool Column::asks() const {
    const std::string_view firstWord = std::string_view(heading).substr(0, heading.find(' '));
    return endsWithQuestionMark(heading) && !isOneOf(firstWord, " how what which where when who ");
}

bool Column::holdsReplies() const {
    if (replies() == 0 || others() == 0)
        return replies() > 0;
    // A count of legs may be 0 or 1 too.
    if (replies() == count(Mark::Zero, Mark::One) && count(Mark::Number) > 0)
        return !namesParts(heading) && count(Mark::Zero) > 0 && count(Mark::One) > 0 &&
               replies() >= (asks() ? 1 : 4) * others();
    return replies() >= others() || asks();
}

} // namespace twenty::table
