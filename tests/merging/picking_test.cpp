// A deck from a list, out of the starter deck and out of plain trees.
#include <catch2/catch_test_macros.hpp>
#include <random>

#include "editing/picking/picking.hpp"
#include "game/asking/asking_game.hpp"
#include "knowledge/health.hpp"
#include "merging/classroom.hpp"
#include "support/starter_stock.hpp"

using namespace twenty;
using namespace twenty::test;
using Kind = Picking::Need::Kind;

namespace {

Lines thingsOf(const Deck& deck) {
    const TextTable things = ThingPlaces(deck.tree()).things;
    Lines names;
    for (TextId thing = 0; thing < things.size(); ++thing)
        names.push_back(things.text(thing));
    std::ranges::sort(names);
    return names;
}

} // namespace

TEST_CASE("twelve animals are parted by backbone, feathers and gills") {
    const Deck deck =
        picked("lion, frog, shark, eagle, snake, bee, spider, whale, penguin, octopus, "
               "snail and bat");
    CHECK(thingsOf(deck).size() == 12);
    CHECK(deck.tree().text(deck.tree().root()) == "Does it have a backbone?");
    CHECK(repliesTo(deck, "an eagle").at("Does it have feathers?"));
    CHECK(repliesTo(deck, "a shark").at("Does it breathe with gills?"));
    CHECK(measureDepths(deck).height <= 6);
    CHECK(deck.facts().questions().size() >= 20);
    CHECK(AskingGame::canPlay(deck));
    CHECK(deck.facts().profile(*deck.facts().things().find("a lion")).picture == "🦁");
    CHECK(deck.info().edition == 0);
}

TEST_CASE(
    "any list gives just its things, with the facts of the source and a tree that fits them") {
    const Stock& stock = starterStock();
    std::mt19937 random(7);
    double depths = 0;
    for (int trial = 0; trial < 12; ++trial) {
        // Neighbours in the source are the hardest to tell apart.
        const std::size_t stride = trial % 2 == 0 ? 1 : 101;
        const std::size_t first = random() % (stock.things().size() - 30 * stride);
        Lines names;
        for (std::size_t i = 0; i < 30; ++i)
            names.push_back(stock.things().text(static_cast<TextId>(first + i * stride)));
        CAPTURE(names);
        const Picking picking(stock, starterRanks(), names);
        REQUIRE(picking.need() == nullptr);
        const Deck deck = throughFile(picking.deck("List"));
        std::ranges::sort(names);
        REQUIRE(thingsOf(deck) == names);
        depths += measureDepths(deck).mean;
        const Facts& facts = deck.facts();
        for (const std::string& name : names) {
            for (TextId id = 0; id < facts.questions().size(); ++id) {
                const std::string& question = facts.questions().text(id);
                REQUIRE(facts.votes(name, question) == stock.facts().votes(name, question));
            }
            for (const auto& [question, yes] : repliesTo(deck, name))
                CHECK(firmAnswer(facts.votes(name, question)) != !yes);
        }
    }
    // The least is 4.9. Odd objects, of which much is only sometimes true, take over 7.
    CHECK(depths / 12 < 6);
}

TEST_CASE("a list may be numbered, bulleted, in capitals or in plurals") {
    const Lines three{"a frog", "a lion", "a shark"};
    for (const char* list : {"1. Lion\r\n2) Frog\r\n\r\n3\tShark", "- lions\n• FROGS\n* The shark",
                             "lion; frog\tshark", "lion, frog, and shark\na lion"})
        CHECK(thingsOf(picked(list)) == three);
    CHECK(starterStock().namesIn("tea, fish and chips") == Lines{"tea", "fish and chips"});
    CHECK_THROWS_AS(picked("lion, lions"), std::invalid_argument);
    CHECK_THROWS_AS(picked(std::string(longestListedName + 1, 'x')), std::length_error);
    std::string tooMany;
    for (std::size_t i = 0; i <= mostListedNames; ++i)
        tooMany += "lion\n";
    CHECK_THROWS_AS(picked(tooMany), std::length_error);
}

