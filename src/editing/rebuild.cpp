#include "editing/rebuild.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include "editing/draft.hpp"
#include "knowledge/branches.hpp"
#include "knowledge/naming.hpp"
#include "knowledge/placing.hpp"
#include "knowledge/splitting.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

// A grade was made into a path, so it takes this share of the votes to go clearly against one.
constexpr double clearShareOfGrade = 0.6;

// As in Smart mode, a thing's many places cannot outvote a correction.
constexpr std::int32_t mostPathVotes = 3 * wholeVote;

Votes oneVote(bool yes, std::int32_t weight) {
    return yes ? Votes{.yes = weight} : Votes{.no = weight};
}

bool isClearlyAgainst(const Facts& facts, TextId thing, TextId question, bool yes) {
    const Votes votes = facts.votesAt(thing, question);
    const double share = facts.trust(question) > 0 ? clearShareOfGrade : 0.5;
    return (yes ? votes.no : votes.yes) > share * (double{0} + votes.yes + votes.no);
}

// A tree with each node's parent and place in preorder, and its text's id in `facts`.
class IndexedTree {
public:
    IndexedTree(const Deck& deck, Facts& facts) : tree_(&deck.tree()), nodes_(tree_->idLimit()) {
        std::uint32_t order = 0;
        walk(Branches(deck), [&](const Visited& node) {
            const bool asks = tree_->isQuestion(node.id);
            const std::string_view text = tree_->text(node.id);
            nodes_[node.id] = {Link{node.parent, node.first}, order++,
                               asks ? facts.addQuestion(text) : facts.addThing(text)};
            if (!asks)
                answers_.push_back(node.id);
        });
    }

    const std::vector<NodeId>& answers() const { return answers_; }
    TextId textId(NodeId id) const { return nodes_[id].text; }

    // Calls `visit(question, yes)` for each reply above `id`, the nearest first.
    template <class Visit>
    void forEachReply(NodeId id, Visit visit) const {
        for (Link link = nodes_[id].link; link.parent != noNode; link = nodes_[link.parent].link)
            visit(textId(link.parent), link.yes);
    }

    void addVotesTo(Facts& facts, std::int32_t weight) const {
        std::vector<std::pair<TextId, bool>> replies;
        for (const NodeId answer : answers_) {
            replies.clear();
            forEachReply(answer,
                         [&](TextId question, bool yes) { replies.emplace_back(question, yes); });
            // Ids mostly rise from the root down, and facts come and go quickest at the end.
            if (weight > 0)
                std::ranges::reverse(replies);
            for (const auto& [question, yes] : replies)
                facts.addVotes(textId(answer), question, oneVote(yes, weight));
        }
    }

    // Needs an `answer` beneath `question`.
    bool isOnYesSide(NodeId answer, NodeId question) const {
        return nodes_[answer].order < nodes_[tree_->child(question, false)].order;
    }

    // The question at which the paths to some different answers first part.
    NodeId parting(const std::vector<NodeId>& answers) const {
        const auto [first, last] =
            std::ranges::minmax(answers, {}, [&](NodeId id) { return nodes_[id].order; });
        NodeId id = tree_->root();
        while (isOnYesSide(first, id) == isOnYesSide(last, id))
            id = tree_->child(id, isOnYesSide(first, id));
        return id;
    }

private:
    struct Node {
        Link link;
        std::uint32_t order = 0;
        TextId text = 0;
    };

    const Tree* tree_;
    std::vector<Node> nodes_;
    std::vector<NodeId> answers_;
};

// Each thing has a home: one of its places in the old tree. Some old question tells any group of
// things apart by their homes. If that has been asked already, a new one names a few of them.
class Rebuilder {
public:
    explicit Rebuilder(const Deck& deck) : deck_(&deck), old_(deck, all_) {
        knowledge_.resize(all_.things().size());
        old_.addVotesTo(all_, wholeVote);
        chooseHomes();
        capPathVotes();
        said_ = addFacts();
        for (TextId thing = 0; thing < knowledge_.size(); ++thing)
            knowledge_[thing] = knownOf(all_, thing);
        for (TextId thing = 0; thing < knowledge_.size(); ++thing)
            followHome(thing);
    }

