// The starter deck's topics, and the pictures that its things borrow.
#include <catch2/catch_test_macros.hpp>

#include "knowledge/kinds.hpp"
#include "knowledge/topics.hpp"
#include "support/starter_deck.hpp"

using namespace twenty;

namespace {

TextId idOf(const Facts& facts, std::string_view thing) {
    return facts.things().find(thing).value();
}

} // namespace

TEST_CASE("The starter deck has every topic, each with things enough for a game") {
    const Facts& facts = starterDeck().facts();
    for (const DeckTopic& topic : deckTopics()) {
        CAPTURE(topic.id);
        CHECK(hasTopic(facts, topic));
        CHECK(topicNamed(topic.name) == &topic);
        std::size_t things = 0;
        for (TextId thing = 0; thing < facts.things().size(); ++thing)
            things += isInScope(facts, thing, topic.scope) ? 1 : 0;
        CHECK(things >= 50);
    }
    CHECK(isInScope(facts, idOf(facts, "a dog"), topicNamed("ANIMALS")->scope));
    CHECK_FALSE(isInScope(facts, idOf(facts, "Bugs Bunny"), topicNamed("animals")->scope));
}

TEST_CASE("A topic asks nothing that it settles, and what is taught in it is found in it") {
    Deck deck = starterDeck();
    const Scope& animals = topicNamed("animals")->scope;
    bench::Player player;
    SmartGame game(player, deck);
    game.confineTo(animals);
    player.thing = "an ostrich";
    player.replyTo = [&](const std::string& question) {
        CHECK(std::ranges::count(animals.anyOf, question) == 0);
        CHECK(std::ranges::count(animals.noneOf, question) == 0);
        return bench::replyFor(bench::gradeIn(starterDeck().facts(), player.thing, question));
    };
    CHECK(bench::lessonPaysOff(deck, player, game, game));

    deck.apply(bench::takingOut(deck, player.thing));
    player.distinguish = [](const std::string&) { return "Does it bury its head?"; };
    REQUIRE_FALSE(player.play(game));
    CHECK(isInScope(deck.facts(), idOf(deck.facts(), player.thing), animals));
}

TEST_CASE("A thing borrows its kind's picture only where it looks much the same") {
    const Facts& facts = starterDeck().facts();
    CHECK(pictureOf(facts, idOf(facts, "a barn owl")) == "🦉");
    CHECK(pictureOf(facts, idOf(facts, "a puppy")) == "🐶");
    for (const char* thing : {"a nest", "Louis XIV", "a hot air balloon", "a beanie", "pasta"}) {
        CAPTURE(thing);
        CHECK(pictureOf(facts, idOf(facts, thing)).empty());
    }
}
