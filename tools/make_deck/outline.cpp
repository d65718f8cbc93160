#include "outline.hpp"

#include <utility>

namespace twenty {
namespace {

constexpr std::size_t indentPerLevel = 2;

// What a line passes down to those beneath it.
struct Inherited {
    Judgements judgements;
    const SizeClass* sizeClass = nullptr;
    Description description = {};
    std::optional<std::size_t> thing = {};
};

// Returns the entry's own size, if it gives one.
const SizeClass* judge(const Entry& entry, const DeckVocabulary& vocabulary, Judgements& judgements,
                       Faults& faults) {
    const SizeClass* size = nullptr;
    Judgements own(judgements.size());
    const auto take = [&](const SourceLine& line, const std::string& word) {
        if (word.starts_with('@')) {
            size = &vocabulary.giveSize(line, word, judgements);
            return;
        }
        const auto [question, grade] = vocabulary.trait(line, word);
        if (std::exchange(own[question], grade).value_or(grade) != grade)
            line.refuse("'" + word + "' goes against another trait of this line");
    };
    for (const SourceLine& line : entry) {
        const std::size_t start = &line == &entry.front() ? line.text.rfind(':') + 1 : 1;
        if (start > 0 && !line.text.starts_with('='))
            for (const std::string& word : partsOf(line.text.substr(start), ' '))
                faults.attempt([&] { take(line, word); });
    }
    for (TextId question = 0; question < own.size(); ++question)
        if (own[question])
            judgements[question] = own[question];
    return size;
}

// Lays `entry` over what came from above, and tells `item` what was its own.
void refine(Inherited& state, OutlineItem& item, const Entry& entry,
            const DeckVocabulary& vocabulary, Faults& faults) {
    item.own = descriptionOf(entry, faults);
    item.ownClauses = markedText(entry, '=', "|");
    if (const SizeClass* const size = judge(entry, vocabulary, state.judgements, faults)) {
        state.sizeClass = size;
        state.description.refine(readClauses(size->clauses));
        item.ownClauses = size->clauses + '|' + item.ownClauses;
    }
    state.description.refine(item.own);
}

void readName(OutlineItem& item) {
    const SourceLine& line = item.line;
    const std::size_t colon = line.text.rfind(':');
    if (colon == std::string::npos || colon == 0)
        line.refuse("expected a name and a colon");
    const std::string head = line.text.substr(0, colon);
    if (head.starts_with('[') != head.ends_with(']'))
        line.refuse("a group's name needs both its brackets");
    if (head.starts_with('['))
        return;
    const auto [allNames, familiarity, picture] = headingOf(line, head, "familiarity");
    const std::vector<std::string> names = partsOf(allNames, ';');
    if (names.empty())
        line.refuse("expected a name");
    item.name = names.front();
    item.profile = {{names.begin() + 1, names.end()}, picture, familiarity};
}

} // namespace

void readOutline(const SourceFile& file, const DeckVocabulary& vocabulary,
                 std::vector<OutlineItem>& items, Faults& faults) {
    std::vector<Inherited> above{{Judgements(vocabulary.questions().size())}};
    for (const Entry& entry : entriesOf(file, "+=", faults)) {
        OutlineItem item{entry.front(), entry.front().indent / indentPerLevel};
        if (item.line.indent % indentPerLevel != 0 || item.depth >= above.size())
            faults.add(item.line, "a line must be indented two spaces more than its group");
        item.depth = std::min(item.depth, above.size() - 1);
        above.resize(item.depth + 1);

        Inherited state = above.back();
        faults.attempt([&] { readName(item); });
        refine(state, item, entry, vocabulary, faults);
        item.grades = vocabulary.completed(state.judgements);
        item.sizeClass = state.sizeClass;
        item.description = state.description;
        item.beneath = state.thing;
        if (item.isThing())
            state.thing = items.size();
        items.push_back(std::move(item));
        above.push_back(std::move(state));
    }
}

} // namespace twenty