    Deck run() {
        Tree tree = followingMajorities(growTree(all_, knowledge_, [&](auto things, auto asked) {
            return splitByHomes(things, asked);
        }));
        // The facts don't repeat what the tree's own paths say.
        const Deck shape({}, tree);
        IndexedTree(shape, all_).addVotesTo(all_, -wholeVote);
        restoreGrades();
        return Deck(deck_->info(), std::move(tree), std::move(all_), deck_->past());
    }

private:
    // Paths were made from the grades, so neither add to them nor stand in for them.
    void restoreGrades() {
        for (TextId thing = 0; thing < said_.size(); ++thing) {
            for (const auto& [question, votes] : said_[thing]) {
                const Votes now = all_.votesAt(thing, question);
                if (all_.trust(question) > 0 && now != votes)
                    all_.addVotes(thing, question, {votes.yes - now.yes, votes.no - now.no});
            }
        }
    }

    void capPathVotes() {
        for (TextId thing = 0; thing < knowledge_.size(); ++thing) {
            for (const auto [question, votes] : all_.about(thing)) {
                const std::int32_t total = votes.yes + votes.no;
                if (total <= mostPathVotes)
                    continue;
                const std::int32_t yes = (votes.yes * mostPathVotes + total / 2) / total;
                all_.addVotes(thing, question, {yes - votes.yes, mostPathVotes - yes - votes.no});
            }
        }
    }

    // Returns the facts that were added, by thing, under their new ids.
    std::vector<std::vector<Fact>> addFacts() {
        const Facts& facts = deck_->facts();
        const std::vector<TextId> questions = all_.addQuestionsOf(facts);

        std::vector<std::vector<Fact>> said(knowledge_.size());
        for (TextId theirs = 0; theirs < facts.things().size(); ++theirs) {
            const auto thing = all_.things().find(facts.things().text(theirs));
            if (!thing)
                continue;
            all_.addPlays(*thing, facts.plays(theirs));
            all_.setProfile(*thing, facts.profile(theirs));
            const std::span<const Fact> own = facts.about(theirs);
            said[*thing].reserve(own.size());
            for (const Fact& fact : own)
                said[*thing].push_back({questions[fact.question], fact.votes});
            const std::span<const Fact> ofPaths = all_.about(*thing);
            std::vector<Fact> both(ofPaths.size() + own.size());
            std::ranges::copy(said[*thing], std::ranges::copy(ofPaths, both.begin()).out);
            all_.setVotes(*thing, std::move(both));
        }
        return said;
    }

    // A home is the place that the thing's other paths most agree with, and then the shallowest.
    // Before that, it is one that can be reached, and that goes against the fewest facts and
    // majorities.
    void chooseHomes() {
        using Cost = std::array<std::int64_t, 5>;
        homes_.assign(knowledge_.size(), noNode);
        std::vector<Cost> leastCost(homes_.size());
        std::vector<std::pair<NodeId, bool>> lastReply(all_.questions().size(), {noNode, false});
        const Facts& facts = deck_->facts();
        std::vector<std::optional<TextId>> questions(all_.questions().size());
        for (TextId question = 0; question < questions.size(); ++question)
            questions[question] = facts.questions().find(all_.questions().text(question));
        for (const NodeId answer : old_.answers()) {
            const TextId thing = old_.textId(answer);
            const auto said = facts.things().find(all_.things().text(thing));
            Cost cost{};
            old_.forEachReply(answer, [&](TextId question, bool yes) {
                const auto against = [&](Votes votes) {
                    return yes ? votes.no - votes.yes : votes.yes - votes.no;
                };
                const auto last = std::exchange(lastReply[question], {answer, yes});
                // No player can give a question both replies.
                cost[0] += last == std::pair(answer, !yes) ? 1 : 0;
                if (const auto theirs = questions[question]; said && theirs)
                    cost[1] += against(facts.votesAt(*said, *theirs)) > 0 ? 1 : 0;
                cost[2] += isClearlyAgainst(all_, thing, question, yes) ? 1 : 0;
                if (last.first != answer)
                    cost[3] += against(all_.votesAt(thing, question)) + wholeVote;
                ++cost[4];
            });
            if (homes_[thing] == noNode || cost < leastCost[thing]) {
                leastCost[thing] = cost;
                homes_[thing] = answer;
            }
        }
    }

