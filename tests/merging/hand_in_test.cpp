// Handing in just what was taught, and keeping a merged deck small enough to hand out.
#include <catch2/catch_test_macros.hpp>
#include <random>

#include <zlib.h>

#include "editing/handing/lighter.hpp"
#include "editing/handing/taught.hpp"
#include "game/smart_game.hpp"
#include "merging/classroom.hpp"
#include "support/starter_stock.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

Deck pets() {
    return readDeck("Q:Does it bark?\nA:dog\nQ:Can it fly?\nA:parrot\nA:cat\n").deck;
}

HandIn handedIn(const Deck& copy, std::size_t edits = Past::mostEdits) {
    const HandIn handIn = taughtIn(throughFile(copy), edits);
    REQUIRE(readHandIn(writeHandIn(handIn)) == handIn);
    return handIn;
}

Lines mergeInto(Deck& base, const std::vector<HandIn>& handIns) {
    Merge merge(base, RudeWords("darn"));
    for (const HandIn& handIn : handIns)
        merge.add(std::to_string(merge.decksAdded() + 1), handIn);
    const Lines lines = linesOf(merge.list());
    base.apply(merge.editFor(base));
    return lines;
}

// As the page packs it, after an address of 60 characters.
std::size_t linkLength(const std::string& bytes) {
    std::vector<Bytef> packed(compressBound(bytes.size()));
    uLongf size = packed.size();
    REQUIRE(compress(packed.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                     bytes.size()) == Z_OK);
    return 60 + (4 * size + 2) / 3;
}

std::size_t linkLength(const Deck& deck) {
    return linkLength(writeDeck(deck, Format::Deck).bytes);
}

// A Smart lesson: a new thing, and a reply about it to each question on its way.
void teachWithReplies(Deck& deck, const std::string& thing, const std::string& beside,
                      const std::string& question) {
    Edit edit = proposeThing(TreeIndex(deck), nodeOf(deck, beside), thing, question, true).edit;
    Tally tally{thing, 1, {}};
    for (const auto& [asked, yes] : repliesTo(deck, beside))
        tally.changes.push_back({asked, yes ? Votes{wholeVote, 0} : Votes{0, wholeVote}});
    edit.steps.emplace_back(tally);
    deck.apply(edit);
}

const char* const thirty =
    "lion,frog,shark,eagle,snake,bee,spider,whale,penguin,octopus,snail,bat,elephant,giraffe,zebra,"
    "kangaroo,crocodile,turtle,owl,duck,salmon,crab,butterfly,ant,worm,dolphin,cow,rabbit,wolf,"
    "jellyfish";

} // namespace

TEST_CASE("a hand-in gives the tree that its whole deck would, whatever was taught") {
    std::mt19937 random(3);
    for (int trial = 0; trial < 60; ++trial) {
        Deck base = pets();
        Deck copy = base;
        Lines things{"dog", "parrot", "cat"};
        for (int lesson = 0; lesson <= trial % 6; ++lesson) {
            const std::string beside = things[random() % things.size()];
            things.push_back("thing " + std::to_string(lesson));
            teach(copy, things.back(), beside, "Question " + things.back() + '?',
                  random() % 2 == 0);
        }
        mergeInto(base, {handedIn(copy)});
        REQUIRE(base.tree() == copy.tree());
    }
}

TEST_CASE("a lesson counts once, however often and in whatever form it comes") {
    Deck base = pets();
    Deck copy = base;
    teachWithReplies(copy, "an owl", "parrot", "Does it hoot?");
    const HandIn first = handedIn(copy);
    teachWithReplies(copy, "a bat", "an owl", "Is it furry?");
    mergeInto(base, {first, first});
    mergeInto(base, {handedIn(copy), first});
    CHECK(base.tree() == copy.tree());
    CHECK(base.facts().votes("an owl", "Can it fly?") == Votes{wholeVote, 0});
    CHECK(mergeInto(base = throughFile(base), {first, handedIn(copy)}).empty());
    CHECK(Merging(base, {copy}).list().empty());
}

