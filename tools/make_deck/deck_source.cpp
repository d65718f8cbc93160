#include "deck_source.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>
#include <set>
#include <utility>

#include "knowledge/splitting.hpp"
#include "language/articles.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// In grades: a yes against a no, or two of either against a sometimes.
constexpr int leastDistance = 4;

// "a pickup" and "the pickup" are one name, but "Turkey" is not "a turkey". A deck tells its things
// apart by more than case, though.
void checkNames(const std::vector<OutlinedThing>& things) {
    std::map<std::string, const OutlinedThing*> ownerOfKey;
    const auto claim = [&](const OutlinedThing& thing, const std::string& name) {
        const std::string_view bare = afterArticle(name);
        const char* const kind = bare[0] >= 'A' && bare[0] <= 'Z' ? "proper " : "common ";
        for (const std::string& key : {"whole " + matchKey(name), kind + matchKey(bare)})
            if (const auto* owner = ownerOfKey.emplace(key, &thing).first->second; owner != &thing)
                thing.line.refuse("'" + name + "' is there already, at " + owner->line.where);
    };
    for (const OutlinedThing& thing : things) {
        claim(thing, thing.name);
        for (const std::string& name : thing.profile.otherNames)
            claim(thing, name);
    }
}

bool areAlike(const std::vector<Grade>& one, const std::vector<Grade>& other) {
    int distance = 0;
    for (std::size_t question = 0; question < one.size() && distance < leastDistance; ++question) {
        const int gap =
            std::abs(static_cast<int>(one[question]) - static_cast<int>(other[question]));
        distance += gap > 1 ? gap : 0;
    }
    return distance < leastDistance;
}

void checkDifferences(const std::vector<OutlinedThing>& things) {
    for (auto thing = things.begin(); thing != things.end(); ++thing)
        for (auto other = things.begin(); other != thing; ++other)
            if (areAlike(thing->grades, other->grades))
                thing->line.refuse("'" + thing->name + "' is too like '" + other->name + "', at " +
                                   other->line.where);
}

} // namespace

DeckSource readDeckSource(const std::filesystem::path& folder) {
    DeckSource source{
        readSourceFile(folder / "questions.txt"), readSourceFile(folder / "rules.txt"), {}};
    std::set<std::filesystem::path> paths;
    for (const auto& entry : std::filesystem::directory_iterator(folder / "things"))
        if (entry.path().extension() == ".txt")
            paths.insert(entry.path());
    std::ranges::transform(paths, std::back_inserter(source.outlines), readSourceFile);
    return source;
}

std::vector<OutlinedThing> thingsOf(const DeckSource& source, Facts& facts) {
    const DeckVocabulary vocabulary(source.questions, source.rules, facts);
    std::vector<OutlinedThing> things;
    for (const SourceFile& outline : source.outlines)
        std::ranges::move(readOutline(outline, vocabulary), std::back_inserter(things));
    checkNames(things);
    checkDifferences(things);
    return things;
}

Deck deckFromSource(DeckInfo info, const DeckSource& source) {
    Facts facts;
    for (OutlinedThing& outlined : thingsOf(source, facts)) {
        const TextId thing = facts.addThing(outlined.name);
        facts.setProfile(thing, std::move(outlined.profile));
        std::vector<Fact> row(outlined.grades.size());
        for (TextId question = 0; question < row.size(); ++question)
            row[question] = {question, votesFor(outlined.grades[question])};
        facts.setVotes(thing, std::move(row));
    }
    Tree tree = treeFromFacts(facts);
    return Deck(std::move(info), std::move(tree), std::move(facts));
}

} // namespace twenty
