#include <set>

#include <catch2/catch_test_macros.hpp>

#include "knowledge/naming.hpp"
#include "knowledge/suggestions.hpp"
#include "smart_support.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;
using Kind = Prompt::Kind;
using Texts = std::vector<std::string>;

namespace {

Texts search(Suggestions& offers, std::string_view typed, std::size_t most) {
    offers.lookFor(typed, most);
    while (!offers.isDone())
        offers.advance();
    return offers.best();
}

std::string classicGuess(const Tree& tree, const Witness& player) {
    NodeId node = tree.root();
    while (tree.isQuestion(node))
        node = tree.child(node, onlyNames(tree.text(node), {player.thing}) ||
                                    player.replyTo(std::string(tree.text(node))) == Reply::Yes);
    return std::string(tree.text(node));
}

// Thinks of a new thing that is like `like`, but for the question that the player will teach.
void thinkOfVariant(Witness& player, const std::string& like) {
    const std::string question = "Is it a toy version of " + like + '?';
    player.thinkOf("toy " + like, starterDeck(), like);
    player.teach(question);
    player.replyTo = [question, truth = player.replyTo](const std::string& asked) {
        return asked == question || truth(asked) < Reply::DontKnow ? Reply::Yes : Reply::No;
    };
}

} // namespace

TEST_CASE("A new thing is found next time by Smart mode and by Classic, and can be taken back") {
    for (const std::string like : {"a horse", "a hammer", "a pizza"}) {
        Deck deck = starterDeck();
        Witness player;
        SmartGame game(player, deck);
        thinkOfVariant(player, like);
        CAPTURE(like);
        REQUIRE_FALSE(player.play(game));

        const GameResult lost = game.lastGame();
        CHECK(lost.addedThing);
        CHECK(lost.thing == player.thing);
        CHECK(std::ssize(player.seen) - player.placesOf(Kind::Thing).at(0) <= 10);
        CHECK(player.placesOf(Kind::NewQuestion).size() == 1);
        const Texts texts = player.texts();
        CHECK(std::set(texts.begin(), texts.end()).size() == texts.size());
        CHECK(deck.tree().size() == starterDeck().tree().size() + 2);
        CHECK(classicGuess(deck.tree(), player) == player.thing);

        player.distinguish = nullptr;
        CHECK(player.play(game));

        Deck again = starterDeck();
        again.apply(lost.edit);
        CHECK((again == deck));
        deck.apply(lost.undo);
        CHECK((deck == starterDeck()));
    }
}

TEST_CASE("A game that is left at any prompt, its last included, changes nothing") {
    Deck deck = deckOf("Q:Is it alive?\nQ:Does it bark?\nA:dog\nA:cat\nQ:Is it hard?\nA:stone\n"
                       "Q:Is it wet?\nA:water\nA:air\n");
    const Deck before = deck;
    ScriptedInterface ui;
    SmartGame game(ui, deck);
    for (std::deque<std::string> replies; game.totalGames() == 0;) {
        REQUIRE((deck == before));
        ui = ScriptedInterface(replies);
        try {
            game.play();
        } catch (const ScriptEnded&) {
            const Kind kind = ui.prompts.back().kind;
            replies.emplace_back(kind == Kind::Thing         ? "ёж ##1 %s <b>"
                                 : kind == Kind::NewQuestion ? "Is it prickly?"
                                                             : "no");
        }
    }
    CHECK(game.lastGame().thing == "ёж ##1 %s <b>");
    CHECK(deck.tree().size() == before.tree().size() + 2);
}

TEST_CASE("Skipping ends the follow-up questions, and the facts hold only what was said") {
    Deck deck = starterDeck();
    ScriptedInterface ui;
    SmartGame game(ui, deck);
    std::deque<std::string> replies;
    while (game.totalGames() == 0) {
        ui = ScriptedInterface(replies);
        try {
            game.play();
        } catch (const ScriptEnded&) {
            const Kind kind = ui.prompts.back().kind;
            replies.emplace_back(kind == Kind::FollowUp      ? "skip"
                                 : kind == Kind::Thing       ? "a snark"
                                 : kind == Kind::NewQuestion ? "Is it a boojum?"
                                 : replies.empty()           ? "don't know"
                                                             : "no");
        }
    }
    CHECK(std::ranges::count(ui.prompts, Kind::FollowUp, &Prompt::kind) == 1);
    const TextId snark = *deck.facts().things().find("a snark");
    CHECK(deck.facts().plays(snark) == 1);
    CHECK(deck.facts().votes("a snark", ui.prompts[0].question) == Votes{});
    for (const Fact& fact : deck.facts().about(snark)) {
        const std::string& question = deck.facts().questions().text(fact.question);
        CHECK(fact.votes == Votes{0, wholeVote});
        CHECK((question == "Is it a boojum?" ||
               ui.transcript.find(question + " «no»") != std::string::npos));
    }
}

