#include "app/tree/thing_facts.hpp"

#include "editing/fact_steps.hpp"
#include "language/phrases.hpp"
#include "language/query.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

// For each node, how many places of the thing at `answer` it is or leads to.
std::vector<std::int32_t> placesBeneath(const TreeIndex& index, NodeId answer) {
    std::vector<std::int32_t> counts(index.branches().idLimit());
    for (const NodeId place : index.placesOf(answer))
        counts[place] = 1;
    for (std::size_t order = index.nodes().size(); order-- > 1;)
        counts[index.parent(index.nodes()[order])] += counts[index.nodes()[order]];
    return counts;
}

} // namespace

std::optional<bool> ThingFact::answer() const {
    return leanOf(said != Votes{} ? said : places);
}

std::string ThingFact::source() const {
    if (said == Votes{} && places.yes > 0 && places.no > 0)
        return "Yes in " + counted(places.yes, "place") + ", no in " + withCommas(places.no);
    if (said == Votes{})
        return isKnown() ? "From its place in the tree" : "Not known";
    const double share = said.yes / (static_cast<double>(said.yes) + said.no);
    std::string text = withCommas(static_cast<std::size_t>(share * 100 + 0.499)) + "% say yes";
    if (answer() && (*answer() ? places.no : places.yes) > 0)
        text += *answer() ? ", but the tree says no" : ", but the tree says yes";
    return text;
}

std::vector<ThingFact> factsAbout(const TreeIndex& index, NodeId answer, std::string_view filter) {
    const Tree& tree = index.deck().tree();
    TextTable questions;
    std::vector<ThingFact> all;
    const auto rowOf = [&](std::string_view question) -> ThingFact& {
        const TextId row = questions.add(question);
        if (row == all.size())
            all.push_back({questions.text(row)});
        return all[row];
    };

    for (const NodeId id : index.trail(answer, index.depth(answer)))
        rowOf(tree.text(index.parent(id)));
    const std::vector<std::int32_t> beneath = placesBeneath(index, answer);
    for (const NodeId id : index.nodes().subspan(1)) {
        if (beneath[id] > 0) {
            Votes& places = rowOf(tree.text(index.parent(id))).places;
            (index.isFirst(id) ? places.yes : places.no) += beneath[id];
        }
    }

    const Facts& facts = index.deck().facts();
    if (const auto thing = facts.things().find(tree.text(answer)))
        for (const Fact& fact : facts.about(*thing))
            rowOf(facts.questions().text(fact.question)).said = fact.votes;
    std::vector<bool> listed(facts.questions().size());
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        for (const Fact& fact : facts.about(thing)) {
            if (!listed[fact.question])
                rowOf(facts.questions().text(fact.question));
            listed[fact.question] = true;
        }
    }
    for (const NodeId id : index.nodes())
        if (tree.isQuestion(id))
            rowOf(tree.text(id));

    if (const Query query(filter); !query.isBlank())
        std::erase_if(all, [&](const ThingFact& row) { return !query.fit(wordKey(row.question)); });
    return all;
}

} // namespace twenty
