#include "app/decks/table_preview.hpp"

#include <algorithm>

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostListed = 8;
constexpr std::size_t mostChoices = 12;
constexpr std::size_t longestListed = 60;

// `textAt(index)` gives each of `count` texts.
template <class TextAt>
std::string listed(std::size_t count, TextAt textAt) {
    std::string list;
    for (std::size_t at = 0; at < std::min(count, mostListed); ++at)
        list.append(at == 0 ? "" : " · ").append(shortened(textAt(at), longestListed));
    return count > mostListed ? filledIn("$1 · and $2 more", {list, withCommas(count - mostListed)})
                              : list;
}

// The tree's own questions, which ask for alike things by name, come after the table's.
std::size_t questionsOfTable(const Facts& facts) {
    TextId count = 0;
    while (count < facts.questions().size() && facts.trust(count) > 0)
        ++count;
    return count;
}

// The first thing's first answers, which show how the marks were read.
std::string exampleOf(const Facts& facts) {
    std::string example;
    const auto known = facts.about(0);
    for (const Fact& fact : known.first(std::min<std::size_t>(known.size(), 3))) {
        const std::optional<bool> lean = leanOf(fact.votes);
        example += example.empty() ? "" : " · ";
        example += filledIn(!lean   ? "$1 Sometimes"
                            : *lean ? "$1 Yes"
                                    : "$1 No",
                            {shortened(facts.questions().text(fact.question), longestListed)});
    }
    return example;
}

} // namespace

void TablePreview::offer(const std::vector<TableColumn>& columns) {
    choices.clear();
    for (const TableColumn& column : columns) {
        const bool isChosen = column.use == TableColumn::Use::Things;
        if (isChosen)
            chosen = column.place;
        if (isChosen || (column.couldBeThings && choices.size() < mostChoices))
            choices.push_back(column);
    }
}

void TablePreview::describe(const Loaded& loaded) {
    offer(loaded.columns);
    const Facts& facts = loaded.deck.facts();
    const auto add = [&](std::size_t count, std::string_view noun, const TextTable& texts) {
        parts.push_back({counted(count, noun), listed(count, [&](std::size_t at) {
                             return texts.text(static_cast<TextId>(at));
                         })});
    };
    add(facts.things().size(), "thing", facts.things());
    add(questionsOfTable(facts), "question", facts.questions());
    if (const std::string example = exampleOf(facts); !example.empty())
        parts.push_back(
            {filledIn("For example, $1", {shortened(facts.things().text(0), longestListed)}),
             example});
    std::vector<std::string> leftOut;
    for (const TableColumn& column : loaded.columns)
        if (column.use == TableColumn::Use::LeftOut)
            leftOut.push_back(column.heading.empty() ? column.place : column.heading);
    if (!leftOut.empty())
        parts.push_back({filledIn("$1 left out", {counted(leftOut.size(), "column")}),
                         listed(leftOut.size(), [&](std::size_t at) { return leftOut[at]; })});
}

} // namespace twenty
