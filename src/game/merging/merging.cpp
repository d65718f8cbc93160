#include "game/merging/merging.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "game/editing/corrections.hpp"
#include "game/editing/fact_steps.hpp"
#include "game/merging/placing.hpp"
#include "game/same_thing.hpp"
#include "knowledge/grade.hpp"

namespace twenty {
namespace {

// A namesake is something else if it goes against more than one reply in this many.
constexpr std::ptrdiff_t repliesPerSlip = 4;

class Merger {
public:
    explicit Merger(Deck& deck) : deck_(deck) {
        forEachNode(deck.tree(), [&](NodeId id, const Path&) {
            if (!deck.tree().isQuestion(id))
                things_.add(deck.tree().text(id));
        });
    }

    void run(const Changes& changes) {
        for (const Changes::Rewording& rewording : changes.rewordings)
            reword(rewording);
        remove(changes.removedThings);
        for (const Changes::Lesson& taught : changes.lessons)
            if (taught.isNew)
                findNamesake(taught);
        addTallies(changes.tallies);
        for (const auto& [thing, answer] : changes.corrections)
            deck_.apply(
                proposeCorrection(TreeIndex(deck_), nameFor(thing), answer.question, answer.yes)
                    .edit);
        for (const Changes::Lesson& taught : changes.lessons)
            teach(taught);
    }

private:
    // What this deck calls one of the copy's things.
    std::string nameFor(const std::string& thing) const {
        if (const auto known = namesakes_.find(matchKey(thing)); known != namesakes_.end())
            return known->second;
        const auto id = things_.find(thing);
        return id ? things_.text(*id) : thing;
    }

    void reword(const Changes::Rewording& rewording) {
        const TreeIndex index(deck_);
        const auto places = index.nodesMatching(rewording.from, rewording.isQuestion);
        if (!places.empty())
            deck_.apply(proposeRewording(index, places[0], rewording.to, Reach::Everywhere).edit);
        else if (rewording.isQuestion && deck_.facts().questions().find(rewording.from))
            deck_.apply(proposeLooseRewording(deck_, rewording.from, rewording.to).edit);
        else
            addTallies(rewording.facts);
        if (!rewording.isQuestion)
            namesakes_[matchKey(rewording.to)] = rewording.to;
    }

    void remove(const std::vector<std::string>& things) {
        Deck trial({}, deck_.tree());
        Edit edit;
        for (const std::string& thing : things) {
            const Tree& tree = trial.tree();
            const auto isThing = [&, name = nameFor(thing)](NodeId id) {
                return !tree.isQuestion(id) && trimmed(tree.text(id)) == name;
            };
            for (auto path = findNode(tree, tree.root(), isThing); path && !path->empty();
                 path = findNode(tree, tree.root(), isThing))
                trial.apply({{edit.steps.emplace_back(Prune{placeAt(tree, *path)})}});
        }
        forgetWhatLeaves(deck_, edit);
        deck_.apply(edit);
    }

    void findNamesake(const Changes::Lesson& taught) {
        for (const TextId thing : thingsCalled(taught.thing, things_, deck_.facts())) {
            const std::string& name = things_.text(thing);
            const auto slips = std::ranges::count_if(taught.replies, [&](const Said& said) {
                return leanOf(deck_.facts().votes(name, said.question)) == !said.yes;
            });
            const bool fits = things_.find(taught.thing) == thing ||
                              slips * repliesPerSlip <= std::ssize(taught.replies);
            if (fits && !TreeIndex(deck_).nodesMatching(name, false).empty()) {
                namesakes_[matchKey(taught.thing)] = name;
                return;
            }
        }
    }

    void addTallies(const std::vector<Tally>& tallies) {
        Edit edit;
        for (Tally tally : tallies) {
            tally.thing = nameFor(tally.thing);
            edit.steps.emplace_back(std::move(tally));
        }
        deck_.apply(edit);
    }

    // Another tree asks other questions, so what only the old paths said is kept as facts.
    void keep(const std::string& thing, const Said& said) {
        if (!said.question.empty() && deck_.facts().votes(thing, said.question) == Votes{})
            deck_.apply({{Tally{
                thing, 0, {{said.question, votesFor(said.yes ? Grade::Yes : Grade::No)}}}}});
    }

    void teach(Changes::Lesson taught) {
        const bool isThere = taught.isNew && namesakes_.contains(matchKey(taught.thing));
        taught.thing = nameFor(taught.thing);
        taught.rival = nameFor(taught.rival);
        for (const Said& said : taught.replies)
            keep(taught.thing, said);
        keep(taught.rival, {taught.distinction.question, !taught.distinction.yes});
        if (const std::optional<Graft> graft = isThere ? std::nullopt : placeLesson(deck_, taught))
            deck_.apply({{*graft}});
    }

    Deck& deck_;
    TextTable things_;                             // Those that the deck began with.
    std::map<std::string, std::string> namesakes_; // By the key of the copy's name.
};

} // namespace

void bringIn(Deck& deck, const Changes& changes) {
    Merger(deck).run(changes);
}

} // namespace twenty
