#include <algorithm>

#include <catch2/catch_test_macros.hpp>

#include "knowledge/facts.hpp"
#include "knowledge/name_tree.hpp"
#include "language/text.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;
using Names = std::vector<std::string>;

TEST_CASE("Blanks of every kind are trimmed, and broken bytes are not") {
    CHECK(std::string(trimmed("\u00A0\t ёж a\u3000\u200B\r\n")) == "ёж a");
    CHECK(trimmed(" \uFEFF ").empty());
    CHECK(std::string(trimmed(" \xA0")) == "\xA0");
    CHECK(endsWithQuestionMark("大？ "));
    CHECK(!endsWithQuestionMark("? no"));
}

TEST_CASE("A match key ignores case, normalisation, blanks and question marks") {
    CHECK(matchKey("  Is it\t BIG ?？") == "is it big");
    CHECK(matchKey("CAFE\u0301") == matchKey("café"));
    CHECK(matchKey("Straße") == matchKey("STRASSE"));
    CHECK(matchKey("ЁЖ") == "ёж");
    CHECK(matchKey("café") != matchKey("cafe"));
    CHECK(matchKey("?") != matchKey(""));
    CHECK(matchKey("A\xFF") == "a\xFF");
}

TEST_CASE("A search key ignores accents too, and sorts as a dictionary does") {
    CHECK(searchKey("Álvaro Łøk?") == "alvaro lok?");
    CHECK(compareNames("Álvaro", "bob") < 0);
    CHECK(compareNames("Zoe", "émile") > 0);
    CHECK(compareNames("ZOË", "zoe") == 0);
}

TEST_CASE("A typed line is one line of UTF-8") {
    CHECK(typedLine(" a\nb\u2028c\xFF\t") == "a b c\uFFFD");
    CHECK(typedLine("ёж ##1 %s <b>") == "ёж ##1 %s <b>");
    CHECK(characterCount("aё🐕") == 3);
}

TEST_CASE("A text table keeps the first spelling") {
    TextTable table;
    CHECK(table.add(" Cat ") == 0);
    CHECK(table.add("dog") == 1);
    CHECK(table.add("CAT") == 0);
    CHECK(table.text(0) == "Cat");
    CHECK(!table.find("cats"));
}

TEST_CASE("Votes stay within bounds, and a fact with none is dropped") {
    Facts facts;
    const TextId cat = facts.addThing("cat");
    const TextId purrs = facts.addQuestion("Does it purr?");
    CHECK(facts.addVotes(cat, purrs, {4, -4}) == Votes{4, 0});
    CHECK(facts.addVotes(cat, purrs, {Facts::maxCount, 0}) == Votes{Facts::maxCount - 4, 0});
    CHECK(facts.votes("CAT", "does it purr") == Votes{Facts::maxCount, 0});
    const Facts none;
    CHECK(facts != none);
    facts.addVotes(cat, purrs, {-Facts::maxCount, 0});
    CHECK(facts.empty());
    CHECK(facts == none);
}

TEST_CASE("Votes that are set at once are sorted and added up") {
    Facts facts;
    const TextId cat = facts.addThing("cat");
    for (const char* question : {"a", "b", "c"})
        facts.addVotes(cat, facts.addQuestion(question), {1, 1});
    facts.setVotes(cat, {{2, {4, 0}}, {0, {0, 4}}, {1, {}}, {2, {1, 3}}});
    CHECK(facts.size() == 2);
    CHECK(facts.votes("cat", "a") == Votes{0, 4});
    CHECK(facts.votes("cat", "c") == Votes{5, 3});
}

TEST_CASE("A name tree made at once is the one that insertion makes") {
    const Names letters{"a", "Á", "b", "B", "ø", "z"};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        seeded::Dice dice(seed);
        Names names(dice.below(40));
        NameTree inserted;
        for (std::string& name : names) {
            for (std::size_t length = 1 + dice.below(3); length > 0; --length)
                name += dice.pick(letters);
            inserted.insert(name);
        }
        const NameTree made(names);
        CAPTURE(seed);
        REQUIRE(made.preorder() == inserted.preorder());
        REQUIRE(made.height() == inserted.height());
        REQUIRE(NameTree(made.preorder()) == made);
        REQUIRE(std::ranges::is_sorted(made.sorted(), {}, searchKey));
        for (const std::string& name : names)
            REQUIRE(compareNames(made.name(made.find(name)), name) == 0);
    }
}

TEST_CASE("A balanced order gives the lowest name tree") {
    const NameTree chain(Names{"a", "b", "c", "d", "e", "f", "g"});
    CHECK(chain.height() == 7);
    CHECK(chain.balancedOrder() == Names{"d", "b", "a", "c", "f", "e", "g"});
    CHECK(chain.find("h") == noNode);
    CHECK(NameTree().height() == 0);
}

TEST_CASE("A chain 100,000 deep is walked, copied and compared") {
    const Tree chain = seeded::chain(100'000, true);
    CHECK(findNode(chain, chain.root(), [&](NodeId id) { return chain.text(id) == "last"; }) ==
          Path(100'000, true));
    const Tree copy = subtree(chain, chain.root());
    CHECK(copy.size() == 200'001);
    CHECK(copy == chain);
    CHECK(copy != seeded::chain(100'000, false));
    CHECK(!linkAt(chain, {false, true}));
}
