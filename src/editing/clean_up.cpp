#include "editing/clean_up.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <stdexcept>

#include "editing/draft.hpp"
#include "editing/fact_steps.hpp"
#include "knowledge/health.hpp"
#include "knowledge/naming.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

using Names = std::vector<std::string_view>;

// Takes time in step with the smaller side, or the depth of the larger.
bool smallerSide(const Tree& tree, NodeId fork) {
    for (std::size_t most = 1;; most *= 4) {
        const std::size_t yes = thingsBeneath(tree, tree.child(fork, true), most).size();
        const std::size_t no = thingsBeneath(tree, tree.child(fork, false), most).size();
        if (std::min(yes, no) <= most)
            return yes <= no;
    }
}

std::string naming(const Tree& tree, NodeId top) {
    TextTable seen;
    Names things = thingsBeneath(tree, top, mostThingsNamed);
    std::erase_if(things, [&](std::string_view thing) {
        const std::size_t count = seen.size();
        return seen.add(thing) < count;
    });
    return questionNaming(things);
}

class Cleaner {
public:
    explicit Cleaner(const Deck& deck) : draft_(deck) {}

    Edit run(const std::vector<Blemish>& blemishes) {
        std::vector<std::string> things;
        TextTable repeated;
        for (const Blemish& blemish : blemishes) {
            if (blemish.kind == Blemish::Kind::RudeThing)
                things.push_back(blemish.texts[0]);
            if (blemish.kind == Blemish::Kind::RudeQuestion)
                unwanted_.add(blemish.texts[0]);
            if (blemish.kind == Blemish::Kind::AskedTwice)
                repeated.add(blemish.texts[0]);
        }
        draft_.removeThings(things);
        for (const std::string& thing : things)
            if (!draft_.places().of(thing).empty())
                throw std::length_error("that would leave the deck empty");
        for (const Blemish& blemish : blemishes)
            if (blemish.kind == Blemish::Kind::SameThing)
                unite(blemish.texts);
        takeOutAll(repeated);
        for (TextId id = 0; id < unwanted_.size(); ++id)
            draft_.apply(proposeForgetting(draft_.deck(), unwanted_.text(id)).edit);
        return draft_.take();
    }

    Edit mend(NodeId question) {
        takeOut(question);
        return draft_.take();
    }

private:
    const Tree& tree() const { return draft_.tree(); }

    void unite(std::vector<std::string> names) {
        std::erase_if(names, [&](const auto& name) { return draft_.places().of(name).empty(); });
        for (std::size_t i = 1; i < names.size(); ++i) {
            while (!draft_.places().of(names[i]).empty()) {
                const NodeId id = draft_.places().of(names[i]).back();
                const auto [fork, yes] = draft_.places().links[id];
                const NodeId sibling = tree().child(fork, !yes);
                draft_.reword(id, names[0]);
                // A question that only told the two apart has nothing left to do.
                if (!tree().isQuestion(sibling) &&
                    matchKey(tree().text(sibling)) == matchKey(names[0]))
                    draft_.prune(id);
            }
            Edit facts;
            moveThingFacts(draft_.facts(), names[i], names[0], facts);
            draft_.apply(facts);
        }
    }

    // The deepest go first, since taking a question out may give those beneath it new ids.
    void takeOutAll(const TextTable& repeated) {
        std::vector<bool> isRepeat(tree().idLimit());
        if (repeated.size() > 0)
            for (const AskedTwice& twice : examine(draft_.deck()).askedTwice)
                isRepeat[twice.again] = repeated.find(tree().text(twice.again)).has_value();
        std::vector<NodeId> questions;
        forEachNode(tree(), [&](NodeId id, const Path&) {
            if (tree().isQuestion(id) && (isRepeat[id] || unwanted_.find(tree().text(id))))
                questions.push_back(id);
        });
        for (const NodeId id : std::views::reverse(questions))
            takeOut(id);
    }

    // One that every thing beneath `fork` is known to answer as its side does.
    std::optional<std::string> standIn(NodeId fork) const {
        const Facts& facts = draft_.facts();
        if (facts.empty())
            return std::nullopt;
        std::vector<std::size_t> agreeing(facts.questions().size());
        std::size_t things = 0;
        for (const bool yes : {true, false}) {
            for (const auto name : thingsBeneath(tree(), tree().child(fork, yes), tree().size())) {
                const auto thing = facts.things().find(name);
                if (!thing)
                    return std::nullopt;
                ++things;
                for (const auto& [question, votes] : facts.about(*thing))
                    agreeing[question] += leanOf(votes) == yes ? 1 : 0;
            }
        }
        TextTable asked = unwanted_;
        forEachNode(tree(), fork, [&](NodeId id, const Path&) { asked.add(tree().text(id)); });
        for (NodeId id = fork; id != noNode; id = draft_.places().links[id].parent)
            asked.add(tree().text(id));
        for (TextId question = 0; question < agreeing.size(); ++question)
            if (agreeing[question] == things && !asked.find(facts.questions().text(question)))
                return facts.questions().text(question);
        return std::nullopt;
    }

    void takeOut(NodeId fork) {
        if (const auto question = standIn(fork))
            return draft_.reword(fork, *question);
        const bool side = smallerSide(tree(), fork);
        const Tree branch = subtree(tree(), tree().child(fork, side));
        const NodeId rest = tree().child(fork, !side);
        draft_.prune(tree().child(fork, side));
        for (std::vector<NodeId> waiting{branch.root()}; !waiting.empty();) {
            const NodeId id = waiting.back();
            waiting.pop_back();
            if (thingsBeneath(branch, id, mostThingsNamed).size() > mostThingsNamed) {
                for (const bool yes : {false, true})
                    waiting.push_back(branch.child(id, yes));
            } else if (!standsNear(branch, id, rest)) {
                draft_.graft(rest, naming(branch, id), subtree(branch, id), true);
            }
        }
    }

    // Whether a group's one thing is `place` itself, or is already named above or beneath it.
    bool standsNear(const Tree& branch, NodeId group, NodeId place) const {
        if (branch.isQuestion(group))
            return false;
        const std::vector<Link>& links = draft_.places().links;
        const auto isBeneath = [&](NodeId id, NodeId top) {
            while (id != noNode && id != top)
                id = links[id].parent;
            return id == top;
        };
        const std::string question = matchKey(naming(branch, group));
        return std::ranges::any_of(draft_.places().of(branch.text(group)), [&](NodeId id) {
            const NodeId fork = links[id].parent;
            return id == place || (matchKey(tree().text(fork)) == question &&
                                   (isBeneath(fork, place) || isBeneath(place, fork)));
        });
    }

    Draft draft_;
    TextTable unwanted_;
};

Proposal proposed(std::string label, const std::function<Edit()>& make) {
    try {
        return {make(), std::move(label)};
    } catch (const std::length_error& error) {
        return {.refusal = filledIn("That can't be done: $1.", {error.what()})};
    }
}

} // namespace

Proposal proposeCleanUp(const Deck& deck, const std::vector<Blemish>& blemishes) {
    return proposed(filledIn(blemishes.size() == 1 ? "clean up one entry" : "clean up $1 entries",
                             {withCommas(blemishes.size())}),
                    [&] { return Cleaner(deck).run(blemishes); });
}

Proposal proposeMending(const Deck& deck, NodeId question) {
    return proposed(editLabel("mend $1", trimmed(deck.tree().text(question))),
                    [&] { return Cleaner(deck).mend(question); });
}

} // namespace twenty
