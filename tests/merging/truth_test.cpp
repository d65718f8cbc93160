// A merge of truthful lessons says nothing false, so every thing is reached by true replies.
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "editing/clean_up.hpp"
#include "editing/rebuild.hpp"
#include "knowledge/naming.hpp"
#include "merging/classroom.hpp"
#include "support/file_bytes.hpp"
#include "support/seeded_values.hpp"
#include "support/starter_deck.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

class Truths {
public:
    explicit Truths(seeded::Dice& dice) {
        for (int number = 0; number < 40; ++number)
            questions.push_back("Does it do " + std::to_string(number) + '?');
        for (int number = 0; number < 90; ++number) {
            things.push_back("thing " + std::to_string(number));
            for (const std::string& question : questions)
                table_[things.back()][question] = dice.below(3) == 0;
        }
    }

    bool of(const std::string& thing, std::string_view question) const {
        const auto known = table_.at(thing).find(std::string(question));
        return known != table_.at(thing).end() ? known->second : onlyNames(question, {thing});
    }

    std::string guessFor(const Deck& deck, const std::string& thing) const {
        const Tree& tree = deck.tree();
        NodeId id = tree.root();
        while (tree.isQuestion(id))
            id = tree.child(id, of(thing, tree.text(id)));
        return std::string(tree.text(id));
    }

    // One game of Classic.
    void play(Deck& deck, const std::string& thing, seeded::Dice& dice) const {
        const std::string rival = guessFor(deck, thing);
        if (rival == thing)
            return;
        std::string question = dice.pick(questions);
        while (of(thing, question) == of(rival, question))
            question = dice.pick(questions);
        teach(deck, thing, rival, question, of(thing, question));
    }

    void checkAllTrue(const Deck& deck, const std::set<std::string>& taught) const {
        for (const std::string& thing : taught)
            CHECK(guessFor(deck, thing) == thing);
        CHECK(deck.tree().size() == 2 * taught.size() - 1);
        const Facts& facts = deck.facts();
        for (TextId thing = 0; thing < facts.things().size(); ++thing)
            for (const auto& [question, votes] : facts.about(thing))
                CHECK(leanOf(votes) ==
                      of(facts.things().text(thing), facts.questions().text(question)));
    }

    std::vector<std::string> things;
    std::vector<std::string> questions;

private:
    std::map<std::string, std::map<std::string, bool>> table_;
};

std::size_t namesIn(const Deck& deck) {
    std::size_t count = 0;
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        count += deck.tree().text(id).starts_with("Is it ") ? 1 : 0;
    });
    return count;
}

Deck classFile(const std::string& name) {
    return readDeck(fileBytes("tests/fixtures/class/" + name + ".txt")).deck;
}

} // namespace

TEST_CASE("Every thing that a class taught is reached by true replies, merge after merge") {
    const Format format = GENERATE(Format::Deck, Format::Qa);
    const bool isInTurn = GENERATE(true, false);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        CAPTURE(format, isInTurn, seed);
        seeded::Dice dice(seed);
        const Truths truths(dice);
        Deck base({}, Tree(truths.things[0]));
        std::set<std::string> taught{truths.things[0]};
        for (std::size_t number = 1; number < 6; ++number)
            truths.play(base, *taught.insert(truths.things[number]).first, dice);
        for (int lesson = 0; lesson < 3; ++lesson) {
            std::vector<Deck> copies;
            for (int pupil = 0; pupil < 30; ++pupil) {
                Deck copy = throughFile(base, format);
                for (std::size_t game = 1 + dice.below(2); game > 0; --game)
                    truths.play(copy, *taught.insert(dice.pick(truths.things)).first, dice);
                copies.push_back(throughFile(copy, format));
            }
            for (const Deck& copy : isInTurn ? copies : std::vector<Deck>())
                base = throughFile(Merging(base, {copy}).result(), format);
            base = throughFile(Merging(base, copies).result(), format);
            truths.checkAllTrue(base, taught);
        }
    }
}

TEST_CASE("A teacher's answers take the place of names, and any part of them leaves all true") {
    seeded::Dice dice(1);
    const Truths truths(dice);
    const Deck base({}, Tree(truths.things[0]));
    std::set<std::string> taught{truths.things[0]};
    std::vector<Deck> copies(12, base);
    for (std::size_t pupil = 0; pupil < copies.size(); ++pupil)
        truths.play(copies[pupil], *taught.insert(truths.things[pupil + 1]).first, dice);
    Merging merge(base, copies);
    const std::size_t names = namesIn(merge.result());
    for (auto missing = merge.missingAnswers(); !missing.empty();
         missing = merge.missingAnswers()) {
        merge.answer(missing[0], truths.of(missing[0].thing, missing[0].question));
        truths.checkAllTrue(merge.result(), taught);
    }
    CHECK(2 * namesIn(merge.result()) <= names);
}