TEST_CASE("a name of two things is taken for the one that is like the rest") {
    CHECK(countOf(picked("Duck\nTurkey\nRobin"), "a turkey") == 1);
    CHECK(countOf(picked("France\nTurkey\nEgypt"), "Turkey") == 1);
    CHECK(countOf(picked("France\na turkey\nEgypt"), "a turkey") == 1);
    CHECK(pickingOf("Duck\nTurkey").notes() == Lines{"I took “Turkey” as “a turkey”."});
}

TEST_CASE("a misspelling is asked about, and never assumed") {
    for (const bool isMeant : {true, false}) {
        Picking picking = pickingOf("lion, girafe");
        REQUIRE(picking.need()->kind == Kind::Meaning);
        CHECK(picking.need()->other == "a giraffe");
        picking.answer(isMeant);
        picking.skipTheRest();
        CHECK(thingsOf(picking.deck("")) ==
              (isMeant ? Lines{"a giraffe", "a lion"} : Lines{"a lion", "girafe"}));
    }
}

TEST_CASE("of a name that the source lacks, the deck knows just what was answered") {
    for (const bool yes : {true, false}) {
        Picking picking = pickingOf("lion, frog, shark, bee, snail, a zorblat");
        Replies given;
        while (picking.need() != nullptr && picking.need()->kind == Kind::Answer) {
            REQUIRE(given.emplace(picking.need()->question, yes).second);
            picking.answer(yes);
        }
        CHECK(given.size() <= 6);
        if (picking.need() != nullptr) {
            picking.tell(given.begin()->first);
            REQUIRE(picking.need()->isRepeated);
            picking.tell("Does it glow");
            given["Does it glow?"] = true;
        }
        REQUIRE(picking.need() == nullptr);
        const Deck deck = picking.deck("");
        const Facts& facts = deck.facts();
        for (const auto& [question, reply] : repliesTo(deck, "a zorblat"))
            CHECK(given.at(question) == reply);
        for (const auto& [question, votes] : facts.about(*facts.things().find("a zorblat")))
            CHECK(leanOf(votes) == given.at(facts.questions().text(question)));
        CHECK(facts.votes("a bee", "Does it glow?") == Votes{});
    }
}

TEST_CASE("with no answers, a stranger is asked for by name and has no facts") {
    Picking picking = pickingOf("lion, a zorblat, frog, a quibbit, zorblats");
    picking.skipTheRest();
    const Deck deck = picking.deck("");
    CHECK(repliesTo(deck, "a zorblat") == Replies{{"Is it a zorblat?", true}});
    CHECK(repliesTo(deck, "a quibbit") ==
          Replies{{"Is it a zorblat?", false}, {"Is it a quibbit?", true}});
    CHECK(deck.facts().about(*deck.facts().things().find("a zorblat")).empty());
    CHECK(thingsOf(deck).size() == 4);
    CHECK(picking.notes().size() == 1);
}

TEST_CASE("a tree with no facts gives what its paths say") {
    const Deck source = readDeck("Q:Alive?\nQ:Flies?\nA:owl\nQ:Barks?\nA:dog\nA:cat\n"
                                 "Q:Wheels?\nA:bike\nA:pot\n")
                            .deck;
    const Stock stock(source);
    const Picking picking(stock, {}, {"cats", "a dog", "pot"});
    REQUIRE(picking.need() == nullptr);
    const Deck deck = picking.deck("");
    CHECK(writeDeck(deck, Format::Qa).bytes == "Q:Alive?\nQ:Barks?\nA:dog\nA:cat\nA:pot\n");
    CHECK(deck.facts().votes("pot", "Barks?") == Votes{});
}

TEST_CASE("a thing that was taught in play doesn't spoil the questions of the rest") {
    Deck source = starterDeck();
    teach(source, "a zorblat", "a frog", "Does it glow?");
    const Stock stock(source);
    Picking picking(stock, starterRanks(), {"zorblat", "lion", "bee", "snail", "shark"});
    while (picking.need() != nullptr)
        picking.answer(false);
    const Deck deck = picking.deck("");
    CHECK(deck.tree().text(deck.tree().root()) == "Does it have a backbone?");
    CHECK(reaches(deck, "a zorblat", repliesTo(source, "a zorblat")));
}
