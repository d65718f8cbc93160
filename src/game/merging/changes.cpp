#include "game/merging/changes.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "game/editing/fact_steps.hpp"
#include "game/editing/tree_index.hpp"
#include "game/merging/counterparts.hpp"

namespace twenty {
namespace {

class Comparison {
public:
    Comparison(const Deck& origin, const Deck& copy)
        : origin_(origin.facts()), facts_(copy.facts()), tree_(copy.tree()), index_(copy),
          pairs_(origin_, facts_) {}

    Changes run() {
        findRewordings(false);
        findRewordings(true);
        findRemovals();
        for (TextId thing = 0; thing < facts_.things().size(); ++thing)
            findVotes(thing);
        findLessons();
        return std::move(changes_);
    }

private:
    std::string textOf(NodeId id) const { return std::string(trimmed(tree_.text(id))); }

    void findRewordings(bool ofQuestions) {
        const TextTable& texts = ofQuestions ? facts_.questions() : facts_.things();
        const TextTable& oldTexts = ofQuestions ? origin_.questions() : origin_.things();
        const auto& pairs = ofQuestions ? pairs_.questions : pairs_.things;

        // The facts keep their first spelling, so a change of case shows only in the tree.
        std::map<TextId, std::string> respelled;
        for (const NodeId id : index_.nodes())
            if (tree_.isQuestion(id) == ofQuestions)
                if (const auto text = texts.find(tree_.text(id));
                    text && texts.text(*text) != textOf(id))
                    respelled.emplace(*text, textOf(id));
        for (TextId id = 0; id < texts.size(); ++id) {
            const std::string& text = respelled.contains(id) ? respelled[id] : texts.text(id);
            if (pairs[id] && oldTexts.text(*pairs[id]) != text)
                changes_.rewordings.push_back({oldTexts.text(*pairs[id]), text, ofQuestions,
                                               ofQuestions ? factsOn(id) : std::vector<Tally>{}});
        }
    }

    std::vector<Tally> factsOn(TextId question) const {
        std::vector<Tally> tallies;
        for (TextId thing = 0; thing < facts_.things().size(); ++thing)
            if (pairs_.things[thing] && facts_.votesAt(thing, question) != Votes{})
                tallies.push_back(
                    {facts_.things().text(thing),
                     0,
                     {{facts_.questions().text(question), inherited(thing, question)}}});
        return tallies;
    }

    void findRemovals() {
        for (TextId thing = 0; thing < pairs_.isThingGone.size(); ++thing)
            if (pairs_.isThingGone[thing])
                changes_.removedThings.push_back(origin_.things().text(thing));
        for (TextId question = 0; question < pairs_.isQuestionGone.size(); ++question)
            if (pairs_.isQuestionGone[question])
                changes_.removedQuestions.push_back(origin_.questions().text(question));
    }

    // A thing that was removed and then taught again has none of its old facts.
    bool isInherited(TextId thing) const {
        const auto old = pairs_.things[thing];
        return old && 2 * facts_.about(thing).size() >= origin_.about(*old).size();
    }

    Votes inherited(TextId thing, TextId question) const {
        return isInherited(thing) && pairs_.questions[question]
                   ? origin_.votesAt(*pairs_.things[thing], *pairs_.questions[question])
                   : Votes{};
    }

    // Replies only ever add votes. It takes a correction or a swap to leave none on the other side.
    void findVotes(TextId thing) {
        const std::int32_t oldPlays = isInherited(thing) ? origin_.plays(*pairs_.things[thing]) : 0;
        Tally tally{facts_.things().text(thing), facts_.plays(thing) - oldPlays, {}};
        for (const auto& [question, votes] : facts_.about(thing)) {
            const Votes old = inherited(thing, question);
            const std::string& text = facts_.questions().text(question);
            if (votes != old)
                tally.changes.push_back({text, {votes.yes - old.yes, votes.no - old.no}});
            if ((votes.no == 0 && old.no > 0) || (votes.yes == 0 && old.yes > 0))
                changes_.corrections.push_back({tally.thing, {text, votes.no == 0}});
        }
        if (tally.plays != 0 || !tally.changes.empty())
            changes_.tallies.push_back(std::move(tally));
    }

    std::vector<Said> repliesTo(NodeId leaf) const {
        std::vector<Said> replies;
        for (const NodeId id : index_.trail(leaf, index_.depth(leaf)))
            replies.push_back({textOf(index_.parent(id)), index_.isFirst(id)});
        return replies;
    }

    std::optional<TextId> inheritedThingAt(NodeId leaf) const {
        const auto thing = facts_.things().find(tree_.text(leaf));
        return thing && isInherited(*thing) ? thing : std::nullopt;
    }

    // Of an inherited thing's places, the one that it came with is that which its facts best fit.
    std::vector<bool> inheritedLeaves() const {
        std::map<TextId, std::vector<NodeId>> places;
        for (const NodeId id : index_.nodes())
            if (const auto thing = tree_.isQuestion(id) ? std::nullopt : inheritedThingAt(id))
                places[*thing].push_back(id);
        const auto misfits = [&](NodeId leaf) {
            return std::ranges::count_if(repliesTo(leaf), [&](const Said& reply) {
                const Votes votes = facts_.votes(tree_.text(leaf), reply.question);
                return leanOf(votes) == !reply.yes;
            });
        };
        std::vector<bool> isInheritedLeaf(tree_.idLimit());
        for (const auto& [thing, leaves] : places)
            isInheritedLeaf[leaves.size() == 1 ? leaves[0]
                                               : std::ranges::min(leaves, {}, misfits)] = true;
        return isInheritedLeaf;
    }

    // Each branch is spoken for by one leaf, an inherited one if it has any. At each fork, the
    // other branch's leaf was then taught against that one, unless it too was inherited.
    void findLessons() {
        const std::vector<bool> isOld = inheritedLeaves();
        std::vector<NodeId> leafFor(tree_.idLimit());
        for (std::size_t order = index_.nodes().size(); order-- > 0;) {
            const NodeId id = index_.nodes()[order];
            leafFor[id] = !tree_.isQuestion(id)
                              ? id
                              : leafFor[tree_.child(id, isOld[leafFor[tree_.child(id, true)]])];
        }
        const auto add = [&](NodeId leaf, std::string rival, Said distinction) {
            if (!isOld[leaf])
                changes_.lessons.push_back({textOf(leaf), !inheritedThingAt(leaf), std::move(rival),
                                            std::move(distinction), repliesTo(leaf)});
        };
        add(leafFor[tree_.root()], {}, {});
        for (const NodeId id : index_.nodes()) {
            if (!tree_.isQuestion(id))
                continue;
            const bool yes = leafFor[tree_.child(id, true)] != leafFor[id];
            add(leafFor[tree_.child(id, yes)], textOf(leafFor[id]), {textOf(id), yes});
        }
    }

    const Facts& origin_;
    const Facts& facts_;
    const Tree& tree_;
    const TreeIndex index_;
    const Counterparts pairs_;
    Changes changes_;
};

} // namespace

Changes changesSince(const Deck& origin, const Deck& copy) {
    return Comparison(origin, copy).run();
}

} // namespace twenty