TEST_CASE("a thing keeps its replies in a deck that has moved on, and two pupils' replies add up") {
    Deck base = pets();
    Deck sam = base;
    Deck kim = base;
    teachWithReplies(sam, "an owl", "parrot", "Does it hoot?");
    teachWithReplies(kim, "owls", "parrot", "Is it awake at night?");
    reword(base, "Can it fly?", "Does it fly?");
    teach(base, "a crow", "parrot", "Is it black?");
    mergeInto(base, {handedIn(sam), handedIn(kim)});
    CHECK(countOf(base, "an owl") == 1);
    CHECK(countOf(base, "owls") == 0);
    CHECK(reaches(base, "an owl", {{"Does it bark?", false}, {"Does it fly?", true}}));
    CHECK(base.facts().votes("an owl", "Does it fly?") == Votes{2 * wholeVote, 0});
    CHECK(base.facts().votes("an owl", "Is it black?") == Votes{});
}

TEST_CASE("only what still stands is handed in, and no mere game") {
    Deck copy = pets();
    teach(copy, "inherited", "dog", "Is it old?");
    teach(copy, "a secret", "cat", "Is it hidden?");
    takeOut(copy, "a secret");
    copy.apply({{Tally{"dog", 1, {{"Does it bark?", {wholeVote, 0}}}}}});
    teach(copy, "an olw", "parrot", "Does it hoot?");
    reword(copy, "an olw", "an owl");
    const HandIn handIn = handedIn(copy, copy.past().edits().size() - 1);
    CHECK(thingsIn(handIn) == Lines{"an owl"});
    CHECK(writeHandIn(handIn).find("secret") == std::string::npos);
    CHECK(handedIn(pets()).empty());
}

TEST_CASE("a correction is a correction, and a new name for an old thing is only offered") {
    Deck base = pets();
    Deck copy = base;
    copy.apply(proposeCorrection(TreeIndex(copy), "cat", "Can it fly?", true).edit);
    reword(copy, "dog", "hound");
    CHECK(mergeInto(base, {handedIn(copy)}).size() == 2);
    CHECK(leanOf(base.facts().votes("cat", "Can it fly?")) == true);
    CHECK(countOf(base, "cat") == 1);
    CHECK(countOf(base, "dog") == 1);
    CHECK(countOf(base, "hound") == 0);
}

TEST_CASE("what is rude, or was taken out since, comes unticked") {
    Deck base = pets();
    Deck copy = base;
    teach(copy, "an owl", "parrot", "Does it hoot?");
    mergeInto(base, {handedIn(copy)});
    takeOut(base, "an owl");
    teach(copy, "a darn rat", "cat", "Is it small?");
    mergeInto(base, {handedIn(copy)});
    CHECK(base.tree() == pets().tree());
}

TEST_CASE("names are handed in to names, and never to a tree") {
    Deck base = readDeck("Maria\nZoe\nAnn\n").deck;
    Deck copy = base;
    copy.apply({{InsertName{"Sam"}}});
    const HandIn handIn = handedIn(copy, 1);
    CHECK(handIn.names == Lines{"Sam"});
    mergeInto(base, {handIn});
    CHECK(base.names() == copy.names());
    Deck tree = pets();
    CHECK_THROWS_AS(mergeInto(tree, {handIn}), std::invalid_argument);
}

