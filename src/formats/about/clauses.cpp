#include "formats/about/clauses.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "formats/format_error.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::array<std::string_view, 9> relationNames{"is",  "has", "made",    "in",   "eats",
                                                        "for", "can", "quality", "color"};

struct Unit {
    std::string_view name;
    double worth;
};

constexpr Unit lengths[] = {{"mm", 0.001}, {"cm", 0.01}, {"m", 1}, {"km", 1000}};
constexpr Unit weights[] = {{"mg", 0.000'001}, {"g", 0.001}, {"kg", 1}, {"t", 1000}};
constexpr Unit bareNumbers[] = {{"", 1}};

[[noreturn]] void refuse(std::string_view text, const char* cause) {
    throw FormatError(0, "'" + std::string(text) + "' " + cause);
}

bool skip(std::string_view& text, char mark) {
    const bool found = text.starts_with(mark);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

// The library's readers of fractions either heed the locale or are large in WebAssembly.
double readAmount(std::string_view text, std::span<const Unit> units) {
    const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
    const auto unit = std::ranges::find(units, text.substr(number.size()), &Unit::name);
    if (number.empty() || number == "." || std::ranges::count(number, '.') > 1 ||
        unit == units.end())
        refuse(text, "is not an amount of that kind: write 6, 35cm, 20cm-1.5m or 400g");
    double digits = 0;
    double divisor = 1;
    for (std::size_t at = 0; at < number.size(); ++at) {
        if (number[at] != '.')
            digits = digits * 10 + (number[at] - '0');
        if (at > number.find('.'))
            divisor *= 10;
    }
    return digits / divisor * unit->worth;
}

Range readRange(std::string_view text, std::span<const Unit> units) {
    const std::size_t dash = text.find('-');
    const double least = readAmount(text.substr(0, dash), units);
    const double most = dash == text.npos ? least : readAmount(text.substr(dash + 1), units);
    if (most < least)
        refuse(text, "must begin with its lesser end");
    return {least, most};
}

Measure readMeasure(std::string_view text, std::span<const Unit> units) {
    if (text == "-")
        return {};
    const bool isRough = skip(text, '~');
    return {readRange(text, units), isRough};
}

void readCounts(std::string_view list, Description& description) {
    for (const std::string& item : partsOf(list, ',')) {
        const std::size_t space = item.rfind(' ');
        if (space == item.npos)
            refuse(item, "is not a part and a number, such as 'leg 6'");
        const std::string part = item.substr(0, space);
        std::erase_if(description.counts, [&](const PartCount& old) { return old.part == part; });
        description.counts.push_back({part, readRange(item.substr(space + 1), bareNumbers)});
    }
}

void readTerms(std::string_view name, std::string_view list, Description& description) {
    const auto found = std::ranges::find(relationNames, name);
    if (found == relationNames.end())
        refuse(name, "is no relation");
    const auto relation = static_cast<Relation>(found - relationNames.begin());
    for (const std::string& item : partsOf(list, ',')) {
        std::string_view word = item;
        const Grade grade = skip(word, '~')   ? Grade::Sometimes
                            : skip(word, '-') ? Grade::No
                                              : Grade::Yes;
        if (word.empty() || word.find_first_of("~\t") != word.npos || word.ends_with('?'))
            refuse(item, "is not a term, a ~term or a -term");
        if (const Term* const earlier = description.find(relation, word); !earlier)
            description.terms.push_back({relation, std::string(word), grade});
        else if (earlier->grade != grade)
            refuse(item, "goes against another term of this description");
    }
}

void readClause(std::string_view clause, Description& description) {
    if (clause == "!1" || clause == "!2" || clause == "!3") {
        description.level = static_cast<std::uint8_t>(clause[1] - '0');
        return;
    }
    const std::size_t space = clause.find(' ');
    if (space == clause.npos)
        refuse(clause, "is neither a relation with its terms nor a level from !1 to !3");
    const std::string_view name = clause.substr(0, space);
    const std::string_view rest = trimmed(clause.substr(space));
    if (name == "size")
        description.size = readMeasure(rest, lengths);
    else if (name == "weight")
        description.weight = readMeasure(rest, weights);
    else if (name == "count")
        readCounts(rest, description);
    else
        readTerms(name, rest, description);
}

} // namespace

Description readClauses(std::string_view text) {
    Description description;
    for (const std::string& clause : partsOf(text, '|'))
        readClause(clause, description);
    return description;
}

std::string_view nameOf(Relation relation) {
    return relationNames[static_cast<std::size_t>(relation)];
}

std::vector<std::string> partsOf(std::string_view text, char separator) {
    std::vector<std::string> parts;
    while (!text.empty()) {
        const std::string_view part = text.substr(0, text.find(separator));
        if (!trimmed(part).empty())
            parts.emplace_back(trimmed(part));
        text.remove_prefix(std::min(text.size(), part.size() + 1));
    }
    return parts;
}

} // namespace twenty
