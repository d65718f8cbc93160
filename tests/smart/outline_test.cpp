#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>

#include "formats/formats.hpp"
#include "knowledge/kinds.hpp"
#include "make_deck/deck_source.hpp"

using namespace twenty;

namespace {

const SourceFile questions{"questions.txt", "# Keys\nfly (5): Can it fly?\n\n"
                                            "swim (3): Can it swim?\n"
                                            "tail (4): Does it have a tail?\n"
                                            "wings (4): Does it have wings?\n"
                                            "big (4): Is it big?\ntiny (4): Is it tiny?\n"};

Deck deckOfOutline(const std::string& outline, const std::string& rules = "") {
    return deckFromSource(
        {}, CheckedSource({{questions}, {"rules.txt", rules}, {{"birds.txt", outline}}}));
}

Grade gradeIn(const Deck& deck, const char* thing, const char* question) {
    return gradeOf(deck.facts().votes(thing, question)).value();
}

} // namespace

TEST_CASE("In an outline the nearest judgement wins, and none is no") {
    const Deck deck = deckOfOutline("[Birds]: fly\r\n"
                                    "  + ~tail\n"
                                    "  an owl (4):\n"
                                    "    Hedwig (2): big\n"
                                    "  # They dive.\n"
                                    "  [Divers]: swim\n"
                                    "    a penguin (5): -fly\n"
                                    "      + tail\n"
                                    "  a kite (3): -tail swim?\n"
                                    "a stone (3): -swim?\n");
    CHECK(deck.facts().things().size() == 5);
    CHECK(gradeIn(deck, "an owl", "Can it fly?") == Grade::Yes);
    CHECK(gradeIn(deck, "an owl", "Does it have a tail?") == Grade::Sometimes);
    CHECK(gradeIn(deck, "Hedwig", "Can it fly?") == Grade::Yes);
    CHECK(gradeIn(deck, "a penguin", "Can it fly?") == Grade::No);
    CHECK(gradeIn(deck, "a penguin", "Can it swim?") == Grade::Yes);
    CHECK(gradeIn(deck, "a penguin", "Does it have a tail?") == Grade::Yes);
    CHECK(gradeIn(deck, "a kite", "Can it swim?") == Grade::Probably);
    CHECK(gradeIn(deck, "a stone", "Can it fly?") == Grade::No);
    CHECK(gradeIn(deck, "a stone", "Can it swim?") == Grade::ProbablyNot);
}

TEST_CASE("An outline gives names, a familiarity and a picture, and a question has its trust") {
    const Deck deck = deckOfOutline("a plane; an airplane; an aeroplane (5 ✈️): fly\nair (1):\n");
    const Facts& facts = deck.facts();
    CHECK(facts.profile(0) == ThingProfile{{"an airplane", "an aeroplane"}, "✈️", 5});
    CHECK(facts.profile(1) == ThingProfile{{}, "", 1});
    CHECK(facts.trust(*facts.questions().find("Can it swim?")) == 3);
}

TEST_CASE("A size replaces the one from above, and a rule answers only what is not judged") {
    const Deck deck = deckOfOutline("[All]: @large\n"
                                    "  a plane (5): fly?\n"
                                    "  a gnat (2): tiny? @small fly ~wings\n",
                                    "@large: big\n@small: tiny\nfly -> wings\nwings -> tail\n");
    CHECK(gradeIn(deck, "a plane", "Is it big?") == Grade::Yes);
    CHECK(gradeIn(deck, "a plane", "Does it have a tail?") == Grade::Probably);
    CHECK(gradeIn(deck, "a gnat", "Is it big?") == Grade::No);
    CHECK(gradeIn(deck, "a gnat", "Is it tiny?") == Grade::Probably);
    CHECK(gradeIn(deck, "a gnat", "Does it have wings?") == Grade::Sometimes);
}

TEST_CASE("Things that differ only by degree still get a place each") {
    const Deck deck = deckOfOutline("a duck (4): fly swim\na hen (4): ~fly ~swim\n");
    CHECK(deck.tree().text(deck.tree().child(deck.tree().root(), true)) == "a duck");
}

