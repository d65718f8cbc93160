#include <random>
#include <set>

#include <catch2/catch_test_macros.hpp>

#include "smart_support.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;
using Kind = Prompt::Kind;

namespace {

Deck chainOf(int depth) {
    std::string text;
    for (int level = 0; level < depth; ++level)
        text += "Q:Is it over " + std::to_string(level) + "?\nA:" + std::to_string(level) + '\n';
    return deckOf(text + "A:the last\n");
}

// Each of the 2 ^ `depth` things is on a path whose questions are its own.
Deck bushOf(int depth) {
    Tree tree;
    std::vector<NodeId> tops(std::size_t{1} << depth);
    for (std::size_t index = 0; index < tops.size(); ++index)
        tops[index] = tree.addAnswer("thing " + std::to_string(index));
    for (std::size_t pair = 0; pair + 1 < tops.size(); pair += 2)
        tops.push_back(
            tree.addQuestion("Fork " + std::to_string(pair) + '?', tops[pair], tops[pair + 1]));
    return Deck({}, subtree(tree, tops.back()));
}

Reply opposite(Reply reply) {
    return reply == Reply::Yes ? Reply::No : Reply::Yes;
}

} // namespace

TEST_CASE("A Smart win is worded as a Classic one") {
    Deck deck = deckOf("Q:Does it bark?\nA:dog\nA:cat\n");
    ScriptedInterface ui({"probably not", "yes"});
    SmartGame game(ui, deck);
    game.play();

    CHECK(ui.transcript == "Does it bark? «probably not»\n"
                           "Would your object happen to be cat? «yes»\n"
                           "I win!\n");
    CHECK(ui.prompts[0].question == "Does it bark?");
    CHECK(ui.prompts[0].thing.empty());
    CHECK(ui.prompts[1].thing == "cat");
    CHECK(*ui.prompts[0].confidence < *ui.prompts[1].confidence);
    CHECK(game.totalGames() == 1);
    CHECK(game.gamesWon() == 1);
    CHECK(game.lastGame().thing == "cat");
    CHECK(deck.facts().votes("cat", "Does it bark?") == Votes{1, 3});
}

TEST_CASE("With nothing left to ask, Smart mode goes on guessing and then gives up") {
    Deck deck = deckOf("Q:Does it bark?\nA:dog\nA:cat\n");
    ScriptedInterface ui({"no", "no", "no", "", "mouse", "Does it squeak?", "yes"});
    SmartGame game(ui, deck);
    game.play();

    CHECK(ui.transcript ==
          "Does it bark? «no»\n"
          "Would your object happen to be cat? «no»\n"
          "Would your object happen to be dog? «no»\n"
          "I lose. What is your object? «»\n"
          "I lose. What is your object? «mouse»\n"
          "Type a yes/no question to distinguish your item from cat: «Does it squeak?»\n"
          "And what is the answer for your object? «yes»\n");
    CHECK(writeDeck(deck, Format::Qa).bytes ==
          "Q:Does it bark?\nA:dog\nQ:Does it squeak?\nA:mouse\nA:cat\n");
    CHECK(ui.prompts[3].rival == "dog");
    CHECK(game.lastGame().addedThing);
    CHECK(game.gamesWon() == 0);
}

