#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>

#include "formats/about/about_file.hpp"
#include "formats/about/clauses.hpp"

using namespace twenty;

TEST_CASE("A description holds terms, counts, measures and a level") {
    const Description read = readClauses(
        "is bird of prey | eats mouse, ~insect, -seed | count leg 2, tail feather 10-12 | "
        "size 50cm-1.5m | weight ~2t | !2");
    CHECK(read.terms == std::vector<Term>{{Relation::Is, "bird of prey", Grade::Yes},
                                          {Relation::Eats, "mouse", Grade::Yes},
                                          {Relation::Eats, "insect", Grade::Sometimes},
                                          {Relation::Eats, "seed", Grade::No}});
    CHECK(read.counts == std::vector<PartCount>{{"leg", {2, 2}}, {"tail feather", {10, 12}}});
    CHECK(read.size == Measure{{0.5, 1.5}, false});
    CHECK(read.weight == Measure{{2000, 2000}, true});
    CHECK(read.level == 2);
}

TEST_CASE("Descriptions pass down an outline, and the nearest stands") {
    const Descriptions about = readAbout("0 |is bird|can fly|count leg 2|size ~1m|weight 1kg\n"
                                         "1 an owl|can hoot|size 2m|!1\n"
                                         "2 |color white\n"
                                         "3 Hedwig|can -hoot|weight -\n"
                                         "0 a stone|\n"
                                         "end\n");
    const TextId owl = about.things().find("an owl").value();
    const TextId hedwig = about.things().find("Hedwig").value();
    CHECK(about.of(owl) == readClauses("is bird|can fly, hoot|count leg 2|size 2m|weight 1kg|!1"));
    CHECK(about.of(hedwig) ==
          readClauses("is bird|can fly|color white|can -hoot|count leg 2|size 2m"));
    CHECK(about.level(owl) == 1);
    CHECK(about.above(hedwig) == std::vector{owl});
    CHECK(about.of(about.things().find("a stone").value()) == Description{});
}

TEST_CASE("The file of descriptions holds sorting ranks and meanings") {
    const Descriptions about =
        readAbout("sort\nany Is it wild?\nnone Is it a plant?\nby Can it swim?\n"
                  "means Can it fly?|can fly\nend\n");
    REQUIRE(about.sortingRanks.size() == 1);
    CHECK(about.sortingRanks[0].among == Scope{{"Is it wild?"}, {"Is it a plant?"}});
    CHECK(about.sortingRanks[0].questions == std::vector<std::string>{"Can it swim?"});
    REQUIRE(about.meanings.size() == 1);
    CHECK(about.meanings[0].question == "Can it fly?");
    CHECK(about.meanings[0].asks == readClauses("can fly"));
}

TEST_CASE("A bad file of descriptions is refused with its line and cause") {
    const std::pair<const char*, const char*> cases[] = {
        {"0 an owl|\n", "the descriptions are cut short"},
        {"<html>\n", "line 1: a line can't begin with '<html>' here"},
        {"any Is it wild?\n", "line 1: a line can't begin with 'any' here"},
        {"1 an owl|\n", "line 1: there is no line for this one to stand beneath"},
        {"0 an owl|\n0 An owl|\n", "line 2: 'An owl' is there already"},
        {"0 an owl|likes mouse\n", "line 1: 'likes' is no relation"},
        {"0 an owl|can fly, -fly\n",
         "line 1: '-fly' goes against another term of this description"},
        {"0 an owl|size 2m-1m\n", "line 1: '2m-1m' must begin with its lesser end"},
        {"0 an owl|count legs\n", "line 1: 'legs' is not a part and a number, such as 'leg 6'"},
        {"0 an owl|size 2kg\n",
         "line 1: '2kg' is not an amount of that kind: write 6, 35cm, 20cm-1.5m or 400g"}};
    for (const auto& [text, error] : cases)
        CHECK_THROWS_WITH(readAbout(text), error);
}
