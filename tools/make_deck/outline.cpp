#include "outline.hpp"

#include <utility>

namespace twenty {
namespace {

constexpr std::size_t indentPerLevel = 2;

// What a line passes down to those beneath it.
struct Inherited {
    Judgements judgements;
    bool hasSize = false;
    std::string kind = {};
};

// A line with its `+` lines.
using Entry = std::vector<SourceLine>;

std::vector<Entry> entriesOf(const SourceFile& file) {
    std::vector<Entry> entries;
    for (SourceLine& line : linesOf(file)) {
        if (!line.text.starts_with("+ "))
            entries.emplace_back();
        else if (entries.empty())
            line.refuse("there is no line above to continue");
        entries.back().push_back(std::move(line));
    }
    return entries;
}

void judge(const Entry& entry, const DeckVocabulary& vocabulary, Inherited& state) {
    Judgements own(state.judgements.size());
    for (const SourceLine& line : entry) {
        const std::size_t start = &line == &entry.front() ? line.text.find(':') + 1 : 1;
        for (const std::string& word : partsOf(line.text.substr(start), ' ')) {
            if (word.starts_with('@')) {
                vocabulary.giveSize(line, word, state.judgements);
                state.hasSize = true;
                continue;
            }
            const auto [question, grade] = vocabulary.trait(line, word);
            if (std::exchange(own[question], grade).value_or(grade) != grade)
                line.refuse("'" + word + "' goes against another trait of this line");
        }
    }
    for (TextId question = 0; question < own.size(); ++question)
        if (own[question])
            state.judgements[question] = own[question];
}

OutlinedThing thingOf(const SourceLine& line, const std::string& head, const Inherited& state,
                      const DeckVocabulary& vocabulary) {
    const auto [allNames, familiarity, picture] = headingOf(line, head, "familiarity");
    const std::vector<std::string> names = partsOf(allNames, ';');
    if (names.empty())
        line.refuse("expected a name");
    if (vocabulary.hasSizes() && !state.hasSize)
        line.refuse("'" + names.front() + "' has no size");
    return {line,
            names.front(),
            {{names.begin() + 1, names.end()}, picture, familiarity},
            state.kind,
            vocabulary.completed(line, state.judgements)};
}

} // namespace

std::vector<OutlinedThing> readOutline(const SourceFile& file, const DeckVocabulary& vocabulary) {
    std::vector<OutlinedThing> things;
    std::vector<Inherited> above{{Judgements(vocabulary.questionCount())}};
    for (const Entry& entry : entriesOf(file)) {
        const SourceLine& line = entry.front();
        const std::size_t level = line.indent / indentPerLevel;
        if (line.indent % indentPerLevel != 0 || level >= above.size())
            line.refuse("a line must be indented two spaces more than its group");
        above.resize(level + 1);

        const std::string head = line.around(":", "a name and a colon").first;
        if (head.starts_with('[') != head.ends_with(']'))
            line.refuse("a group's name needs both its brackets");
        Inherited state = above.back();
        judge(entry, vocabulary, state);
        if (!head.starts_with('['))
            state.kind = things.emplace_back(thingOf(line, head, state, vocabulary)).name;
        above.push_back(std::move(state));
    }
    return things;
}

} // namespace twenty