TEST_CASE("A bad outline is refused with its file, line and cause") {
    const std::pair<const char*, const char*> cases[] = {
        {"\nan owl (3): hoot", "birds.txt:2: no question has the key 'hoot'"},
        {"an owl (3): ~fly?", "birds.txt:1: no question has the key 'fly?'"},
        {"an owl fly", "birds.txt:1: expected a name and a colon"},
        {"an owl: fly", "birds.txt:1: expected a familiarity from 1 to 5, in brackets"},
        {"an owl (6): fly", "birds.txt:1: expected a familiarity from 1 to 5, in brackets"},
        {"an owl (3): fly\n+ -fly", "birds.txt:2: '-fly' goes against another trait of this line"},
        {"an owl (3):\nAn Owl (3): fly", "birds.txt:2: 'An Owl' is there already, at birds.txt:1"},
        {"an owl (3):\na hawk; the owl (3): fly",
         "birds.txt:2: 'the owl' is there already, at birds.txt:1"},
        {"an owl (3): fly\na bat (3): fly? ~swim",
         "birds.txt:2: 'a bat' is too like 'an owl', at birds.txt:1"},
        {"an owl (3): fly -wings", "birds.txt:1: it goes against the rule 'fly -> wings'"},
        {"an owl (3): big? tiny", "birds.txt:1: it goes against the rule 'big -> -tiny'"},
        {"an owl (3): @huge", "birds.txt:1: there is no size '@huge'"},
        {"+ fly", "birds.txt:1: there is no line above to continue"},
        {"[Birds: fly", "birds.txt:1: a group's name needs both its brackets"},
        {"[Birds]:\n\tan owl (3):", "birds.txt:2: indent with spaces, not tabs"},
        {"an owl (3):\n    a kite (3): big",
         "birds.txt:2: a line must be indented two spaces more than its group"}};
    for (const auto& [outline, error] : cases)
        CHECK_THROWS_WITH(deckOfOutline(outline, "fly -> wings\nbig -> -tiny"), error);
    CHECK_THROWS_WITH(deckOfOutline("an owl (3):", "@large: big"),
                      "birds.txt:1: 'an owl' has no size");
    CHECK_THROWS_WITH(
        deckFromSource(
            {},
            CheckedSource({{{"questions.txt", "fly (5): Can it fly?\nfly (5): Wings?"}}, {}, {}})),
        "questions.txt:2: the key 'fly' is there already");
    CHECK_NOTHROW(deckOfOutline("a turkey (3): fly\nTurkey (3): big"));
}

TEST_CASE("Scopes, wordings for a person and kinds reach the deck, and its file") {
    const SourceFile scoped{"questions.txt", "person (5): Is it a person?\n"
                                             "[person big -tiny]\n"
                                             "sing (4): Does it sing?\n"
                                             "  > Do they sing?\n"
                                             "[]\nbig (4): Is it big?\ntiny (4): Is it tiny?\n"};
    const SourceFile things{"things.txt", "a singer (4): person sing\n"
                                          "  a giant (3): big\n"
                                          "a cricket (3): tiny sing\n"
                                          "a whale (3): big sing\n"
                                          "  = is singer, mammal\n"};
    const Deck made = deckFromSource({}, CheckedSource({{scoped}, {}, {things}}));
    const Deck deck = readDeck(writeDeck(made, Format::Deck).bytes).deck;
    const Facts& facts = deck.facts();
    CHECK((deck == made));
    CHECK(facts.questionProfile(0) == QuestionProfile{.asksIfPerson = true});
    CHECK(facts.questionProfile(1) == QuestionProfile{{{0, 2}, {3}}, "Do they sing?"});
    CHECK(facts.questionProfile(2) == QuestionProfile{});
    CHECK(facts.makesSense(0, 1));
    CHECK_FALSE(facts.makesSense(2, 1));
    CHECK(thingsOfKind(facts, 0) == std::vector<TextId>{1, 3});

    std::string file = writeDeck(made, Format::Deck).bytes;
    file.replace(file.find("none 3"), 6, "none 4");
    CHECK_THROWS_AS(readDeck(file), FormatError);
}

TEST_CASE("A description is checked against the cells, the size and the kind above") {
    const SourceFile meant{"questions.txt", "bird (5): Is it a bird?\n  = is bird\n"
                                            "fly (5): Can it fly?\n  = can fly\n"};
    const SourceFile rules{"rules.txt", "@hand:\n  = size ~10cm-50cm | weight ~50g-1.5kg\n"};
    const auto check = [&](const std::string& outline) {
        CheckedSource({{meant}, rules, {{"birds.txt", outline}}}).faults.raise();
    };
    const std::pair<const char*, const char*> cases[] = {
        {"an owl (3): @hand bird\n  = can fly",
         "birds.txt:1: 'can fly' goes against the cell for 'fly'"},
        {"an owl (3): @hand bird\n  = weight 2t",
         "birds.txt:1: the weight of 'an owl' is far from @hand"},
        {"an owl (3): @hand fly", "birds.txt:1: 'an owl' has no kind"},
        {"an owl (3): @hand bird\n  a bat (3): -bird",
         "birds.txt:2: 'a bat' stands beneath 'an owl' but denies its trait 'bird'"}};
    for (const auto& [outline, error] : cases)
        CHECK_THROWS_WITH(check(outline), error);
    CHECK_NOTHROW(check("a kite (3): @hand fly\n  = is toy | can fly | size 2m | weight 3g"));
}