    // The tree is grown by the homes' replies, which are sure to tell all things apart.
    void followHome(TextId thing) {
        old_.forEachReply(homes_[thing], [&](TextId question, bool yes) {
            findKnown(knowledge_[thing], question)->yes = yes;
        });
    }

    // Moves each thing whose way goes against what its other places and its facts clearly say.
    Tree followingMajorities(Tree grown) {
        const Deck shape({}, std::move(grown));
        const IndexedTree index(shape, all_);
        const Answers majorities(all_);
        Draft draft(shape);
        std::vector<TextId> misplaced;
        for (const NodeId answer : index.answers()) {
            const TextId thing = index.textId(answer);
            bool isMisplaced = false;
            index.forEachReply(answer, [&](TextId question, bool yes) {
                isMisplaced |= isClearlyAgainst(all_, thing, question, yes);
            });
            if (isMisplaced && draft.tree().size() > 1) {
                draft.prune(answer);
                misplaced.push_back(thing);
            }
        }
        for (const TextId thing : misplaced) {
            const Placing placing(draft.tree(), majorities, all_.things().text(thing));
            const Spot spot = placing.spot(nobodyToAsk(draft.tree()));
            draft.graft(placing.graftAt(spot, placing.firmestDifference(spot)));
        }
        return subtree(draft.tree(), draft.tree().root());
    }

    Split splitByHomes(std::span<TextId> things, std::span<const TextId> asked) {
        std::vector<NodeId> homes;
        for (const TextId thing : things)
            homes.push_back(homes_[thing]);
        const NodeId parting = old_.parting(homes);
        const TextId question = old_.textId(parting);
        const auto saysYes = [&](TextId thing) { return old_.isOnYesSide(homes_[thing], parting); };

        const auto noSide = std::partition(things.begin(), things.end(), saysYes);
        const auto yesCount = static_cast<std::size_t>(noSide - things.begin());
        // To ask a question again would hide a thing behind two opposite replies.
        if (std::ranges::find(asked, question) == asked.end())
            return {question, yesCount};
        if (2 * yesCount > things.size())
            std::ranges::reverse(things);
        return splitByName(things, std::min({yesCount, things.size() - yesCount, mostThingsNamed}),
                           asked);
    }

    // The old tree may itself have asked for these very things, and misplaced them.
    Split splitByName(std::span<TextId> things, std::size_t count, std::span<const TextId> asked) {
        std::vector<std::string_view> names;
        for (const TextId thing : things.first(count))
            names.emplace_back(all_.things().text(thing));
        std::string text = questionNaming(names);
        while (std::ranges::find(asked, all_.addQuestion(text)) != asked.end())
            text = rephrased(text);
        return {all_.addQuestion(text), count};
    }

    const Deck* deck_;
    Facts all_; // The paths' votes and the facts', for the things in the tree.
    IndexedTree old_;
    std::vector<std::vector<Fact>> said_; // The deck's own facts, by thing.
    Knowledge knowledge_;
    std::vector<NodeId> homes_;
};

} // namespace

Rebuilt rebuild(const Deck& deck) {
    Depths before = measureDepths(deck);
    const double replies = before.mean * static_cast<double>(before.answers) +
                           static_cast<double>(deck.facts().size());
    if (!deck.holdsNames() && replies > maxRebuildReplies)
        throw std::length_error("the deck is too large to rebuild: its paths and facts hold over " +
                                withCommas(maxRebuildReplies) + " replies");

    Deck made = deck.holdsNames() ? Deck(deck.info(), NameTree(deck.names().balancedOrder()))
                                  : Rebuilder(deck).run();
    Depths after = measureDepths(made);
    return {std::move(made), std::move(before), std::move(after)};
}

} // namespace twenty
