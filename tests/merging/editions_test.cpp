#include <algorithm>
#include <map>

#include <catch2/catch_test_macros.hpp>

#include "editing/corrections.hpp"
#include "editing/fact_steps.hpp"
#include "editing/merging/editions.hpp"
#include "editing/thing_places.hpp"
#include "game/question_tree.hpp"
#include "knowledge/fnv.hpp"
#include "knowledge/health.hpp"
#include "knowledge/placing.hpp"
#include "support/starter_deck.hpp"

using namespace twenty;

namespace {

std::string archiveOf(int edition) {
    return "decks/editions/anything-" + std::to_string(edition) + ".deck";
}

std::size_t placesOf(const Deck& deck, const std::string& text, bool isQuestion = false) {
    return TreeIndex(deck).nodesMatching(text, isQuestion).size();
}

std::size_t thingsIn(const Deck& deck) {
    return ThingPlaces(deck.tree()).things.size();
}

// A player's copy of an edition, and what they can do to it.
struct Copy {
    explicit Copy(const Deck& from) : origin(from), deck(from) {}

    NodeId nodeOf(const std::string& text) const {
        return TreeIndex(deck).nodesMatching(text, text.ends_with('?')).at(0);
    }
    void reword(const std::string& from, const std::string& to) {
        deck.apply(proposeRewording(TreeIndex(deck), nodeOf(from), to, Reach::Everywhere).edit);
    }
    void remove(const std::string& text) {
        deck.apply(proposeRemoval(TreeIndex(deck), nodeOf(text), Reach::Everywhere).edit);
    }
    void teach(const std::string& thing, const std::string& rival, const std::string& question,
               bool yes = true) {
        deck.apply({{lesson(TreeIndex(deck).placeOf(nodeOf(rival)), thing, question, yes)}});
    }
    Deck updated() const { return inNewEdition(deck, origin, starterDeck()); }

    const Deck& origin;
    Deck deck;
};

const Deck& firstEdition() {
    static const Deck deck = bench::loadDeck(archiveOf(1));
    return deck;
}

const Deck& secondEdition() {
    static const Deck deck = bench::loadDeck(archiveOf(2));
    return deck;
}

// What Classic guesses for a player who says what they said of `thing` in `copy`, and otherwise
// answers as the deck does for `like`.
std::string classicGuess(const Deck& deck, const Copy& copy, const std::string& thing,
                         const std::string& like) {
    const TreeIndex index(copy.deck);
    std::map<std::string, bool, std::less<>> said;
    for (const NodeId id : index.trail(copy.nodeOf(thing), 100))
        said[std::string(copy.deck.tree().text(index.parent(id)))] = index.isFirst(id);
    const Tree& tree = deck.tree();
    NodeId id = tree.root();
    while (tree.isQuestion(id)) {
        if (asksByName(tree, id))
            said[std::string(tree.text(id))] = tree.text(tree.child(id, true)) == thing;
        const auto reply = said.find(tree.text(id));
        id = tree.child(id, reply != said.end()
                                ? reply->second
                                : leanOf(deck.facts().votes(like, tree.text(id))).value_or(true));
    }
    return std::string(tree.text(id));
}

} // namespace

TEST_CASE("The starter deck changes only with its edition") {
    const std::uint64_t hash = fnv64(bench::readText(TWENTY_STARTER));
    INFO("Players get a changed deck only as a new edition: see decks/anything/README.md");
    CHECK(starterDeck().info().edition == starterEdition);
    CHECK(starterEdition == 3);
    CHECK(hash == 14659542222134045937U);
}

TEST_CASE("Every earlier edition is kept, and each of its things keeps its name") {
    for (int edition = 1; edition < starterEdition; ++edition) {
        const Deck earlier = bench::loadDeck(archiveOf(edition));
        CHECK(editionOf(earlier) == edition);
        std::string lost;
        for (TextId thing = 0; thing < earlier.facts().things().size(); ++thing)
            if (!starterDeck().facts().things().find(earlier.facts().things().text(thing)))
                lost += earlier.facts().things().text(thing) + "; ";
        CAPTURE(lost);
        CHECK(lost.empty());
    }
}

TEST_CASE("A copy that nobody changed becomes the new edition") {
    CHECK((Copy(firstEdition()).updated() == starterDeck()));
    CHECK((Copy(secondEdition()).updated() == starterDeck()));
}

