// The game in which the player asks, on a teacher's table and on the starter deck.
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "game/asking/asking_game.hpp"
#include "game/modes.hpp"
#include "game/smart_game.hpp"
#include "smart/asked_table.hpp"
#include "support/bird_table.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

using Verdict = AskingRound::Verdict;
using enum PlayerMove::Kind;

Verdict verdictOn(const std::string& typed, const std::string& thing) {
    return askedStarter().turnOn(typed, thing).verdict;
}

} // namespace

TEST_CASE("a deck is played only if it knows enough") {
    CHECK(AskingGame::canPlay(birdTable()));
    CHECK(AskingGame::canPlay(birdTable(5, 4)));
    CHECK_FALSE(AskingGame::canPlay(birdTable(4, 10)));
    CHECK_FALSE(AskingGame::canPlay(birdTable(8, 3)));
    CHECK_FALSE(AskingGame::canPlay(Deck({}, NameTree(std::vector<std::string>{"Ann"}))));
    Deck treeAlone({}, starterDeck().tree());
    ScriptedInterface ui;
    CHECK(makeGame(Mode::Asking, ui, treeAlone) == nullptr);
    CHECK_THROWS_AS(AskingGame(ui, treeAlone).play(), std::invalid_argument);
}

TEST_CASE("it thinks of every bird of a table, but of none that it hardly knows") {
    Deck deck = birdTable();
    const Path first = findNode(deck.tree(), deck.tree().root(), [&](NodeId id) {
                           return !deck.tree().isQuestion(id);
                       }).value();
    deck.apply({{lesson(placeAt(deck.tree(), first), "a dodo", "Has it died out?", true),
                 Tally{"a dodo", 1, {{"Can it swim?", {0, 4}}, {"Has it died out?", {4, 0}}}}}});
    const Deck untaught = birdTable();
    const KnownThings known(deck);
    const KnownThings before(untaught);
    std::set<std::string> chosen;
    for (std::uint32_t seed = 0; seed < 400; ++seed) {
        const std::string& thing = known.facts().things().text(known.thingFor(seed));
        CHECK(thing == before.facts().things().text(before.thingFor(seed)));
        chosen.insert(thing);
    }
    CHECK(chosen == std::set(birdNames.begin(), birdNames.end()));
    CHECK(known.questions().size() == birdTraits.size());
}

