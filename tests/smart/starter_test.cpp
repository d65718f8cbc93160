#include <bitset>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>

#include "make_deck/deck_source.hpp"

using namespace twenty;

namespace {

const SourceFile questions{"questions.txt", "# Keys\nfly: Can it fly?\n\nswim: Can it swim?\n"
                                            "tail: Does it have a tail?\n"};

Deck deckOfOutline(const std::string& outline) {
    return deckFromSource("Test", questions, {{"birds.txt", outline}});
}

} // namespace

TEST_CASE("The starter deck is large, whole and shallow, and no two things are too alike") {
    const Deck deck = deckFromFolder("Anything", "decks/anything");
    const Facts& facts = deck.facts();
    CHECK(facts.things().size() >= 600);
    CHECK(facts.questions().size() >= 150);
    CHECK(facts.size() == facts.things().size() * facts.questions().size());

    TextTable answers;
    std::size_t height = 0;
    forEachNode(deck.tree(), [&](NodeId id, const Path& path) {
        height = std::max(height, path.size());
        if (!deck.tree().isQuestion(id))
            answers.add(deck.tree().text(id));
    });
    CHECK(height <= 16);
    CHECK(answers.size() == facts.things().size());

    std::vector<std::bitset<512>> yes(facts.things().size());
    std::vector<std::bitset<512>> no(yes.size());
    std::string alike;
    for (TextId thing = 0; thing < yes.size(); ++thing) {
        for (const Fact& fact : facts.about(thing)) {
            yes[thing].set(fact.question, fact.votes.no == 0);
            no[thing].set(fact.question, fact.votes.yes == 0);
        }
        for (TextId other = 0; other < thing; ++other)
            if (((yes[thing] & no[other]) | (no[thing] & yes[other])).count() < 2)
                alike += facts.things().text(thing) + " and " + facts.things().text(other) + '\n';
    }
    CAPTURE(alike);
    CHECK(alike.empty());
}

TEST_CASE("In an outline the nearest judgement wins, and none is no") {
    const Deck deck = deckOfOutline("[Birds]: fly\r\n"
                                    "  + ~tail\n"
                                    "  an owl:\n"
                                    "  # They dive.\n"
                                    "  [Divers]: swim\n"
                                    "    a penguin: -fly\n"
                                    "      + tail\n"
                                    "  a kite: -tail\n"
                                    "a stone: ?swim\n");
    const auto share = [&](const char* thing, const char* question) {
        const Votes votes = deck.facts().votes(thing, question);
        return 100 * votes.yes / (votes.yes + votes.no);
    };
    CHECK(deck.facts().things().size() == 4);
    CHECK(share("an owl", "Can it fly?") == 100);
    CHECK(share("an owl", "Does it have a tail?") == 50);
    CHECK(share("a penguin", "Can it fly?") == 0);
    CHECK(share("a penguin", "Can it swim?") == 100);
    CHECK(share("a penguin", "Does it have a tail?") == 100);
    CHECK(share("a kite", "Can it swim?") == 0);
    CHECK(share("a stone", "Can it fly?") == 0);
    CHECK(share("a stone", "Can it swim?") == 25);
}

TEST_CASE("A bad outline is refused with its file, line and cause") {
    const std::pair<const char*, const char*> cases[] = {
        {"\nan owl: hoot", "birds.txt:2: no question has the key 'hoot'"},
        {"an owl fly", "birds.txt:1: expected a name and a colon"},
        {"an owl: fly\n+ -fly", "birds.txt:2: 'fly' is judged two ways"},
        {"an owl:\nAn Owl:", "birds.txt:2: 'An Owl' is there already"},
        {"+ fly", "birds.txt:1: there is no line above to continue"},
        {"[Birds: fly", "birds.txt:1: a group's name needs both its brackets"},
        {"[Birds]:\n\tan owl:", "birds.txt:2: indent with spaces, not tabs"},
        {"an owl:\n  a kite:",
         "birds.txt:2: a line must be indented two spaces more than its group"}};
    for (const auto& [outline, error] : cases)
        CHECK_THROWS_WITH(deckOfOutline(outline), error);
    CHECK_THROWS_WITH(deckFromSource("", {"questions.txt", "fly: Can it fly?\nfly: Wings?"}, {}),
                      "questions.txt:2: the key 'fly' is there already");
    CHECK_THROWS_AS(deckOfOutline("an owl: fly\na bat: fly"), std::invalid_argument);
}
