// What a deck's scopes and kinds do for Smart mode.
#include <ranges>

#include <catch2/catch_test_macros.hpp>

#include "bench/graded_player.hpp"
#include "editing/rebuild.hpp"
#include "knowledge/kinds.hpp"
#include "knowledge/naming.hpp"
#include "smart_support.hpp"

using namespace twenty;
using Kind = Prompt::Kind;

namespace {

const std::string ifAnimal = "Is it an animal?";
const std::string ifPerson = "Is it a person?";

bool isKindOf(const std::string& thing, const std::string& kind) {
    const Facts& facts = starterDeck().facts();
    const std::vector<TextId> things = thingsOfKind(facts, facts.things().find(kind).value());
    return std::ranges::count(things, facts.things().find(thing).value()) == 1;
}

// A game on the starter deck that teaches it nothing.
struct Table {
    Deck deck = starterDeck();
    Witness player;
    SmartGame game{player, deck};

    bool wasAsked(const std::string& question) const {
        return std::ranges::count(player.seen, question, &Prompt::question) > 0;
    }
};

} // namespace

TEST_CASE("Past the opening, a question makes sense of the thing") {
    Table table;
    for (const char* thing : {"Adele", "Taylor Swift", "Iron Man", "Frida Kahlo", "the moon"}) {
        table.player.thinkOf(thing);
        REQUIRE(table.player.play(table.game));
        for (const Prompt& prompt : table.player.seen | std::views::drop(3)) {
            CAPTURE(thing, prompt.text);
            CHECK((prompt.kind == Kind::Guess ||
                   bench::makesSense(table.deck.facts(), thing, prompt.question)));
        }
        CHECK_FALSE(table.wasAsked("Is it a job?"));
    }
}

TEST_CASE("Questions are worded for a person only once the thing is known to be one") {
    Table table;
    const auto isForPerson = [](const Prompt& prompt) { return !prompt.ofPerson.empty(); };
    table.player.thinkOf("Adele");
    REQUIRE(table.player.play(table.game));
    const std::vector<Prompt>& seen = table.player.seen;
    const auto told = std::ranges::find(seen, ifPerson, &Prompt::question);
    REQUIRE(seen.end() - told > 4);
    CHECK(std::none_of(seen.begin(), told + 1, isForPerson));
    for (const Prompt& prompt : std::span(told + 3, seen.end()))
        CHECK(isForPerson(prompt) == (prompt.kind == Kind::Question));

    table.player.thinkOf("a hammer");
    REQUIRE(table.player.play(table.game));
    CHECK(std::ranges::none_of(seen, isForPerson));
}

TEST_CASE("No guess at a stranger goes against what sort of person the player said they are") {
    Table table;
    const Facts& facts = table.deck.facts();
    for (const char* like : {"Frida Kahlo", "Princess Diana", "Pope Francis", "Alan Turing"}) {
        table.player.thinkOf("no known thing", starterDeck(), like);
        REQUIRE_FALSE(table.player.play(table.game));
        REQUIRE(table.player.placesOf(Kind::Guess).size() == 3);
        for (const std::string sort : {"Is it a person?", "Is it one real, famous person?",
                                       "Does it make you think of a girl or a woman?"}) {
            auto prompt = std::ranges::find(table.player.seen, sort, &Prompt::question);
            for (; prompt != table.player.seen.end(); ++prompt) {
                CAPTURE(like, sort, prompt->thing);
                if (prompt->kind == Kind::Guess)
                    CHECK(leanOf(facts.votes(prompt->thing, sort)) ==
                          leanOf(facts.votes(like, sort)));
            }
        }
    }
}

TEST_CASE("What is plain is guessed without waiting for the last prompts") {
    Table table;
    for (const char* thing : {"Spider-Man", "Batman", "Elvis Presley", "Australia", "a piano"}) {
        CAPTURE(thing);
        table.player.thinkOf(thing);
        CHECK(table.player.play(table.game));
        CHECK(table.player.prompts <= 13);
    }
}

TEST_CASE("A thing knows its kinds, all the way up") {
    CHECK(isKindOf("a puppy", "a dog"));
    CHECK(isKindOf("a puppy", "an animal"));
    CHECK(isKindOf("Adele", "a singer"));
    CHECK_FALSE(isKindOf("a dog", "a puppy"));
    CHECK_FALSE(isKindOf("a dog", "a dog"));
}

