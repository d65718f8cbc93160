#include "formats/about/about_file.hpp"

#include <algorithm>
#include <charconv>
#include <stdexcept>
#include <utility>

#include "formats/about/clauses.hpp"
#include "formats/format_error.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

std::pair<std::string_view, std::string_view> around(std::string_view text, char mark) {
    const std::size_t at = std::min(text.find(mark), text.size());
    return {text.substr(0, at), text.substr(std::min(at + 1, text.size()))};
}

std::size_t depthFrom(std::string_view word) {
    std::size_t depth = 0;
    const auto read = std::from_chars(word.data(), word.data() + word.size(), depth);
    if (read.ec != std::errc() || read.ptr != word.data() + word.size())
        throw std::invalid_argument("a line can't begin with '" + std::string(word) + "' here");
    return depth;
}

void readLine(std::string_view line, Descriptions& about) {
    const auto [keyword, rest] = around(line, ' ');
    const auto [name, clauses] = around(rest, '|');
    SortingRank* rank = about.sortingRanks.empty() ? nullptr : &about.sortingRanks.back();
    if (keyword == "sort")
        about.sortingRanks.emplace_back();
    else if (keyword == "any" && rank != nullptr)
        rank->among.anyOf.emplace_back(rest);
    else if (keyword == "none" && rank != nullptr)
        rank->among.noneOf.emplace_back(rest);
    else if (keyword == "by" && rank != nullptr)
        rank->questions.emplace_back(rest);
    else if (keyword == "means")
        about.meanings.push_back({std::string(name), readClauses(clauses)});
    else
        about.addLine(depthFrom(keyword), name, readClauses(clauses));
}

} // namespace

Descriptions readAbout(std::string_view text) {
    Descriptions about;
    for (Lines lines(text); lines.advanceAnyLength();) {
        if (lines.line() == "end")
            return about;
        try {
            readLine(lines.line(), about);
        } catch (const FormatError& error) {
            throw FormatError(lines.number(), error.cause());
        } catch (const std::invalid_argument& error) {
            throw FormatError(lines.number(), error.what());
        }
    }
    throw FormatError(0, "the descriptions are cut short");
}

} // namespace twenty
