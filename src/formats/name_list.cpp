#include <algorithm>
#include <utility>

#include "formats/layouts/found_tree.hpp"
#include "formats/text/fitter.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

bool holdsYear(std::string_view text) {
    const std::size_t at = std::min(text.find(" 19"), text.find(" 20"));
    return at != std::string_view::npos && at + 4 < text.size() && isAsciiDigit(text[at + 3]) &&
           isAsciiDigit(text[at + 4]);
}

// Any text can be a name, so this only tells a list from prose or code, and a title from a name.
bool looksLikeName(std::string_view line) {
    if (isGuarded(line))
        return true;
    const std::string_view name = trimmed(line);
    const auto isLetter = [](char byte) { return isAsciiLetter(byte) || (byte & 0x80) != 0; };
    const auto isSymbol = [](char byte) {
        return (byte & 0xE0) == 0 ||
               std::string_view("{}[]<>=:;,#/\\|").find(byte) != std::string::npos;
    };
    const auto spaces = std::ranges::count(name, ' ');
    return spaces < 4 && std::ranges::any_of(name, isLetter) &&
           std::ranges::none_of(name, isSymbol) && !holdsYear(name) && !isQuestionLine(line);
}

// Several words with a gap beneath them, above lines that have no gaps.
bool standsApart(Lines lines) {
    const std::size_t top = lines.number();
    if (trimmed(lines.line()).find(' ') == std::string_view::npos || !lines.advance())
        return false;
    const std::size_t second = lines.number();
    return second > top + 1 && lines.advance() && lines.number() == second + 1;
}

bool asksOfIt(std::string_view line) {
    line = trimmed(line);
    return !afterWord(line.substr(line.find(' ') + 1), "it").empty();
}

bool isTitle(const Lines& lines) {
    return !looksLikeName(lines.line()) || standsApart(lines) ||
           (headingOf(lines.line()) == Heading::Name && !isGuarded(lines.line()));
}

// Returns the lines, standing on the first name.
Lines skipTitle(std::string_view text, std::vector<Warning>& warnings) {
    Lines top(text);
    top.advance();
    std::vector<Warning> skipped;
    Lines lines = top;
    while (isTitle(lines)) {
        skipped.push_back(titleWarning(lines.number(), lines.line()));
        if (skipped.size() > maxTitleLines || !lines.advance())
            return top;
    }
    warnings.insert(warnings.end(), skipped.begin(), skipped.end());
    return lines;
}

// Looks before anything is copied, so that a refusal is quick and takes no memory.
std::size_t countNames(Lines lines, std::vector<Warning>& warnings) {
    std::size_t names = 0;
    std::size_t odd = 0;
    Lines firstOdd = lines;
    do {
        if (++names > maxNodes)
            refuseManyNodes(lines.number());
        if (!looksLikeName(lines.line()) && odd++ == 0)
            firstOdd = lines;
    } while (lines.advance());
    if (odd > 0)
        warnings.push_back({firstOdd.number(), excerpt(firstOdd.line()) +
                                                   " doesn't look like a name, but was kept (" +
                                                   counted(odd, "such line") + ")"});
    return names;
}

bool isInColumns(Source& file) {
    const table::Sheet& sheet = file.sheet();
    return !isGuarded(file.sample[0]) &&
           (sheet.kind == table::Kind::Names || (file.options.from && sheet.isMostlySplit()));
}

NameTree readList(Source& file) {
    std::vector<Warning>& warnings = file.warnings;
    const std::size_t before = warnings.size();
    Lines lines = skipTitle(file.text, warnings);
    file.unkept = warnings.size() > before ? "its title" : "";
    const std::size_t count = countNames(lines, warnings);
    std::vector<std::string> names;
    names.reserve(count);
    do
        names.emplace_back(trimmed(lines.line()));
    while (lines.advance());
    NameTree tree(std::move(names));
    if (tree.size() < count)
        warnings.push_back({0, "left out " + counted(count - tree.size(), "line") +
                                   " repeating an earlier name, case and accents aside"});
    return tree;
}

} // namespace

bool isNames(Source& file) {
    if (isInColumns(file))
        return true;
    // A tree's questions may all lack their marks.
    if (5 * std::ranges::count_if(file.sample, asksOfIt) >= std::ssize(file.sample))
        return false;
    // A title counts against the names beneath it, since prose or code may have some short lines.
    const auto named = std::ranges::count_if(file.sample, looksLikeName);
    const auto opening = std::ranges::find_if(file.sample, looksLikeName) - file.sample.begin();
    const auto odd = std::ssize(file.sample) - named;
    return named >= odd && named >= 3 * (odd - opening) && !hasKeyLines(file);
}

bool isPlainList(Source& file) {
    std::vector<Warning> skipped;
    skipTitle(file.text, skipped);
    return skipped.empty() && !isInColumns(file);
}

Loaded readNames(Source& file) {
    const DeckInfo info = file.infoFor(Format::Names);
    if (!isInColumns(file))
        return {Deck(info, readList(file)), Format::Names};
    file.unkept = "its other columns";
    return {Deck(info, NameTree(table::namesIn(file.sheet(), file.warnings))), Format::Names};
}

Written writeNames(const Deck& deck, First) {
    const NameTree& names = deck.names();
    Fitter fitter(Unfit::Controls);
    std::string bytes;
    for (const std::string& name : names.preorder())
        bytes.append(fitter.fitTrimmed(name, maxLineCharacters)) += '\n';
    Written written{std::move(bytes), fitter.notes()};
    if (names.size() == 0)
        written.notes.emplace_back("there are no names, so the file is empty and can't be read");
    return written;
}

} // namespace twenty
