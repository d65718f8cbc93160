// Health, rebuilding and DOT.
#include <algorithm>
#include <fstream>
#include <map>
#include <set>
#include <sstream>

#include "editing/rebuild.hpp"
#include "formats/formats.hpp"
#include "game/smart_game.hpp"
#include "knowledge/splitting.hpp"
#include "language/phrases.hpp"
#include "support/decks.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

std::string writeDot(const Deck& deck) {
    return writeDeck(deck, Format::Dot).bytes;
}

const std::string untidy = "Q:Is it big?\nQ:is it BIG\nA:whale\nA:Cat\n"
                           "Q:Can it fly?\nA:cat \nQ:Does it swim?\nA:fish\nA:cat\n";

using Reply = std::tuple<std::string, std::string, bool>; // Thing, question and answer.

std::set<Reply> pathReplies(const Deck& deck) {
    const TreeIndex index(deck);
    std::set<Reply> replies;
    for (const NodeId id : index.nodes())
        if (!deck.tree().isQuestion(id))
            for (const NodeId step : index.trail(id, index.depth(id)))
                replies.emplace(matchKey(deck.tree().text(id)),
                                matchKey(deck.tree().text(index.parent(step))),
                                index.isFirst(step));
    return replies;
}

std::multiset<std::string> answersOf(const Deck& deck) {
    std::multiset<std::string> answers;
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (!deck.tree().isQuestion(id))
            answers.insert(matchKey(deck.tree().text(id)));
    });
    return answers;
}

void checkRebuilt(const Deck& old, const Deck& made) {
    const auto all = answersOf(old);
    const std::set<std::string> once(all.begin(), all.end());
    CHECK(answersOf(made) == std::multiset<std::string>(once.begin(), once.end()));

    const std::set<Reply> before = pathReplies(old);
    const std::set<Reply> after = pathReplies(made);
    std::size_t invented = 0;
    for (const auto& [thing, question, yes] : after) {
        const Votes votes = old.facts().votes(thing, question);
        // The seeded questions have no word, so this one asks for things by name.
        if (question.starts_with("is it thing")) {
            const bool isNamed = (question + ' ').find(thing + ' ') != std::string::npos ||
                                 question.find(thing + ',') != std::string::npos;
            CHECK(yes == isNamed);
            continue;
        }
        invented += !before.contains({thing, question, yes}) && (yes ? votes.yes : votes.no) == 0;
    }
    CHECK(invented == 0);

    std::size_t forgotten = 0;
    for (const auto& [thing, question, yes] : before)
        forgotten += made.facts().votes(thing, question) == Votes{} &&
                     !after.contains({thing, question, yes}) &&
                     !after.contains({thing, question, !yes});
    CHECK(forgotten == 0);
    CHECK(examine(made).askedTwice.empty());
}

} // namespace

TEST_CASE("health counts a tree and lists what to mend") {
    const Deck deck = deckOf(untidy);
    const Health health = examine(deck);
    CHECK(health.nodes == 9);
    CHECK(health.things == 3);
    CHECK(health.questions == 3);
    CHECK(health.depths.answersAt == std::vector<std::size_t>{0, 0, 3, 2});
    REQUIRE(health.askedTwice.size() == 1);
    CHECK(health.askedTwice[0].first == deck.tree().root());
    CHECK(healthReport(deck, health) == "Nodes: 9\nAnswers: 5\nDistinct things: 3\n"
                                        "Distinct questions: 3\nHeight: 3 questions\n"
                                        "Mean depth: 2.40\n\nAnswers by depth:\n"
                                        "  2  3  " +
                                            std::string(40, '#') +
                                            "\n"
                                            "  3  2  " +
                                            std::string(27, '#') +
                                            "\n\n"
                                            "Repeated things: 1\n  Cat (3 places)\n\n"
                                            "Questions asked twice on one path: 1\n  is it BIG\n\n"
                                            "Questions with no ?: 1\n  is it BIG\n");
}