// The newest edition stands in for the one that the next will replace.
TEST_CASE("A new edition keeps every lesson, correction, rewording and removal") {
    for (const Deck* origin : {&firstEdition(), &secondEdition(), &starterDeck()}) {
        CAPTURE(editionOf(*origin));
        Copy copy(*origin);
        copy.teach("a swamp cooler", "a fan", "Does it make mist?");
        copy.teach("a fog machine", "a swamp cooler", "Is it for a quiet room?", false);
        copy.deck.apply({{Tally{"a cow", 2, {{"Can it fly?", {0, 8}}, {"Does it moo?", {4, 0}}}}}});
        copy.deck.apply(
            proposeCorrection(TreeIndex(copy.deck), "a pig", "Is it alive?", false).edit);
        copy.reword("a dog", "a doggo");
        copy.reword("a zebra", "A Zebra");
        copy.reword("Is it an animal?", "Is it a beast?");
        copy.remove("a spider");
        copy.deck.apply({{Retitle{"Ours"}}});

        const Deck deck = copy.updated();
        const Facts& facts = deck.facts();
        CHECK(deck.info().title == "Ours");
        CHECK(deck.info().edition == starterEdition);
        CHECK(deck.past() == copy.deck.past());
        CHECK(thingsIn(deck) == thingsIn(starterDeck()) + 1);

        CHECK(classicGuess(deck, copy, "a swamp cooler", "a fan") == "a swamp cooler");
        CHECK(classicGuess(deck, copy, "a fog machine", "a fan") == "a fog machine");
        CHECK(leanOf(facts.votes("a swamp cooler", "Does it make mist?")) == true);
        CHECK(leanOf(facts.votes("a fan", "Does it make mist?")) == false);

        CHECK(facts.plays(*facts.things().find("a cow")) == 2);
        CHECK(facts.votes("a cow", "Can it fly?") == Votes{0, 20});
        CHECK(facts.votes("a cow", "Does it moo?") == Votes{4, 0});
        CHECK(facts.votes("a pig", "Is it alive?") == Votes{0, 48});

        CHECK(placesOf(deck, "a dog") == 0);
        CHECK(placesOf(deck, "a doggo") == 1);
        CHECK(facts.profile(*facts.things().find("a doggo")).familiarity == 5);
        CHECK(facts.about(*facts.things().find("a doggo")).size() >= 400);
        CHECK(deck.tree().text(TreeIndex(deck).nodesMatching("a zebra", false).at(0)) == "A Zebra");
        CHECK(placesOf(deck, "Is it an animal?", true) == 0);
        CHECK(facts.votes("an axolotl", "Is it a beast?") == votesFor(Grade::Yes));
        CHECK(facts.votes("a doggo", "Is it a beast?") == votesFor(Grade::Yes));
        CHECK(placesOf(deck, "a spider") == 0);
    }
}

TEST_CASE("Thirty lessons from the last edition cost Classic under four questions") {
    Copy copy(secondEdition());
    const TextTable& things = copy.origin.facts().things();
    for (TextId thing = 0; thing < 30; ++thing)
        copy.teach("mine " + std::to_string(thing), things.text(thing * 130),
                   "Is it my number " + std::to_string(thing) + '?');
    CHECK(measureDepths(copy.updated()).mean < measureDepths(starterDeck()).mean + 4);
}

TEST_CASE("A taught thing that the new edition has is there once, unless it is something else") {
    Copy copy(firstEdition());
    copy.teach("bottle", "a cup", "Does it have a narrow neck?");
    copy.teach("a puppy", "a dog", "Is it a baby dog?");
    copy.teach("jackets", "a cow", "Is it a band?");
    const Deck deck = copy.updated();
    CHECK(thingsIn(deck) == thingsIn(starterDeck()) + 1);
    CHECK(placesOf(deck, "a puppy") == 1);
    CHECK(placesOf(deck, "bottle") == 0);
    CHECK(classicGuess(deck, copy, "jackets", "a cow") == "jackets");
    CHECK(leanOf(deck.facts().votes("a bottle", "Does it have a narrow neck?")) == true);
    CHECK(leanOf(deck.facts().votes("a dog", "Is it a baby dog?")) == false);
}

TEST_CASE("A second place of a known thing, and a removed thing taught again, are lessons too") {
    Copy copy(firstEdition());
    copy.teach("a cat", "a hammer", "Is it my cat?");
    copy.remove("a whale");
    copy.teach("a whale", "a piano", "Does it sing at sea?");
    const Deck deck = copy.updated();
    CHECK(placesOf(deck, "a cat") > 1);
    CHECK(classicGuess(deck, copy, "a whale", "a piano") == "a whale");
    CHECK(leanOf(deck.facts().votes("a whale", "Does it sing at sea?")) == true);
}

TEST_CASE("A question that was reworded in one place is reworded in that place alone") {
    Copy copy(starterDeck());
    const TreeIndex index(copy.deck);
    const auto repeated = std::ranges::find_if(index.nodes(), [&](NodeId id) {
        return copy.deck.tree().isQuestion(id) && index.placesOf(id).size() > 1;
    });
    REQUIRE(repeated != index.nodes().end());
    copy.deck.apply(proposeRewording(index, *repeated, "Is it so?", Reach::Here).edit);
    CHECK((copy.updated().tree() == copy.deck.tree()));
}

TEST_CASE("A swap, a removed branch and a forgotten question outlast an edition") {
    Copy copy(firstEdition());
    const TreeIndex index(copy.deck);
    const NodeId fork = index.parent(copy.nodeOf("a cow"));
    const std::string swapped(copy.deck.tree().text(fork));
    const bool wasYes = index.isFirst(copy.nodeOf("a cow"));
    const NodeId branch = index.trail(copy.nodeOf("a piano"), 100).at(4);
    const std::size_t removed = index.countBeneath(branch);
    const Edit removal = proposeRemoval(index, branch, Reach::Here).edit;
    copy.deck.apply(proposeSwap(index, fork).edit);
    copy.deck.apply(removal);
    const std::string loose = "Is it made of rubber?";
    copy.deck.apply(proposeForgetting(copy.deck, loose).edit);

    const Deck deck = copy.updated();
    CHECK(leanOf(deck.facts().votes("a cow", swapped)) == !wasYes);
    CHECK(deck.tree().size() == starterDeck().tree().size() - 2 * removed);
    CHECK(placesOf(deck, "a piano") == 0);
    CHECK(placesOf(deck, loose, true) == 0);
    CHECK(deck.facts().votes("a balloon", loose) == Votes{});
}
