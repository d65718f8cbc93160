#include <functional>

#include <catch2/catch_test_macros.hpp>

#include "game/wording.hpp"
#include "knowledge/grade.hpp"
#include "smart_support.hpp"
#include "support/scripted_interface.hpp"

using namespace twenty;
using Kind = Prompt::Kind;

namespace {

// Loses a game on `deck`, names `typed`, and gives `ifSame` when asked if a known thing was meant.
GameResult afterNaming(Deck& deck, const std::string& typed, const std::string& ifSame,
                       std::vector<std::string>& meant) {
    ScriptedInterface ui;
    SmartGame game(ui, deck);
    for (std::deque<std::string> replies; game.totalGames() == 0;) {
        ui = ScriptedInterface(replies);
        try {
            game.play();
        } catch (const ScriptEnded&) {
            const Prompt& prompt = ui.prompts.back();
            if (prompt.kind == Kind::SameThing)
                meant.push_back(prompt.text);
            replies.push_back(prompt.kind == Kind::Thing         ? typed
                              : prompt.kind == Kind::SameThing   ? ifSame
                              : prompt.kind == Kind::NewQuestion ? "Is it mine?"
                                                                 : "no");
        }
    }
    return game.lastGame();
}

Deck farm(Style style = Style::Classic) {
    const bool bare = style == Style::Animals;
    Deck deck({.style = style}, deckOf(bare ? "Q:Does it neigh?\nA:horse\nA:turkey\n"
                                            : "Q:Does it neigh?\nA:a horse\nA:a turkey\n")
                                    .tree());
    deck.apply({{Tally{bare ? "horse" : "a horse", 0, {}, ThingProfile{{"a steed"}}}}});
    return deck;
}

} // namespace

TEST_CASE("Sometimes is evidence and is remembered, and don't know is neither") {
    const auto firstGuess = [](const std::string& reply, Votes& learned) {
        Deck deck = deckOf("Q:Is it red?\nA:rose\nQ:Is it red?\nA:hat\nA:coal\n");
        for (const auto& [thing, yes] : {std::pair{"rose", 40}, {"hat", 20}, {"coal", 0}})
            deck.apply(
                {{Tally{thing, thing[0] == 'c' ? 30 : 0, {{"Is it red?", {yes, 40 - yes}}}}}});
        ScriptedInterface ui({reply, "yes"});
        SmartGame game(ui, deck);
        game.play();
        const auto& changes = std::get<Tally>(game.lastGame().edit.steps.at(0)).changes;
        learned = changes.empty() ? Votes{} : changes[0].votes;
        return game.lastGame().thing;
    };
    Votes learned;
    CHECK(firstGuess("sometimes", learned) == "hat");
    CHECK(learned == Votes{2, 2});
    CHECK(firstGuess("don't know", learned) == "coal");
    CHECK(learned == Votes{});
}

TEST_CASE("Close favours things like the guess, where no only rules it out") {
    const auto secondGuess = [](GuessReply reply) {
        Deck deck = starterDeck();
        Witness player;
        SmartGame game(player, deck);
        player.thing = "no known thing";
        player.patience = 30;
        player.replyTo = [](const std::string&) { return Reply::DontKnow; };
        player.replyToWrongGuess = [&](const std::string&) { return reply; };
        player.play(game);
        const std::vector<int> places = player.placesOf(Kind::Guess);
        return *player.seen.at(places.at(0)).confidence /
               *player.seen.at(places.at(0) - 1).confidence;
    };
    CHECK(secondGuess(GuessReply::Close) > 3);
    CHECK(secondGuess(GuessReply::No) < 1.1F);
    ScriptedInterface lines({" Close!", "nearly", "cat", "Yep"});
    for (const GuessReply reply :
         {GuessReply::Close, GuessReply::Close, GuessReply::No, GuessReply::Yes})
        CHECK(lines.nextGuessReply() == reply);
}

TEST_CASE(
    "A name that differs by article, plural or stop, or is another name, is the known thing") {
    for (const Style style : {Style::Classic, Style::Animals}) {
        for (const char* typed : {"horses", "The horse.", "some horses", "steeds", "A Steed"}) {
            for (const char* reply : {"yes", "skip", "don't know"}) {
                CAPTURE(typed, reply);
                Deck deck = farm(style);
                std::vector<std::string> meant;
                const GameResult result = afterNaming(deck, typed, reply, meant);
                CHECK_FALSE(result.addedThing);
                CHECK(meant == std::vector{"Do you mean " + result.thing + '?'});
                CHECK(result.thing.ends_with("horse"));
            }
        }
    }
}

TEST_CASE("Turkey is not a turkey if the player says so, and then both can be named") {
    Deck deck = farm();
    std::vector<std::string> meant;
    CHECK(afterNaming(deck, "Turkey", "no", meant).addedThing);
    CHECK(afterNaming(deck, "Turkey", "no", meant).thing == "Turkey");
    CHECK(afterNaming(deck, "a turkey", "no", meant).thing == "a turkey");
    CHECK(deck.tree().size() == 5);

    Deck animals = farm(Style::Animals);
    CHECK(afterNaming(animals, "a turkey", "no", meant).thing == "a turkey");
}

TEST_CASE("A new name is stored without its stop, and as its deck has articles") {
    CHECK(storedName("A llama.", Style::Animals) == "llama");
    CHECK(storedName("A llama.", Style::Classic) == "a llama");
    CHECK(storedName("The Hague!", Style::Classic) == "The Hague");
    CHECK(storedName("the U.S.A.", Style::Classic) == "the U.S.A.");
    CHECK(storedName("...", Style::Animals) == "...");
    Deck deck = farm(Style::Animals);
    std::vector<std::string> meant;
    CHECK(afterNaming(deck, "A llama.", "no", meant).thing == "llama");
    CHECK(meant.empty());
}

TEST_CASE("A lesson takes at most ten prompts, and one typed question") {
    for (const std::string like : {"a horse", "a hammer", "a pizza"}) {
        Deck deck = starterDeck();
        Witness player;
        SmartGame game(player, deck);
        player.thinkOf("my " + like, starterDeck(), like);
        player.teach("Is it mine?");
        player.play(game);
        CHECK(player.placesOf(Kind::NewQuestion).size() <= 1);
        CHECK(player.placesOf(Kind::FollowUp).size() > 3);
        CHECK(std::ssize(player.seen) - player.placesOf(Kind::Thing).at(0) <= 10);
    }
}
