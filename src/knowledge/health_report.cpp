#include <algorithm>

#include "knowledge/branches.hpp"
#include "knowledge/deck_kind.hpp"
#include "knowledge/health.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostBars = 24;
constexpr std::size_t longestBar = 40;
constexpr std::size_t longestText = 200;

std::string alignedRight(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string counts(const Deck& deck, const Health& health) {
    const Depths& depths = health.depths;
    if (deck.holdsNames())
        return "Names: " + withCommas(health.things) +
               "\nMost guesses: " + withCommas(depths.height) +
               "\nMean guesses: " + twoDecimals(depths.mean) + '\n';
    return "Nodes: " + withCommas(health.nodes) + "\nAnswers: " + withCommas(depths.answers) +
           "\nDistinct things: " + withCommas(health.things) +
           "\nDistinct questions: " + withCommas(health.questions) +
           "\nHeight: " + counted(depths.height, "question") +
           "\nMean depth: " + twoDecimals(depths.mean) + '\n';
}

std::string chart(const Depths& depths) {
    const std::vector<DepthBar> bars = histogram(depths, mostBars);
    std::size_t labelWidth = 0;
    std::size_t tallest = 1;
    for (const DepthBar& bar : bars) {
        labelWidth = std::max(labelWidth, bar.label().size());
        tallest = std::max(tallest, bar.answers);
    }
    std::string text;
    for (const DepthBar& bar : bars) {
        text += alignedRight(bar.label(), labelWidth + 2) +
                alignedRight(withCommas(bar.answers), withCommas(tallest).size() + 2);
        if (bar.answers > 0)
            text += "  " + std::string((bar.answers * longestBar + tallest - 1) / tallest, '#');
        text += '\n';
    }
    return text;
}

template <class Entry, class Describe>
std::string list(const std::string& title, const std::vector<Entry>& entries, std::size_t most,
                 Describe describe) {
    std::string text = '\n' + title + ": " + withCommas(entries.size()) + '\n';
    for (std::size_t i = 0; i < std::min(most, entries.size()); ++i)
        text += "  " + describe(entries[i]) + '\n';
    if (entries.size() > most)
        text += "  and " + withCommas(entries.size() - most) + " more\n";
    return text;
}

} // namespace

std::string healthReport(const Deck& deck, const Health& health, std::size_t mostListed) {
    std::string report = counts(deck, health);
    report += filledIn("\n$1:\n", {kindOf(deck).entriesByDepth});
    report += chart(health.depths);
    if (deck.holdsNames())
        return report;

    // A control character in a file must not reach a terminal.
    const auto shown = [&](NodeId id) {
        return shortened(typedLine(deck.tree().text(id)), longestText);
    };
    report += list("Repeated things", health.repeatedThings, mostListed, [&](const auto& places) {
        return shown(places.front()) + " (" + counted(places.size(), "place") + ')';
    });
    report += list("Questions asked twice on one path", health.askedTwice, mostListed,
                   [&](const AskedTwice& twice) { return shown(twice.again); });
    report += list("Questions with no ?", health.withoutQuestionMark, mostListed, shown);
    return report;
}

} // namespace twenty