TEST_CASE("the days bring the most familiar things, each once before any returns") {
    const KnownThings& known = askedStarter().known;
    REQUIRE(known.choices().size() >= 200);
    std::set<TextId> seen;
    for (std::uint32_t day = 0; day < known.choices().size(); ++day) {
        const TextId thing = known.thingOfDay(20'000 + day);
        CHECK(known.facts().profile(thing).familiarity == topOfScale);
        CHECK(known.level(thing) > 0);
        CHECK(seen.insert(thing).second);
    }
}

TEST_CASE("a date has the thing that it has in the page") {
    // tests/browser/asking.spec.js expects the same of 1 March 2026.
    const KnownThings& known = askedStarter().known;
    CHECK(known.facts().things().text(known.thingOfDay(20'513)) == "a carrot");
}

TEST_CASE("a thing is guessed by any of its names, and a near miss is close") {
    for (const char* typed : {"sofa", "A couch.", "is it a COUCH??", "sofas", "it's a sofa!"})
        CHECK(verdictOn(typed, "a sofa") == Verdict::Right);
    CHECK(verdictOn("tiger", "a lion") == Verdict::Close);
    CHECK(verdictOn("polar bear", "a bear") == Verdict::Close);
    CHECK(verdictOn("spoon", "a lion") == Verdict::Wrong);
    CHECK(verdictOn("goldfish", "a lion") == Verdict::Wrong);
}

TEST_CASE("a name is a question about kinds") {
    CHECK(askedStarter().turnOn("is it a dog", "a puppy").answer == "Yes! Which kind?");
    CHECK(askedStarter().turnOn("is it a toy", "a teddy bear").answer == "Yes! Which kind?");
    CHECK(askedStarter().turnOn("is it a human", "Taylor Swift").answer == "Yes! Which one?");
    CHECK(verdictOn("bird", "an owl") == Verdict::Answered);
    CHECK(verdictOn("Is it a bird?", "a bird") == Verdict::Right);
    CHECK(verdictOn("is it a puppy", "a dog") == Verdict::Close);
    CHECK(verdictOn("is it a cat or a dog", "a dog") == Verdict::Answered);
    CHECK(verdictOn("vader", "Darth Vader") == Verdict::Right);
}

TEST_CASE("the same question in other words costs no second turn") {
    for (const auto& [first, second] : {std::pair{"sofa", "couch"},
                                        {"Can it fly?", "does he fly"},
                                        {"is it larger than a cat", "are you bigger than cats"}}) {
        AskingRound round = askedStarter().about("a spoon");
        CHECK(round.take({Question, first}).empty());
        CHECK(round.take({Question, second}).starts_with("We've had that one"));
        CHECK(round.turnsLeft() == 19);
    }
}

TEST_CASE("a menu comes only where it matters, and is the same whatever the thing") {
    const std::vector<PlayerMove> menu =
        askedStarter().about("an orange").understand("orange", 3).offers;
    CHECK(menu.size() == 2);
    CHECK(askedStarter().about("a spoon").understand("orange", 3).offers == menu);
    CHECK(verdictOn("is it orange", "an orange") == Verdict::Answered);
    CHECK(verdictOn("is it an orange", "an orange") == Verdict::Right);

    AskingRound round = askedStarter().about("a tiger");
    for (const char* typed : {"is it an animal", "is it a mammal", "does it have legs"})
        round.take({Question, typed});
    CHECK(round.finder().label(round.understand("orange", 3).move.value()) ==
          "Is it usually orange?");
}

TEST_CASE("a misread question is taken back, a few times in a round") {
    AskingRound round = askedStarter().about("a horse");
    round.take({Question, "Can it fly?"});
    CHECK_FALSE(round.take({TakeBack}).empty());
    for (std::size_t time = 0; time < AskingRound::takeBacksAllowed; ++time) {
        REQUIRE(round.take({Question, "has it got long ears"}).empty());
        REQUIRE(round.take({TakeBack}).empty());
        CHECK(round.turnsLeft() == 19);
        CHECK_FALSE(round.canTakeBack());
    }
    CHECK(round.otherReadings(3).size() == 3);
    round.take({Question, "has it got long ears"});
    CHECK_FALSE(round.canTakeBack());
}

TEST_CASE("each level has its things, and none returns soon") {
    const KnownThings& known = askedStarter().known;
    CHECK(known.inPlay(askedStarter().seed).size() >= 1000);
    for (const auto& [level, wanted] :
         {std::pair{Level::Easy, std::set{1}}, {Level::Medium, {1, 2}}, {Level::Hard, {2, 3}}}) {
        std::vector<std::string> recent;
        std::set<int> levels;
        for (std::uint32_t lot = 0; lot < 100; ++lot) {
            const TextId thing = known.thingFor(known.seedFor(level, recent, lot % 10));
            levels.insert(known.level(thing));
            recent.push_back(known.facts().things().text(thing));
        }
        CHECK(levels == wanted);
        CHECK(std::set(recent.begin(), recent.end()).size() == recent.size());
    }
}

TEST_CASE("a small seed has the same thing with or without descriptions") {
    const KnownThings bare(starterDeck());
    for (const std::uint32_t seed : {0U, 7U, 2'147'483'646U})
        CHECK(askedStarter().known.thingFor(seed) == bare.thingFor(seed));
}

TEST_CASE("the last turns offer pictures, of which one is the thing") {
    AskingRound round = askedStarter().about("a horse");
    while (round.turnsLeft() > AskingRound::turnsWithPictures) {
        CHECK(round.pictures().empty());
        round.take(round.ideas(1).front());
    }
    std::vector<PlayerMove> pictures = round.pictures();
    CHECK(pictures.size() > round.turnsLeft());
    const PlayerMove horse{Guess, "a horse"};
    REQUIRE(std::ranges::count(pictures, horse) == 1);
    const PlayerMove other = pictures[pictures[0] == horse ? 1 : 0];
    round.take(other);
    std::erase(pictures, other);
    CHECK(round.pictures() == pictures);
    round.take(horse);
    CHECK(round.isWon());
}

TEST_CASE("a thing that is not in play is among the pictures too") {
    const AskedTable& table = askedStarter();
    const TextId thing = table.known.facts().things().find("a water strider").value();
    REQUIRE(std::ranges::count(table.known.inPlay(table.seed), thing) == 0);
    AskingRound round = askedStarter().about("a water strider");
    while (round.turnsLeft() > AskingRound::turnsWithPictures)
        round.take(round.ideas(1).front());
    CHECK(std::ranges::count(round.pictures(), PlayerMove{Guess, "a water strider"}) == 1);
}

TEST_CASE("a player's correction outranks the description, in any wording") {
    Deck deck = starterDeck();
    for (const auto& [thing, typed, yes] : {std::tuple{"a zebra", "is it bigger than a cat", false},
                                            {"a zebra", "has it got a zipper", true},
                                            {"a zebra", "is it a pony", true},
                                            {"a zebra", "does he have a mane", false}})
        deck.apply(correction(deck, thing, askedStarter().turnOn(typed, thing).fact, yes));
    AskedTable table(deck);
    CHECK(table.ask("a zebra", "are you larger than cats").grade == Grade::No);
    CHECK(table.ask("a zebra", "does it have zippers or wings").grade == Grade::Yes);
    CHECK(table.ask("a zebra", "pony").grade == Grade::Yes);
    CHECK(table.ask("a zebra", "does it not have a mane").grade == Grade::Yes);
    CHECK(table.ask("a horse", "has it got a zipper").grade == Grade::No);
}

TEST_CASE("the answers are the deck's grades, and what it can't answer or has answered is free") {
    Deck deck = birdTable();
    deck.apply({{Tally{"an owl", 0, {{"Can it sing?", {0, 12}}, {"Can it swim?", {-12, 0}}}}}});
    AskedTable table(deck);
    AskingRound round = table.about("an owl");
    CHECK(round.take({Question, "Can it sing?"}).empty());
    CHECK(round.turns().back().answer == "Sometimes.");
    CHECK(round.take({Question, "Can it sing?"}).ends_with("Can it sing? Sometimes."));
    CHECK(round.take({Question, "Can it swim?"})
              .ends_with("I don't know, so it's free. Ask another!"));
    CHECK(round.take({Question, "Can it knit?"}).starts_with("I don't know"));
    CHECK(round.turnsLeft() == 19);
}

TEST_CASE("there are 20 turns, and the last can win") {
    const Deck deck = birdTable();
    AskedTable table(deck);
    AskingRound round = table.about("an emu");
    for (std::size_t bird = 0; bird < 19; ++bird)
        round.take({Guess, birdNames.at(bird)});
    CHECK_FALSE(round.take({Hint}).empty());
    REQUIRE_FALSE(round.isOver());
    AskingRound lost = round;
    lost.take({Guess, "a kiwi"});
    CHECK((lost.isOver() && !lost.isWon()));
    round.take({Guess, "emus"});
    CHECK((round.isOver() && round.isWon()));
}

TEST_CASE("a hint costs a turn, is true, and never spells the whole name") {
    AskingRound round = askedStarter().about("a horse");
    while (round.take({Hint}).empty()) {
    }
    REQUIRE(round.turnsLeft() == 1);
    CHECK(round.turns()[1].answer == "It starts with “h” and has 5 letters.");
    CHECK(round.turns()[3].answer == "It starts with “ho” and has 5 letters.");
    std::set<std::string> facts;
    for (const AskingRound::Turn& turn : round.turns()) {
        if (turn.grade && facts.insert(turn.asked).second)
            CHECK(gradeOf(starterDeck().facts().votes("a horse", turn.asked)) == Grade::Yes);
    }
    CHECK(facts.size() == 17);
}

TEST_CASE("ideas are always on offer, are new, and neither guess nor depend on the thing") {
    CHECK(askedStarter().about("a horse").ideas(9) == askedStarter().about("a spoon").ideas(9));
    AskingRound round = askedStarter().about("a horse");
    std::size_t yeses = 0;
    while (!round.isOver()) {
        const std::vector<PlayerMove> ideas = round.ideas(3);
        REQUIRE(ideas.size() == 3);
        CHECK(ideas.front().kind == Question);
        REQUIRE(round.take(ideas.front()).empty());
        yeses += round.turns().back().grade > Grade::Sometimes ? 1 : 0;
    }
    CHECK_FALSE(round.isWon());
    // Nine in ten of all questions would get a no.
    CHECK(yeses >= 5);
}

TEST_CASE("four methods of UserInterface are enough, and what is understood is answered at once") {
    Deck deck = birdTable();
    const KnownThings known(deck);
    const std::string thing = known.facts().things().text(known.thingFor(7));
    ScriptedInterface ui({"qqq", "does it swim", "oops", "can you sing", thing});
    const auto game = makeGame(Mode::Asking, ui, deck);
    game->play(7);
    CHECK(ui.transcript.find("«qqq»\nI don't know that one, so it's free.") != std::string::npos);
    CHECK(ui.transcript.find("«does it swim»\nCan it swim? ") != std::string::npos);
    CHECK(ui.transcript.find("«oops»\nSorry! That turn is yours again.\nTurn 1") !=
          std::string::npos);
    CHECK(game->lastGame().remark == "You got it in 2 turns! It was " + thing + '.');
    CHECK(game->lastGame().differences.at(0).question == "Can it sing?");
    CHECK(game->gamesWon() == 0);
    CHECK(deck == birdTable());
}

TEST_CASE("a result to share tells neither the questions nor their answers") {
    const Deck deck = birdTable();
    AskedTable table(deck);
    AskingRound round = table.about("a robin");
    for (const std::string& trait : birdTraits)
        round.take({Question, trait});
    for (const PlayerMove& move : {PlayerMove{Hint}, {Guess, "an owl"}, {Guess, "robin"}})
        round.take(move);
    CHECK(resultToShare(round, 20'513, 3) ==
          "Twenty Questions, Mar 1, 2026\n🟦🟦🟦🟦🟦🟦🟦🟦🟦🟦\n💡🟧🎯\nGot it in 13 of 20 · 🔥 3 "
          "days");
}