TEST_CASE("Smart mode asks leave after 20 prompts or three guesses, and after every ten more") {
    Deck deck = starterDeck();
    Witness player;
    player.patience = 45;
    SmartGame game(player, deck);
    std::mt19937 random(1);
    std::set<int> firstPauses;
    for (TextId round = 0; round < 24; ++round) {
        player.thinkOf("no known thing", starterDeck(), deck.facts().things().text(round * 150));
        if (round % 3 == 0)
            player.replyTo = [&](const std::string&) { return static_cast<Reply>(random() % 6); };
        REQUIRE_FALSE(player.play(game, round));

        int prompts = 0;
        int guesses = 0;
        int pauseDue = 20;
        std::set<std::string> said;
        for (const Prompt& prompt : player.seen) {
            REQUIRE((prompt.confidence && *prompt.confidence >= 0 && *prompt.confidence <= 1));
            if (prompt.kind == Kind::Thing)
                break;
            REQUIRE((prompt.kind == Kind::KeepGoing) == (prompts == pauseDue));
            if (prompt.kind == Kind::KeepGoing) {
                REQUIRE(prompt.text == "Keep going?");
                pauseDue += 10;
                continue;
            }
            REQUIRE(said.insert(prompt.text).second);
            if (++prompts <= 20 && prompt.kind == Kind::Guess && ++guesses == 3)
                pauseDue = prompts;
        }
        CHECK(guesses == 3);
        CHECK(prompts >= 45);
        firstPauses.insert(player.placesOf(Kind::KeepGoing).at(0));
    }
    CHECK(firstPauses.contains(21));
}

TEST_CASE("Three early guesses end the round, and leave to go on allows no fourth before 21") {
    Deck deck = bushOf(5);
    Witness player;
    SmartGame game(player, deck);
    player.thing = "no known thing";
    player.replyTo = [](const std::string&) { return Reply::Yes; };
    Edit allAlike;
    for (int thing = 0; thing < 32; ++thing)
        for (int pair = 0; pair < 62; pair += 2)
            allAlike.steps.push_back(correction(deck, "thing " + std::to_string(thing),
                                                "Fork " + std::to_string(pair) + '?', true)
                                         .steps[0]);
    deck.apply(allAlike);

    player.play(game);
    const int third = player.placesOf(Kind::Guess).at(2);
    REQUIRE(third < 20);
    CHECK(player.placesOf(Kind::KeepGoing) == std::vector{third + 1});
    CHECK(player.placesOf(Kind::Thing) == std::vector{third + 2});

    player.seen.clear();
    player.patience = 30;
    player.play(game);
    const int fourth = player.placesOf(Kind::Guess).at(3);
    const auto pauses = std::ranges::count_if(player.placesOf(Kind::KeepGoing),
                                              [&](int place) { return place < fourth; });
    CHECK(fourth - pauses > 20);
}

TEST_CASE("One wrong reply doesn't lose the game, and is shown afterwards") {
    for (const std::string thing : {"a cat", "a bicycle", "a banana", "a piano"}) {
        for (const int wrongAt : {1, 3, 5}) {
            Deck deck = starterDeck();
            Witness player;
            SmartGame game(player, deck);
            player.thinkOf(thing);
            player.teach("Is it never asked?");
            std::string wrong;
            player.replyTo = [&, truth = player.replyTo](const std::string& question) {
                if (player.prompts < wrongAt || !wrong.empty() ||
                    (truth(question) != Reply::Yes && truth(question) != Reply::No))
                    return truth(question);
                wrong = question;
                return opposite(truth(question));
            };
            CAPTURE(thing, wrongAt);
            REQUIRE(player.play(game));
            const std::vector<Difference>& differences = game.lastGame().differences;
            REQUIRE(differences.size() == 1);
            CHECK(differences[0].question == wrong);
            CHECK(differences[0].believedYes == (differences[0].said == Reply::No));
        }
    }
}

TEST_CASE("On a bare tree, a wrong reply to the first question doesn't lose the game") {
    Deck deck = bushOf(3);
    Witness player;
    SmartGame game(player, deck);
    for (const Path& path : bench::spreadOfPaths(deck.tree(), 8)) {
        followPath(player, deck.tree(), path);
        player.replyTo = [&, truth = player.replyTo](const std::string& question) {
            return player.prompts == 1 ? opposite(truth(question)) : truth(question);
        };
        CHECK(player.play(game));
    }
}

TEST_CASE("A player who knows only one path is found, however deep it lies") {
    for (Deck deck : {chainOf(300), bushOf(10)}) {
        Witness player;
        SmartGame game(player, deck);
        for (const Path& path : bench::spreadOfPaths(deck.tree(), 20)) {
            followPath(player, deck.tree(), path);
            CHECK(player.play(game));
        }
    }
}