TEST_CASE("After Close on a kind, the guesses are of that kind") {
    Table table;
    Witness& player = table.player;
    player.patience = 30;
    for (const auto& [thing, kind] : {std::pair<std::string, std::string>{"a puppy", "a dog"},
                                      {"a Triceratops", "a dinosaur"}}) {
        CAPTURE(thing);
        int closeAt = 0;
        player.thinkOf(thing);
        player.replyTo = [&](const std::string& question) {
            return bench::replyFor(
                bench::gradeIn(table.deck.facts(), closeAt > 0 ? thing : kind, question));
        };
        player.replyToWrongGuess = [&](const std::string& guess) {
            CHECK((closeAt == 0 || isKindOf(guess, kind)));
            closeAt = guess == kind ? player.prompts : closeAt;
            return guess == kind ? GuessReply::Close : GuessReply::No;
        };
        REQUIRE(player.play(table.game));
        CHECK(closeAt > 0);
        CHECK(player.prompts <= closeAt + 10);
    }
}

TEST_CASE("The last lesson's question neither opens a game nor comes up for what is unlike it") {
    Table table;
    Witness& player = table.player;
    const std::string own = "Does it sweep the ice before a stone?";
    const auto thinkOfBroom = [&] {
        player.thinkOf("a curling broom", starterDeck(), "a broom");
        player.replyTo = [&, asBroom = player.replyTo](const std::string& question) {
            return question == own ? Reply::Yes : asBroom(question);
        };
    };
    thinkOfBroom();
    player.teach(own);
    REQUIRE_FALSE(player.play(table.game));
    player.distinguish = nullptr;
    for (std::uint32_t seed = 0; seed < 4; ++seed) {
        thinkOfBroom();
        CHECK(player.play(table.game, seed));
        CHECK(std::ranges::find(player.seen, own, &Prompt::question) - player.seen.begin() >= 4);
        player.thinkOf("an elephant");
        CHECK(player.play(table.game, seed));
        CHECK_FALSE(table.wasAsked(own));
    }
}

TEST_CASE("A round that starts within a scope skips what that settles") {
    Table table;
    Witness& player = table.player;
    player.thinkOf("a raccoon");
    REQUIRE(player.play(table.game));
    REQUIRE(table.wasAsked(ifAnimal));
    const std::vector<std::string> unconfined = player.texts();

    table.game.confineTo({{ifAnimal}, {ifPerson, "Is it a question that the deck lacks?"}});
    player.thinkOf("a raccoon");
    CHECK(player.play(table.game));
    CHECK(player.seen.size() < unconfined.size());
    for (const std::string& settled : {ifAnimal, ifPerson, std::string("Is it made by people?")})
        CHECK_FALSE(table.wasAsked(settled));

    table.game.confineTo({});
    player.thinkOf("a raccoon");
    CHECK(player.play(table.game));
    CHECK(player.texts() == unconfined);
}

TEST_CASE("A question that only names a thing is left to the guesses") {
    const std::string naming = rephrased(questionNaming({"a moth", "a bat"}));
    Deck deck = deckOf("Q:Is it a bird?\nQ:Is it an owl?\nA:an owl\nA:a hen\nQ:" + naming +
                       "\nQ:Has it fur?\nA:a bat\nA:a moth\nA:a cow\n");
    Witness player;
    SmartGame game(player, deck);
    for (const Path& path : bench::spreadOfPaths(deck.tree(), 5)) {
        player.seen.clear();
        followPath(player, deck.tree(), path);
        CHECK(player.play(game));
        CHECK(std::ranges::count(player.seen, "Is it a bird?", &Prompt::question) == 1);
        for (const Prompt& prompt : player.seen)
            CHECK((prompt.question != naming && prompt.question != "Is it an owl?"));
    }
}

TEST_CASE("The starter deck can be rebuilt, and keeps its grades, scopes and kinds") {
    const Rebuilt rebuilt = rebuild(Deck(starterDeck()));
    CHECK(rebuilt.after.answers == rebuilt.before.answers);
    CHECK(rebuilt.after.mean < rebuilt.before.mean + 0.5);
    CHECK((rebuilt.deck.facts() == starterDeck().facts()));
}