TEST_CASE("One pupil's reply places another's tiger, and with none it is asked for by name") {
    const Deck base = classFile("base");
    CHECK(repliesTo(Merging(base, {classFile("sam"), classFile("kim"), classFile("lee")}).result(),
                    "a tiger")
              .at("Is it in the cat family?"));

    Merging merge(base, {classFile("sam"), classFile("kim")});
    CHECK(repliesTo(merge.result(), "a tiger") ==
          Replies{{"Does it fly?", false}, {"Is it a tiger?", true}});
    const MissingAnswer missing{"a tiger", "Is it in the cat family?"};
    REQUIRE(merge.missingAnswers() == std::vector{missing});
    merge.answer(missing, true);
    merge.answer(merge.missingAnswers().at(0), false);
    CHECK(qaOf(merge.result()) == "Q:Does it fly?\nA:a robin\nQ:Is it in the cat family?\n"
                                  "Q:Does it have stripes?\nA:a tiger\nA:a lion\nA:a dog\n");
}

TEST_CASE("A pupil's question is not taken for a name, though it has that form") {
    Deck one = classFile("base");
    Deck other = one;
    teach(one, "a bird", "a dog", "Is it a bird?");
    teach(other, "a chicken", "a dog", "Does it cluck?");
    CHECK_FALSE(repliesTo(Merging(classFile("base"), {one, other}).result(), "a chicken")
                    .contains("Is it a bird?"));
}

TEST_CASE("An untouched copy of an earlier edition changes nothing, and a lesson in it comes") {
    Deck copy = readDeck(fileBytes(GENERATE("decks/editions/anything-1.deck",
                                            "decks/editions/anything-2.deck")))
                    .deck;
    Merging untouched(starterDeck(), {copy});
    CHECK(linesOf(untouched.list()).empty());
    CHECK(untouched.editFor(starterDeck()).steps.empty());

    teach(copy, "a zarf", "a cup", "Does it hold a hot cup?");
    CHECK(linesOf(Merging(starterDeck(), {copy}).list()) ==
          Lines{"[x] New thing: “a zarf” | From 1",
                "[x] New question: “Does it hold a hot cup?” | From 1"});
}

TEST_CASE("A thing that is left out takes its own question along, and an undone merge every text") {
    Deck copy = fourThings();
    teach(copy, "a troll", "mouse", "Is it like our teacher?");
    teach(copy, "a mole", "mouse", "Does it dig?");
    copy.apply({{Tally{"a mole", 1, {{"Is it blind?", {4, 0}}}}}});
    Merging merge(fourThings(), {copy});
    merge.list().at(0).isTicked = false;
    Deck deck = fourThings();
    const Edit undo = deck.apply(merge.editFor(deck));
    CHECK(countOf(deck, "a mole") == 1);
    CHECK(writeDeck(deck, Format::Deck).bytes.find("teacher") == std::string::npos);

    if (GENERATE(true, false))
        teach(deck, "a jug", "teapot", "Is it open?");
    deck.apply(undo);
    for (const char* text : {"mole", "dig", "blind"})
        CHECK(writeDeck(deck, Format::Deck).bytes.find(text) == std::string::npos);
}

TEST_CASE("A question that names a thing follows its removal and its rewording") {
    Deck deck = deckOf("Q:Is it a whale, a darn or a horse?\nQ:Wet?\nA:a whale\nQ:Odd?\nA:a darn\n"
                       "A:a horse\nA:a cat\n");
    SECTION("on the Tree tab") {
        takeOut(deck, "a darn");
    }
    SECTION("in a clean-up") {
        deck.apply(proposeCleanUp(deck, {{Blemish::Kind::RudeThing, {"a darn"}}}).edit);
    }
    reword(deck, "a horse", "a pony");
    CHECK(qaOf(deck) == "Q:Is it a whale or a pony?\nQ:Wet?\nA:a whale\nA:a pony\nA:a cat\n");
}

TEST_CASE("A rebuilt tree goes against no clear majority of a thing's places") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        const Deck deck({}, seeded::tree(dice, 150, [&](bool asks) {
                            return asks ? "Does it do " + std::to_string(dice.below(60)) + '?'
                                        : "thing " + std::to_string(dice.below(25));
                        }));
        std::map<std::pair<std::string_view, std::string_view>, Votes> places;
        const auto forEachReply = [](const Deck& of, const auto& visit) {
            const TreeIndex index(of);
            for (const NodeId id : index.nodes())
                if (!of.tree().isQuestion(id))
                    for (const NodeId step : index.trail(id, index.depth(id)))
                        visit(std::pair(of.tree().text(id), of.tree().text(index.parent(step))),
                              index.isFirst(step));
        };
        forEachReply(deck,
                     [&](auto cell, bool yes) { ++(yes ? places[cell].yes : places[cell].no); });
        const Deck rebuilt = rebuild(deck).deck;
        forEachReply(rebuilt, [&](auto cell, bool yes) {
            const Votes votes = places.contains(cell) ? places.at(cell) : Votes{};
            CHECK(5 * (yes ? votes.no : votes.yes) <= 6 * (yes ? votes.yes : votes.no));
        });
    }
}