TEST_CASE("a question counts as asked twice just when it stands beneath itself") {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        seeded::Dice dice(seed);
        const Deck deck = seededDeck(dice, 80, 0);
        const TreeIndex index(deck);
        std::vector<NodeId> expected;
        for (const NodeId id : index.nodes())
            if (std::ranges::any_of(index.trail(id, 999), [&](NodeId step) {
                    return matchKey(deck.tree().text(index.parent(step))) ==
                           matchKey(deck.tree().text(id));
                }))
                expected.push_back(id);
        std::vector<NodeId> found;
        for (const AskedTwice& twice : examine(deck).askedTwice)
            found.push_back(twice.again);
        CHECK(found == expected);
    }
}

TEST_CASE("health copes with one answer, with names and with a deep chain") {
    CHECK(healthReport(Deck(), examine(Deck())).find("Height: 0 questions") != std::string::npos);
    CHECK(histogram(examine(namesDeck({})).depths, 10).empty());

    const Deck names = namesDeck({"Maria", "David", "Zoe", "Anna"});
    CHECK(healthReport(names, examine(names))
              .starts_with("Names: 4\nMost guesses: 3\nMean guesses: 2.00\n"));

    const Health health = examine(Deck({}, seeded::chain(deepChain, true)));
    CHECK(health.depths.height == deepChain);
    const auto bars = histogram(health.depths, 20);
    REQUIRE(bars.size() == 20);
    CHECK(bars.front().label() == "1-5,000");
    CHECK(bars.back().answers == 5001);
}

TEST_CASE("a report never passes a control character on to a terminal") {
    const Deck deck({}, [] {
        Tree tree("a");
        tree.relink({}, tree.addQuestion("\x1b[2Jboo", tree.addAnswer("b"), tree.root()));
        return tree;
    }());
    CHECK(healthReport(deck, examine(deck)).ends_with("no ?: 1\n  [2Jboo\n"));
}

TEST_CASE("numbers and long texts are made fit to read") {
    using Lines = std::vector<std::string_view>;
    CHECK(withCommas(1234567) == "1,234,567");
    CHECK(twoDecimals(19.999) == "20.00");
    CHECK(twoDecimals(0.05) == "0.05");
    CHECK(shortened("ёжик", 2) == "ёж…");
    CHECK(wrapped("one two three", 7) == Lines{"one two", "three"});
    CHECK(wrapped("abcdefgh", 3) == Lines{"abc", "def", "gh"});
    CHECK(wrapped("它是动物吗", 4) == Lines{"它是", "动物", "吗"});
}

TEST_CASE("a rebuild holds each thing once, invents no reply and forgets none") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        const Deck deck = seededDeck(dice, dice.below(60), seed % 3 * 200);
        checkRebuilt(deck, rebuild(deck).deck);
    }
}

TEST_CASE("a rebuilt thing keeps the place that its other paths agree with, not the shallowest") {
    const Deck deck =
        deckOf("Q:Pouch?\nA:dog\nQ:Big?\nQ:Loud?\nA:dog\nA:cow\nQ:Loud?\nA:dog\nA:ant\n");
    CHECK_FALSE(pathReplies(rebuild(deck).deck).contains({"dog", "pouch", true}));
    CHECK(pathReplies(rebuild(deck).deck).contains({"dog", "loud", true}));
}

TEST_CASE("facts turn a chain into a balanced tree") {
    Deck deck({}, seeded::chain(63, false));
    Facts facts;
    for (int thing = 0; thing < 64; ++thing) {
        const std::string name = thing == 0 ? "last" : "thing " + std::to_string(thing);
        for (int bit = 0; bit < 6; ++bit) {
            const std::string question = "Is bit " + std::to_string(bit) + " set?";
            const Votes votes = (thing >> bit & 1) != 0 ? Votes{4, 0} : Votes{0, 4};
            say(deck, name, question, votes);
            const TextId id = facts.addThing(name);
            facts.addVotes(id, facts.addQuestion(question), votes);
        }
    }
    const Rebuilt rebuilt = rebuild(deck);
    CHECK(rebuilt.before.height == 63);
    CHECK(rebuilt.after.height == 6);
    CHECK(rebuilt.after.mean == 6);
    CHECK(measureDepths(Deck({}, treeFromFacts(facts))).height == 6);

    facts.addThing("stranger");
    CHECK_THROWS_AS(treeFromFacts(facts), std::invalid_argument);
}