TEST_CASE("A thing or question that stands in several places is one") {
    Deck deck = deckOf("Q:Is it big?\nQ:Can it fly?\nA:Owl\nA:cat\nQ:can it  fly\nA:owl \nA:CAT\n");
    Witness player;
    SmartGame game(player, deck);
    player.thing = "a stone";
    player.replyTo = [](const std::string&) { return Reply::Yes; };
    player.play(game);
    CHECK(player.placesOf(Kind::Guess).size() == 2);
    CHECK(std::ranges::count_if(player.seen, [](const Prompt& prompt) {
              return matchKey(prompt.question) == "can it fly";
          }) == 1);
}

TEST_CASE("Replaying with any undos gives the game that a fresh start gives, and changes nothing") {
    Deck deck = starterDeck();
    const std::uint64_t revision = deck.revision();
    ScriptedInterface ui;
    SmartGame kept(ui, deck);
    const auto transcriptOf = [&](SmartGame& game, const std::deque<std::string>& replies) {
        ui = ScriptedInterface(replies);
        CHECK_THROWS_AS(game.play(7), ScriptEnded);
        return ui.transcript;
    };

    std::mt19937 random(2);
    std::deque<std::string> replies;
    for (int step = 0; step < 45; ++step) {
        const std::string replayed = transcriptOf(kept, replies);
        if (step % 5 == 4) {
            SmartGame fresh(ui, deck);
            REQUIRE(transcriptOf(fresh, replies) == replayed);
        }
        if (random() % 5 == 0 || ui.prompts.back().kind == Kind::Thing)
            replies.resize(replies.size() - std::min<std::size_t>(replies.size(), 2));
        else if (ui.prompts.back().kind == Kind::Question)
            replies.push_back(std::to_string(1 + random() % 5));
        else
            replies.emplace_back("no");
    }
    CHECK(deck.revision() == revision);
    CHECK(kept.totalGames() == 0);
}

TEST_CASE("Equal decks give the same game, in whatever order their facts came") {
    const auto firstQuestion = [](const std::vector<std::string>& questions, std::uint32_t seed) {
        Deck deck = deckOf("Q:Is it a pet?\nA:dog\nA:cat\n");
        deck.apply(deck.apply(correction(deck, "dog", questions[0] + " Undone?", true)));
        for (const std::string& question : questions) {
            deck.apply(correction(deck, "dog", question, true));
            deck.apply(correction(deck, "cat", question, false));
        }
        ScriptedInterface ui;
        CHECK_THROWS_AS(SmartGame(ui, deck).play(seed), ScriptEnded);
        return ui.transcript;
    };
    for (std::uint32_t seed = 0; seed < 4; ++seed)
        CHECK(firstQuestion({"Does it bark?", "Does it fetch?"}, seed) ==
              firstQuestion({"Does it fetch?", "Does it bark?"}, seed));
}

TEST_CASE("Other seeds open in other ways") {
    Deck deck = starterDeck();
    ScriptedInterface ui;
    SmartGame game(ui, deck);
    std::set<std::string> openings;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        CHECK_THROWS_AS(game.play(seed), ScriptEnded);
        openings.insert(ui.prompts.back().text);
    }
    CHECK(openings.size() >= 3);
}

TEST_CASE("Smart mode refuses names, and trees whose paths say too much") {
    ScriptedInterface ui;
    for (Deck deck : {Deck({}, NameTree({"Ada"})), chainOf(100'000)}) {
        CHECK_FALSE(SmartGame::canPlay(deck));
        CHECK_THROWS_AS(SmartGame(ui, deck), std::invalid_argument);
    }
    CHECK(SmartGame::canPlay(Deck()));
    CHECK(SmartGame::canPlay(bushOf(17)));
    CHECK_FALSE(SmartGame::canPlay(bushOf(18)));
}
