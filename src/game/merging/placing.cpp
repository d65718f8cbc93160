#include "game/merging/placing.hpp"

#include <ranges>

#include "game/editing/fact_steps.hpp"
#include "game/wording.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// What the teacher said of the thing: on the way to it, or else in the facts.
std::optional<bool> replyTo(const Facts& facts, const Changes::Lesson& taught,
                            std::string_view question) {
    const std::string key = matchKey(question);
    for (const Said& said : std::views::reverse(taught.replies))
        if (matchKey(said.question) == key)
            return said.yes;
    return leanOf(facts.votes(taught.thing, question));
}

// The question, not among `asked`, on which `other` most firmly goes against the teacher.
std::optional<Said> firmestDifference(const Facts& facts, const Changes::Lesson& taught,
                                      std::string_view other, const TextTable& asked) {
    const auto thing = facts.things().find(taught.thing);
    std::optional<Said> best;
    std::int32_t firmest = 0;
    for (const Fact& fact : thing ? facts.about(*thing) : std::span<const Fact>()) {
        const std::string& question = facts.questions().text(fact.question);
        const std::optional<bool> yes = replyTo(facts, taught, question);
        const Votes theirs = facts.votes(other, question);
        const std::int32_t against = yes == true ? theirs.no - theirs.yes : theirs.yes - theirs.no;
        if (yes && against > firmest && !asked.find(question)) {
            firmest = against;
            best = {question, *yes};
        }
    }
    return best;
}

Said tellFrom(const Facts& facts, const Changes::Lesson& taught, std::string_view other,
              const TextTable& asked) {
    const Said& own = taught.distinction;
    const bool isFresh = !own.question.empty() && !asked.find(own.question);
    const std::optional<bool> theirs = leanOf(facts.votes(other, own.question));
    // What is true of a new thing and was worth typing is seldom true of others.
    if (isFresh && (matchKey(other) == matchKey(taught.rival) || theirs.value_or(false) != own.yes))
        return own;
    return firmestDifference(facts, taught, other, asked)
        .value_or(Said{filledIn("Is it $1?", {taught.thing}), true});
}

} // namespace

std::optional<Graft> placeLesson(const Deck& deck, const Changes::Lesson& taught) {
    const Tree& tree = deck.tree();
    const Facts& facts = deck.facts();
    const std::optional<Path> toRival = findNode(tree, tree.root(), [&](NodeId id) {
        return !tree.isQuestion(id) && trimmed(tree.text(id)) == taught.rival;
    });
    bool isRivalBeneath = toRival.has_value();
    Path path;
    TextTable asked;
    NodeId id = tree.root();
    for (; tree.isQuestion(id); id = tree.child(id, path.back())) {
        const bool asRival = isRivalBeneath
                                 ? (*toRival)[path.size()]
                                 : leanOf(facts.votes(taught.rival, tree.text(id))).value_or(false);
        path.push_back(replyTo(facts, taught, tree.text(id)).value_or(asRival));
        isRivalBeneath = isRivalBeneath && path.back() == asRival;
        asked.add(tree.text(id));
    }
    if (matchKey(tree.text(id)) == matchKey(taught.thing))
        return std::nullopt;
    const Said said = tellFrom(facts, taught, tree.text(id), asked);
    return lesson(placeAt(tree, std::move(path)), taught.thing, said.question, said.yes);
}

} // namespace twenty
