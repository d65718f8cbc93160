#include <algorithm>

#include "formats/format_table.hpp"
#include "formats/preorder.hpp"
#include "knowledge/grade.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

template <class Test>
bool anyThing(const Facts& facts, Test test) {
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        if (test(thing))
            return true;
    return false;
}

bool countsGames(const Facts& facts) {
    return anyThing(facts, [&](TextId thing) { return facts.plays(thing) > 0; });
}

bool countsReplies(const Facts& facts) {
    return anyThing(facts, [&](TextId thing) {
        return std::ranges::any_of(facts.abridged(thing).listed, [](const Fact& fact) {
            const auto grade = gradeOf(fact.votes);
            return grade && votesFor(*grade) != fact.votes;
        });
    });
}

bool holdsKindsOrScopes(const Facts& facts) {
    for (TextId question = 0; question < facts.questions().size(); ++question)
        if (facts.questionProfile(question) != QuestionProfile{})
            return true;
    return anyThing(facts, [&](TextId thing) { return !facts.profile(thing).kinds.empty(); });
}

std::vector<std::string> lostBesideTree(const Facts& facts) {
    std::vector<std::string> lost;
    if (!facts.empty())
        lost.push_back(counted(facts.size(), "fact"));
    else if (countsGames(facts))
        lost.emplace_back("the facts on how often each thing was played");
    if (anyThing(facts, [&](TextId thing) { return facts.profile(thing) != ThingProfile{}; }))
        lost.emplace_back("the things' other names, pictures and familiarity");
    return lost;
}

std::vector<std::string> lostBesideGrades(const Deck& deck) {
    const Facts& facts = deck.facts();
    TextTable things;
    inPreorder(deck.tree(), First::Yes, [&](bool isQuestion, std::string_view text) {
        if (!isQuestion)
            things.add(text);
    });
    std::vector<std::string> lost;
    if (const std::size_t answers = deck.tree().size() / 2 + 1; answers > things.size())
        lost.push_back("the shape of the tree, whose " + counted(answers, "answer") + " become " +
                       counted(things.size(), "row"));
    else if (answers > 2 && deck.info().format != Format::Table)
        lost.emplace_back("the shape of the tree");
    if (countsGames(facts) || countsReplies(facts))
        lost.emplace_back("the counts of games and replies");
    if (anyThing(facts, [&](TextId thing) {
            return !things.find(facts.things().text(thing)) && !facts.about(thing).empty();
        }))
        lost.emplace_back("the facts on things that have left the tree");
    return lost;
}

} // namespace

std::string leftBehind(const Deck& deck, Holds holds) {
    if (holds == Holds::Everything)
        return {};
    const bool isTable = holds == Holds::Grades;
    auto lost = isTable ? lostBesideGrades(deck) : lostBesideTree(deck.facts());
    if (holdsKindsOrScopes(deck.facts()))
        lost.emplace_back("what each thing is a kind of and whom each question suits");
    if (lost.empty())
        return {};
    std::string note = isTable ? "a table holds only the nearest grades, and leaves behind "
                               : "this format holds only the tree, and leaves behind ";
    for (const std::string& part : lost)
        note += (&part == lost.data() ? "" : ", and ") + part;
    return note + "; save as .deck to keep everything";
}

} // namespace twenty
