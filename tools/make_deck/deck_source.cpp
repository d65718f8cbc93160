#include "deck_source.hpp"

#include <iterator>
#include <set>

#include "checks.hpp"
#include "kinds.hpp"
#include "knowledge/splitting.hpp"

namespace twenty {
namespace {

// In order of name, but with general.txt first.
std::vector<SourceFile> readSourceFiles(const std::filesystem::path& folder) {
    std::set<std::pair<bool, std::filesystem::path>> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.path().extension() == ".txt")
            paths.emplace(entry.path().stem() != "general", entry.path());
    std::vector<SourceFile> files;
    files.reserve(paths.size());
    for (const auto& [isLater, path] : paths)
        files.push_back(readSourceFile(path));
    return files;
}

} // namespace

DeckSource readDeckSource(const std::filesystem::path& folder) {
    return {readSourceFiles(folder / "questions"), readSourceFile(folder / "rules.txt"),
            readSourceFiles(folder / "things"), readSourceFile(folder / "sorting.txt")};
}

CheckedSource::CheckedSource(const DeckSource& source)
    : vocabulary(source.questions, source.rules, faults) {
    const SourceQuestions& questions = vocabulary.questions();
    for (const SourceFile& outline : source.outlines)
        readOutline(outline, vocabulary, items, faults);
    for (const Entry& entry : entriesOf(source.sorting, "+", faults)) {
        faults.attempt([&] {
            const auto inWords = [&](const std::string& keys) {
                return questions.inWords(questions.scopeOf(entry.front(), keys));
            };
            const auto [scope, keys] = entry.front().around(":", "a scope and a colon");
            sortingRanks.push_back(
                {inWords(scope), inWords(keys + ' ' + markedText(entry, '+', " ")).anyOf});
        });
    }
    giveKinds(items, questions);
    checkNames(items, faults);
    checkDescriptions(items, vocabulary, faults);
    checkDifferences(items, questions, faults);
}

Deck deckFromSource(DeckInfo info, const CheckedSource& source) {
    source.faults.raise();
    Facts facts;
    for (const SourceQuestion& question : source.vocabulary.questions()) {
        const TextId id = facts.addQuestion(question.text);
        facts.setTrust(id, question.trust);
        facts.setQuestionProfile(id, question.profile);
    }
    for (const OutlineItem& item : source.items) {
        if (!item.isThing())
            continue;
        const TextId thing = facts.addThing(item.name);
        facts.setProfile(thing, item.profile);
        std::vector<Fact> row(item.grades.size());
        for (TextId question = 0; question < row.size(); ++question)
            row[question] = {question, votesFor(item.grades[question])};
        facts.setVotes(thing, std::move(row));
    }
    Tree tree = treeFromFacts(facts);
    return Deck(std::move(info), std::move(tree), std::move(facts));
}

} // namespace twenty