TEST_CASE("a hand-in that is cut short, out of range or too large is refused") {
    const std::string good = fileBytes("tests/fuzz/seeds/lessons.lessons");
    REQUIRE(writeHandIn(readHandIn(good)) == good);
    for (std::size_t size = 0; size + 1 < good.size(); ++size)
        CHECK_THROWS_AS(readHandIn(good.substr(0, size)), FormatError);
    const auto with = [&](std::string_view from, const std::string& to) {
        return std::string(good).replace(good.find(from), from.size(), to);
    };
    std::string manyEdits;
    std::string longWay = "way";
    for (std::size_t i = 0; i < HandIn::mostEdits; ++i) {
        manyEdits += "edit 1\n";
        longWay += " 1";
    }
    std::string amplified = with("way 4 3 1", longWay);
    amplified.insert(amplified.find("Does it hoot"), 9'000, 'x');
    for (const std::string& bad :
         {with("way 4", "way 6"), with("told 2", "told 4"), with("R:parrot\n", ""),
          with("A:an owl", "A:\\x20"), with("1 4 0", "1 41 0"), with("1 4 0", "1 -4 0"),
          with("tally 1", "tally 11"), with("lessons 3", "lessons 4"),
          with("end", manyEdits + "end"), good + std::string(HandIn::mostBytes, '\n'), amplified})
        CHECK_THROWS_AS(readHandIn(bad), FormatError);
    CHECK(readHandIn(with("A:an owl", "A:an\\x0aowl")).edits[0].lessons[0].thing == "an owl");
    CHECK(readHandIn(with("Sam", "\xFF")).pupil == "\uFFFD");
}

TEST_CASE("a lesson in Anything is a short link, and lands where it was taught") {
    Deck base = starterDeck();
    Deck copy = base;
    teachWithReplies(copy, "a zorblat", "a frog", "Does it glow in the dark?");
    const HandIn handIn = taughtIn(copy, 1);
    const std::size_t length = linkLength(writeHandIn(handIn));
    CAPTURE(length);
    CHECK(length < 700);
    mergeInto(base, {handIn});
    CHECK(repliesTo(base, "a zorblat") == repliesTo(copy, "a zorblat"));
}

TEST_CASE("thirty things make a coarse code, and fifty still make one after ten rounds") {
    Deck base = picked(thirty);
    CHECK(linkLength(base) < 1'650);
    const Lines newcomers = starterStock().namesIn(
        "a tiger,an otter,a swan,a moth,a newt,a seal,a hedgehog,a badger,a lobster,a parrot,a "
        "gecko,"
        "a squid,a camel,a wasp,a goat,a trout,a slug,a toad,a mole,a heron");
    const Lines questions = starterStock().namesIn(
        "have stripes,hold hands,look white,like lamps,have a crest,bark on rocks,have prickles,"
        "dig a sett,turn red when cooked,copy words,climb walls,squirt ink,have a hump,spoil "
        "picnics,"
        "eat anything,live in streams,leave slime,have warts,live underground,wade in ponds");
    std::mt19937 random(5);
    for (std::size_t round = 0; round < 10; ++round) {
        // Whole copies come back, since they bring the replies of every game.
        std::vector<Deck> copies(25, throughFile(lighter(base, Load::Rounded)));
        const TextTable things = ThingPlaces(base.tree()).things;
        for (Deck& copy : copies) {
            Tally game{things.text(random() % things.size()), 1, {}};
            for (const auto& [question, yes] : repliesTo(copy, game.thing))
                game.changes.push_back(
                    {question, yes != (random() % 10 == 0) ? Votes{4, 0} : Votes{0, 4}});
            copy.apply({{game}});
        }
        for (std::size_t i = 2 * round; i < 2 * round + 2; ++i)
            teachWithReplies(copies[i], newcomers[i], things.text(random() % things.size()),
                             "Does it " + questions[i] + '?');
        base = Merging(base, copies).result();
    }
    REQUIRE(ThingPlaces(base.tree()).things.size() == 50);
    const Deck light = lighter(base, Load::Rounded);
    CHECK(linkLength(base) > 8'000);
    CHECK(linkLength(light) <= 2'953);
    CHECK(light.tree() == base.tree());
    for (TextId thing = 0; thing < base.facts().things().size(); ++thing)
        for (const auto& [question, votes] : base.facts().about(thing))
            REQUIRE(leanOf(light.facts().votesAt(thing, question)) == leanOf(votes));
    for (const Load load : allLoads)
        CHECK(Merging(base, {throughFile(lighter(base, load))}).list().empty());
}
