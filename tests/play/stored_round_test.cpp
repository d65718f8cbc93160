// The text in which a round is stored, in each of its versions.
#include <fstream>
#include <sstream>

#include "app/play/round.hpp"
#include "play/session_player.hpp"

using namespace twenty;
using namespace twenty::test;
using enum Reply;

TEST_CASE("a round that version 1 stored resumes") {
    FakeBrowser browser;
    Player first(browser);
    // Version 1 knew no mode for names, and wrote buttons and typed lines alike as bare words.
    const auto resumes = [&](const std::string& mode, const std::vector<std::string>& lines) {
        settle(browser);
        const std::string id = first.app.openDeck.id();
        const auto& exchanges = first.replay.exchanges();
        std::string note = id + "\nround 1\n" + id + '\n' + mode + " " +
                           std::to_string(first.round()->seed) + '\n';
        for (std::size_t turn = 0; turn < lines.size(); ++turn)
            note +=
                std::to_string(fingerprint(exchanges.at(turn).prompt)) + ' ' + lines[turn] + '\n';
        const Player second(browser, note);
        CHECK(second.prompt() == first.prompt());
        CHECK(std::ranges::equal(second.replay.exchanges(), exchanges, {}, &Exchange::reply,
                                 &Exchange::reply));
    };
    first.say({ProbablyNot});
    resumes("smart", {"probably not"});
    first.open();
    first.say({No, No, "no", "text messages?"});
    resumes("classic", {"no", "no", "no", "text messages?"});
    first.open("Maria\nDavid\nSam\n", "names.txt");
    first.say({NameReply::After});
    resumes("classic", {"after"});
}

TEST_CASE("a prompt has the fingerprint that stored rounds give it") {
    CHECK(fingerprint({.text = "Is it an animal?"}) == 2'596'704'920);
}

TEST_CASE("a round's text reads back, and other text is not taken for one") {
    const Round round{
        "deck 1",
        Mode::Smart,
        4'000'000'000,
        {{7, DontKnow}, {9, ""}, {9, "no"}, {9, "text a"}, {3, NameReply::After}, {4, Skip{}}},
        "1700-abc",
        {{9, " round 3 "}}};
    CHECK(readRound(writeRound(round)) == round);
    for (const char* text :
         {"", "round 4\nid\nsmart 1\n", "round 2\nid\nsmart 1\n7 cat\n", "round 1\nid\nsmart x\n",
          "round 1\nid\nsmart 1\n7 ye", "round 1\nid\nsmart 1\nyes\n"})
        CHECK_FALSE(readRound(text));
}

TEST_CASE("a stored round of version 2 opens") {
    std::ostringstream text;
    text << std::ifstream("tests/fixtures/v2/round.txt", std::ios::binary).rdbuf();
    const Round round{"anything-1",
                      Mode::Smart,
                      705036932,
                      {{1, Yes},
                       {2, Sometimes},
                       {3, DontKnow},
                       {4, Close{}},
                       {5, No},
                       {6, "no"},
                       {7, ProbablyNot},
                       {8, Skip{}}}};
    CHECK(readRound(text.str()) == round);
}