TEST_CASE("a rebuild follows a correction, by name where no question tells the thing apart") {
    Deck deck = fourThings();
    deck.apply(correction(deck, "mouse", "Is it an animal?", false));
    CHECK(pathReplies(rebuild(deck).deck).contains({"mouse", "is it an animal", false}));
    CHECK(pathReplies(rebuild(deck).deck).contains({"mouse", "is it mouse", true}));

    say(deck, "mouse", "Does it have wheels?", {0, 4});
    say(deck, "mouse", "Does it click?", {4, 0});
    say(deck, "teapot", "Does it click?", {0, 4});
    CHECK(pathReplies(rebuild(deck).deck).contains({"mouse", "is it an animal", false}));
}

TEST_CASE("names are rebuilt into the lowest tree, and a huge rebuild is refused") {
    const Rebuilt names = rebuild(namesDeck({"A", "B", "C", "D", "E", "F", "G"}));
    CHECK(names.before.height == 7);
    CHECK(names.after.height == 3);
    CHECK(rebuild(Deck({}, seeded::chain(1000, true))).after.answers == 1001);
    seeded::Dice dice(1);
    int things = 0;
    const Deck monotone({}, seeded::tree(dice, 500, [&](bool asks) {
                            return asks ? "Is it?" : std::to_string(++things);
                        }));
    const Health mended = examine(rebuild(monotone).deck);
    CHECK((mended.things == 501 && mended.askedTwice.empty()));
    CHECK_THROWS_AS(rebuild(Deck({}, seeded::chain(deepChain, true))), std::length_error);
}

TEST_CASE("animals.txt is counted rightly and rebuilt shallower") {
    std::ifstream file("../shared/data/files/animals.txt", std::ios::binary);
    if (!file)
        SKIP("../shared/data/files/animals.txt is absent");
    const Deck deck = deckOf((std::ostringstream() << file.rdbuf()).str());
    const Health health = examine(deck);
    CHECK(health.depths.height == 52);
    CHECK(twoDecimals(health.depths.mean) == "19.99");
    CHECK(health.repeatedThings.front().size() == 81);
    CHECK(health.withoutQuestionMark.size() == 38);

    const Rebuilt rebuilt = rebuild(deck);
    CHECK(rebuilt.after.answers == health.things);
    CHECK(rebuilt.after.mean < 17.61);
    CHECK(rebuilt.after.height <= 40);
    CHECK(examine(rebuilt.deck).askedTwice.empty());
    const auto replies = pathReplies(rebuilt.deck);
    CHECK_FALSE(replies.contains({"dog", "is it a marsupial", true}));
    CHECK_FALSE(replies.contains({"pig", "is it very small", true}));
}

TEST_CASE("DOT labels its edges and keeps a player's text as text") {
    const std::string dot = writeDot(deckOf("Q:Is it \"<b>\" &amp; \\N?\nA:x\\\nA:ёж\n"));
    CHECK(dot.ends_with("  n0 [label=\"Is it \\\"<b>\\\" &amp;amp; \\\\N?\"];\n"
                        "  n1 [label=\"x\\\\\", style=\"rounded,filled\"];\n"
                        "  n0 -> n1 [label=\"yes\"];\n"
                        "  n2 [label=\"ёж\", style=\"rounded,filled\"];\n"
                        "  n0 -> n2 [label=\"no\"];\n}\n"));
    CHECK(writeDot(namesDeck({"Maria", "Zoe"})).find("n0 -> n1 [label=\"after\"]") !=
          std::string::npos);
    CHECK(writeDot(Deck({}, seeded::chain(deepChain, false)))
              .ends_with("n199998 -> n200000 [label=\"no\"];\n}\n"));
}
