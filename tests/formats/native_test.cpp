#include "formats/edit_record.hpp"
#include "formats/reading.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;

namespace {

// These files never change: they are what players hold from version 1.
std::string fixture(const std::string& name) {
    return fileBytes("tests/fixtures/v1/" + name);
}

Deck petsDeck() {
    Deck deck(
        {"Pets of Zoë", Style::Knowledge, Format::Bare, First::Yes},
        readDeck("Q:Does it bark?\nA:dog \nQ: Can it\tfly?\nA:Q:parrot \\ ёж\nA:\n").deck.tree());
    deck.apply({{Tally{"dog", 2, {{"Does it bark?", {4, 0}}, {"Is it small?", {1, 3}}}},
                 Tally{"cat", 0, {{"Is it wild?", {500, 12}}, {"Is it small?", {4, 0}}}},
                 Tally{"fox", 7, {}}}});
    return deck;
}

Edit everyStep() {
    return {{Graft{{{false, true}, "parrot", false},
                   "Does it hoot?",
                   readDeck("Q:Is it white?\nA:dove\nA:crow \n").deck.tree(),
                   false},
             Prune{{{false}, "Can it fly?", true}}, Reword{{{true}, "dog", false}, "a\\b\n"},
             SwapBranches{{{}, "Does it bark?", true}},
             Tally{"cat",
                   -1,
                   {{"Does it purr?", {3, 1}}, {"Does it bark?", {-4, 0}}},
                   {},
                   Tally::Kind::Upkeep},
             InsertName{"Álvaro"}, RemoveName{"Zoe"}, ReorderNames{{"Maria", "Ann"}}, Retitle{""}}};
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

Deck deckOfFacts(TextId things, TextId questions, Votes (*votes)(seeded::Dice&)) {
    seeded::Dice dice(things);
    Facts facts;
    for (TextId question = 0; question < questions; ++question)
        facts.addQuestion("Is it " + std::to_string(question) + "?");
    for (TextId thing = 0; thing < things; ++thing) {
        facts.addPlays(facts.addThing("thing " + std::to_string(thing)), dice.flip() ? 3 : 0);
        for (TextId question = 0; question < questions; ++question)
            facts.addVotes(thing, question, votes(dice));
    }
    return Deck({}, Tree(), facts);
}

} // namespace

TEST_CASE("Files and records of version 1 open") {
    const Loaded loaded = readDeck(fixture("pets.deck"), {.fileName = "other.deck"});
    CHECK(loaded.format == Format::Deck);
    CHECK(loaded.deck == petsDeck());
    CHECK(readDeck(fixture("names.deck")).deck ==
          Deck({"Names", Style::Classic, Format::Names}, NameTree({"Maria", "Zoe", "Álvaro"})));
    CHECK(readEdit(fixture("every_step.edit")) == everyStep());
}

TEST_CASE("What version 1 held is written in the newest version, whole") {
    for (const char* name : {"pets.deck", "names.deck"}) {
        const Deck deck = readDeck(fixture(name)).deck;
        const std::string file = writeDeck(deck, Format::Deck).bytes;
        CHECK_THAT(file, StartsWith("twenty-deck 3\n"));
        CHECK(readDeck(file).deck == deck);
    }
    CHECK(writeEdit(everyStep()) ==
          replaced(replaced(fixture("every_step.edit"), "edit 1", "edit 3"), "tally", "upkeep"));
}

TEST_CASE("Facts survive, however many and however large") {
    const Deck sparse = deckOfFacts(40, 60, [](seeded::Dice& dice) {
        const auto count = [&] { return static_cast<std::int32_t>(dice.below(9)); };
        return dice.below(3) == 0 ? Votes{count(), count()} : Votes{};
    });
    const Deck wide = deckOfFacts(2, 3000, [](seeded::Dice&) { return Votes{Facts::maxCount, 1}; });
    for (const Deck& deck : {sparse, wide}) {
        const Deck back = readDeck(writeDeck(deck, Format::Deck).bytes).deck;
        CHECK(back == deck);
        CHECK(back.facts().size() == deck.facts().size());
    }
}

TEST_CASE("A common fact takes one byte") {
    const Deck deck = deckOfFacts(
        200, 200, [](seeded::Dice& dice) { return dice.flip() ? Votes{8, 0} : Votes{0, 8}; });
    CHECK(writeDeck(deck, Format::Deck).bytes.size() < deck.facts().size() * 5 / 4);
}

TEST_CASE("Two spellings of one thing or question in a file are added up") {
    const std::string file = replaced(replaced(fixture("pets.deck"), "A:cat", "A:DOG"),
                                      "Q:Is it small?", "Q:does it bark");
    const Facts facts = readDeck(file).deck.facts();
    CHECK(facts.votes("dog", "Does it bark?") == Votes{9, 3});
    CHECK(facts.size() == 2);
}

TEST_CASE("Other formats say that they leave the facts behind") {
    CHECK(writeDeck(petsDeck(), Format::Deck).notes.empty());
    CHECK_THAT(writeDeck(petsDeck(), Format::Qa).notes.at(0), ContainsSubstring("behind 4 facts"));
}

TEST_CASE("A deck or record that is cut short anywhere is refused") {
    for (const std::string& file : {fixture("pets.deck"), fixture("names.deck")})
        for (std::size_t length = 7; length + 1 < file.size(); ++length) {
            CAPTURE(file.substr(0, length));
            CHECK_THAT(refusal(file.substr(0, length)), ContainsSubstring("cut short"));
        }
    const std::string record = fixture("every_step.edit");
    for (std::size_t length = 0; length + 1 < record.size(); ++length)
        CHECK_THROWS_AS(readEdit(record.substr(0, length)), FormatError);
}

TEST_CASE("A damaged deck is refused with its line") {
    const auto damaged = [](const std::string& from, const std::string& to) {
        return refusal(replaced(fixture("pets.deck"), from, to));
    };
    CHECK_THAT(damaged("knowledge", "jazz"), StartsWith("line 3: "));
    CHECK_THAT(damaged("tree 5", "tree 3"), StartsWith("line 6: "));
    CHECK_THAT(damaged("tree 5", "tree 2000001"), ContainsSubstring("limit of 2,000,000"));
    CHECK_THAT(damaged("\\x20", "\\x2"), StartsWith("line 8: "));
    CHECK_THAT(damaged("\\x20", "\\xff"), StartsWith("line 8: "));
    CHECK_THAT(damaged("\\x20", repeated("x", 10'000)), StartsWith("line 8: the line is longer"));
    CHECK_THAT(damaged("b 1 3", "b 1 -3"), StartsWith("line 22: "));
    CHECK_THAT(damaged("a1b", "a2b"), StartsWith("line 24: "));
    CHECK_THAT(damaged("a1b", "a1c"), StartsWith("line 24: "));
    CHECK_THAT(damaged("12)", "12"), StartsWith("line 25: "));
    CHECK_THAT(damaged("500", "99999999999999999999"), StartsWith("line 25: "));
    CHECK_THAT(damaged("end\n", "end\nA:owl\n"), StartsWith("line 28: "));
}

TEST_CASE("A later version is told from damage") {
    CHECK_THROWS_AS(readDeck("twenty-deck 4\nanything\n"), NewerVersion);
    CHECK_THROWS_AS(readEdit("twenty-edit 12 more\n"), NewerVersion);
    CHECK_THAT(refusal("twenty-deck x\n"), ContainsSubstring("damaged"));
    CHECK_THROWS_AS(readEdit("twenty-edit 1\njump\nend\n"), FormatError);
}

TEST_CASE("An edit record holds any bytes, any change and a path of any length") {
    std::string everyByte;
    for (int byte = 0; byte < 256; ++byte)
        everyByte += static_cast<char>(byte);
    using Limits = std::numeric_limits<std::int32_t>;
    const Edit edit{{lesson({Path(100'000, true), everyByte, false}, " ", "end", true),
                     Tally{"\t", Limits::min(), {{"", {Limits::max(), Limits::min()}}}}}};
    CHECK(readEdit(writeEdit(edit)) == edit);
    CHECK(readEdit(writeEdit({})).empty());
}