TEST_CASE("A known thing is not added again, unless the player says that theirs is another") {
    const auto nameAfterLoss = [](const std::string& name) {
        Deck deck = starterDeck();
        Witness player;
        SmartGame game(player, deck);
        player.thinkOf(name, starterDeck(), "a hammer");
        player.teach("Is it for nails?");
        REQUIRE_FALSE(player.play(game));
        CHECK(game.lastGame().addedThing == (deck.tree().size() > starterDeck().tree().size()));
        CHECK(std::ssize(player.seen) - player.placesOf(Kind::Thing).at(0) <= 10);
        // A cat and a hammer need no new question.
        if (!game.lastGame().addedThing)
            CHECK(player.placesOf(Kind::NewQuestion).empty());
        return game.lastGame();
    };
    const GameResult known = nameAfterLoss("A  Cat");
    CHECK_FALSE(known.addedThing);
    CHECK(known.thing == "a cat");
    CHECK_FALSE(known.differences.empty());
    // This player says no when asked if a cat was meant.
    CHECK(nameAfterLoss("cats").addedThing);
}

TEST_CASE("Games that are won teach too") {
    Deck deck = deckOf("Q:Is it a pet?\nA:dog\nA:wolf\n");
    Witness player;
    SmartGame game(player, deck);
    player.thing = "wolf";
    player.teach("Does it howl?");
    player.replyTo = [](const std::string&) { return Reply::Yes; };
    std::vector<std::size_t> guesses;
    for (int round = 0; round < 12; ++round) {
        player.seen.clear();
        REQUIRE(player.play(game));
        guesses.push_back(player.placesOf(Kind::Guess).size());
    }
    CHECK(guesses.front() == 2);
    CHECK(guesses.back() == 1);
}

TEST_CASE("A correction outweighs any number of paths and earlier replies") {
    std::string text = "Q:Does it bark?\n";
    for (int leaf = 0; leaf < 50; ++leaf)
        text += "Q:Is it of kind " + std::to_string(leaf) + "?\nA:cat\n";
    Deck deck = deckOf(text + "A:cat\nA:dog\n");
    deck.apply({{Tally{"cat", 0, {{"Does it bark?", {4000, 0}}}}}});
    ScriptedInterface ui;
    SmartGame game(ui, deck);
    const auto guessForBarking = [&] {
        for (std::deque<std::string> replies;;) {
            ui = ScriptedInterface(replies);
            CHECK_THROWS_AS(game.play(), ScriptEnded);
            if (ui.prompts.back().kind == Kind::Guess)
                return ui.prompts.back().thing;
            replies.emplace_back(ui.prompts.back().text == "Does it bark?" ? "yes" : "don't know");
        }
    };
    CHECK(guessForBarking() == "cat");

    deck.apply(correction(deck, "Cat", "does it bark", false));
    deck.apply(correction(deck, "dog", "Does it bark?", true));
    CHECK(guessForBarking() == "dog");
    CHECK(deck.facts().votes("cat", "Does it bark?").yes == 0);
    CHECK(deck.apply(correction(deck, "dog", "Does it bark?", true)).empty());
}

TEST_CASE("Known things are offered whatever the case, article, number or slip") {
    Suggestions offers(starterDeck(), Suggestions::Of::Things);
    for (const char* typed : {"a Cat", "cats", "cta", "the cat", "CAT ", "cät"})
        CHECK(search(offers, typed, 1) == Texts{"a cat"});
    CHECK(search(offers, "mice", 1) == Texts{"a mouse"});
    CHECK(search(offers, "butterflies", 1) == Texts{"a butterfly"});
    CHECK(search(offers, "elefant", 1) == Texts{"an elephant"});
    CHECK(search(offers, "guinea p", 1) == Texts{"a guinea pig"});
    CHECK(search(offers, "aeroplane", 1) == Texts{"an airplane"});
    const Texts planes = search(offers, "plane", 20);
    CHECK(std::ranges::count(planes, "an airplane") == 1);
    CHECK(search(offers, "ca", 4).size() == 4);
    for (const std::string& typed : Texts{"", " ", "qqqq", std::string(9000, 'a')})
        CHECK(search(offers, typed, 4).empty());
    CHECK(search(offers, "cat", 0).empty());
    const Deck russian = deckOf("A:кошка\n");
    Suggestions inRussian(russian, Suggestions::Of::Things);
    CHECK(search(inRussian, "кокша", 1) == Texts{"кошка"});
}

TEST_CASE("Known questions are offered by their words, from the tree and from the facts") {
    Deck deck = deckOf("Q:Can it fly?\nQ:Does it eat a butterfly?\nA:bird\nA:plane\nA:cat\n");
    deck.apply(correction(deck, "cat", "Does it purr?", true));
    Suggestions offers(deck, Suggestions::Of::Questions);
    CHECK(search(offers, "FLY", 5) == Texts{"Can it fly?", "Does it eat a butterfly?"});
    CHECK(search(offers, "purr does?", 5) == Texts{"Does it purr?"});
    CHECK(search(offers, "swim", 5).empty());
    CHECK(search(offers, " ", 5).empty());
}

TEST_CASE("partingFrom gives the last question shared with a path to the thing") {
    const Deck deck = deckOf("Q:Big?\nA:cat\nQ:Pet?\nA:A Cat\nQ:Wings?\nA:owl\nA:rat\n");
    const auto parting = partingFrom(deck.tree(), {false, false, false}, "the cat");
    REQUIRE(parting);
    CHECK(parting->thing == "A Cat");
    CHECK(parting->question == "Pet?");
    CHECK(parting->yesForThing);
    CHECK_FALSE(partingFrom(deck.tree(), {true}, "owl")->yesForThing);
    CHECK_FALSE(partingFrom(deck.tree(), {false, false, false}, "rat"));
    CHECK_FALSE(partingFrom(deck.tree(), {}, "cat"));
}
