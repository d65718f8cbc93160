#include "formats/table/marks.hpp"

#include <algorithm>
#include <numeric>

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

constexpr std::size_t mostValuesKept = 64;

// In the order of Mark.
constexpr std::array<std::string_view, 13> signs{
    " ✗ ✘ ❌ ☐ ",
    " probablynot ",
    " sometimes ",
    " probably ",
    "",
    " 0 ０ ",
    " 0.5 0,5 .5 0.50 0,50 ½ ",
    " 1 １ ",
    " ✓ ✔ ✔\uFE0F ✅ ☑ ☑\uFE0F √ • * + ",
    " x × ☒ ",
    " ○ ◯ ",
    " - – — ",
    " ? n/a #n/a na nan null unknown don'tknow don’tknow ",
};

bool isNumber(std::string_view cell) {
    const std::size_t start = cell.starts_with('-') ? 1 : 0;
    return cell.size() > start && isAsciiDigit(cell[start]) &&
           cell.find_first_not_of("0123456789.,+Ee '’\u00A0\u202F", start) == cell.npos;
}

Mark markOfInitial(std::string_view cell) {
    const std::optional<bool> yes = yesOrNoInInitial(plainValue(cell));
    return !yes ? Mark::Ring : *yes ? Mark::Yes : Mark::No;
}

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

Mark markOf(std::string_view cell, const ReadOptions& options) {
    if (cell.empty())
        return Mark::Blank;
    for (const bool yes : {true, false})
        for (const std::string& given : yes ? options.yesMarks : options.noMarks)
            if (matchKey(given) == matchKey(cell))
                return yes ? Mark::Yes : Mark::No;
    cell = plainValue(cell);
    if (const auto yes = yesOrNoIn(cell))
        return *yes ? Mark::Yes : Mark::No;
    for (std::size_t mark = 0; mark < signs.size(); ++mark)
        if (isOneOf(cell, signs[mark]))
            return static_cast<Mark>(mark);
    if (yesOrNoInInitial(cell) || isOneOf(cell, " o "))
        return Mark::Initial;
    return isNumber(cell) ? Mark::Number : Mark::Text;
}

Column::Cell Column::read(std::string_view cell, const ReadOptions& options) const {
    for (const Spelling& spelling : spellings_)
        if (spelling.text == cell)
            return spelling.cell;
    const Mark mark = markOf(cell, options);
    const bool hasValue = mark != Mark::Blank && values.size() < mostValuesKept;
    return {mark == Mark::Initial && readsInitials_ ? markOfInitial(cell) : mark,
            hasValue ? values.find(plainValue(cell)) : std::nullopt};
}

void Column::add(std::string_view cell, const ReadOptions& options) {
    const auto known = std::ranges::find(spellings_, cell, &Spelling::text);
    Cell read =
        known != spellings_.end() ? (++known->uses, known->cell) : Cell{markOf(cell, options)};
    ++counts_[static_cast<std::size_t>(read.mark)];
    if (known != spellings_.end() || values.size() == mostValuesKept)
        return;
    if (read.mark != Mark::Blank && read.mark != Mark::Unknown)
        read.value = values.add(plainValue(cell));
    if (spellings_.size() < 2 * mostValuesKept)
        spellings_.push_back({std::string(cell), read, 1});
}

void Column::takeInitials() {
    readsInitials_ = true;
    for (auto& [text, cell, uses] : spellings_)
        if (cell.mark == Mark::Initial) {
            counts_[static_cast<std::size_t>(cell.mark)] -= uses;
            cell.mark = markOfInitial(text);
            counts_[static_cast<std::size_t>(cell.mark)] += uses;
        }
}

std::size_t Column::count(Mark first, Mark last) const {
    return std::accumulate(counts_.begin() + static_cast<int>(first),
                           counts_.begin() + static_cast<int>(last) + 1, std::size_t{0});
}

bool Column::holdsReplies() const {
    if (replies() == 0 || others() == 0)
        return replies() > 0;
    if (others() == count(Mark::Initial) && values.size() == 2)
        return false;
    // A count of legs may be 0 or 1 too.
    if (replies() == count(Mark::Zero, Mark::One) && count(Mark::Number) > 0)
        return about != Heading::Parts && count(Mark::Zero) > 0 && count(Mark::One) > 0 &&
               replies() >= (asks ? 1 : 4) * others();
    return replies() >= others() || asks;
}

std::size_t Column::valuesThat(bool (*test)(std::string_view)) const {
    std::size_t passed = 0;
    for (TextId value = 0; value < values.size(); ++value)
        passed += test(values.text(value)) ? 1 : 0;
    return passed;
}

} // namespace twenty::table
