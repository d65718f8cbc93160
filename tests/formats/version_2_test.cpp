#include <algorithm>

#include "formats/edit_record.hpp"
#include "formats/reading.hpp"
#include "knowledge/grade.hpp"

using namespace twenty;

namespace {

// These files never change: they are what players hold from version 2.
std::string fixture(const std::string& name) {
    return fileBytes("tests/fixtures/v2/" + name);
}

Edit describingCat() {
    return {{Tally{"a cat", 1, {{"Can it fly?", {1, 3}}}, ThingProfile{{"a kitty"}, "🐈", 5}},
             Tally{"a ladybug", 0, {}, ThingProfile{{"a ladybird", "a lady beetle"}, "🐞", 4}}}};
}

Deck gardenDeck() {
    Facts facts;
    facts.setTrust(facts.addQuestion("Is it alive?"), 4);
    facts.setTrust(facts.addQuestion("Can it fly?"), 5);
    for (const auto& [thing, alive, flies] : {std::tuple{"a ladybug", Grade::Yes, Grade::Probably},
                                              {"a cat", Grade::Yes, Grade::No},
                                              {"a leaf", Grade::Sometimes, Grade::ProbablyNot}})
        facts.setVotes(facts.addThing(thing), {{0, votesFor(alive)}, {1, votesFor(flies)}});
    const Tree tree =
        readDeck("Q:Can it fly?\nA:a ladybug\nQ:Is it alive?\nA:a cat\nA:a leaf\n").deck.tree();
    Deck deck({.title = "Garden", .format = Format::Deck, .edition = 2}, tree, facts);
    deck.apply(describingCat());
    deck.apply({{lesson(placeAt(deck.tree(), {true}), "=a \"wasp\", big", "Does it sting?", true),
                 Tally{"=a \"wasp\", big", 1, {{"Is it striped?", {500, 0}}}}}});
    return deck;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

// These hold nothing that the newest version spells differently.
std::string renumbered(const std::string& name) {
    return replaced(fixture(name), " 2\n", " 3\n");
}

} // namespace

TEST_CASE("Files and records of version 2 open, and are written the same") {
    const Deck deck = readDeck(fixture("garden.deck")).deck;
    CHECK(deck == gardenDeck());
    CHECK(deck.past() == gardenDeck().past());
    CHECK(writeDeck(gardenDeck(), Format::Deck).bytes == renumbered("garden.deck"));
    CHECK(readEdit(fixture("profiles.edit")) == describingCat());
    CHECK(writeEdit(describingCat()) == renumbered("profiles.edit"));
}

TEST_CASE("A record names the questions above a traced place, each of them") {
    const Tree tree =
        readDeck("Q:Can it fly?\nA:a ladybug\nQ:Is it alive?\nA:a cat\nA:a leaf\n").deck.tree();
    const Edit edit{{Reword{tracedPlaceAt(tree, {true}), "a ladybird"},
                     Prune{tracedPlaceAt(tree, {false, false})},
                     SwapBranches{tracedPlaceAt(tree, {})}}};
    const std::string record = fixture("traced.edit");
    CHECK(readEdit(record) == edit);
    CHECK(writeEdit(edit) == renumbered("traced.edit"));
    CHECK_THROWS_AS(readEdit(replaced(record, "edit 2", "edit 1")), FormatError);
    CHECK_THROWS_AS(readEdit(replaced(record, "/nn", "/n")), FormatError);
    CHECK_THROWS_AS(readEdit(replaced(record, "above ", "above x")), FormatError);
}

TEST_CASE("A past keeps traces of what was removed and reworded, and the edits that were merged") {
    Deck deck = readDeck("Q:Can it fly?\nA:a bee\nA:a cat\n").deck;
    const Edit edit{
        {Reword{placeAt(deck.tree(), {true}), "a wasp"}, Prune{placeAt(deck.tree(), {false})}},
        {7, 18446744073709551615U}};
    CHECK(readEdit(writeEdit(edit)) == edit);
    deck.apply(edit);
    CHECK(writeDeck(deck, Format::Deck).bytes == renumbered("merged.deck"));
    CHECK(readDeck(fixture("merged.deck")).deck.past() == deck.past());
}

TEST_CASE("A tally keeps its kind, and one of an old version is given one by its votes") {
    Deck deck = gardenDeck();
    for (const auto kind : {Tally::Kind::Correction, Tally::Kind::Upkeep, Tally::Kind::Replies}) {
        const Edit edit{{Tally{"a cat", 0, {{"Can it fly?", {4, 0}}}, {}, kind}}};
        CHECK(readEdit(writeEdit(edit)) == edit);
        deck.apply(edit);
    }
    CHECK(readDeck(writeDeck(deck, Format::Deck).bytes).deck.past() == deck.past());

    const auto kindOf = [](const std::string& plays, const std::string& votes) {
        const std::string record =
            "twenty-edit 2\ntally " + plays + "\nA:a cat\nvotes " + votes + "\nQ:Big?\nend\n";
        return std::get<Tally>(readEdit(record).steps.at(0)).kind;
    };
    CHECK(kindOf("1", "4 0") == Tally::Kind::Replies);
    CHECK(kindOf("0", "0 4") == Tally::Kind::Replies);
    CHECK(kindOf("0", "48 0") == Tally::Kind::Correction);
    CHECK(kindOf("0", "-12 12") == Tally::Kind::Correction);
    CHECK(kindOf("-1", "-12 0") == Tally::Kind::Upkeep);
}

TEST_CASE("A profile is part of a deck, and its edit can be undone") {
    Deck deck = gardenDeck();
    const Edit undo = deck.apply({{Tally{"a cat", 0, {}, ThingProfile{}}}});
    CHECK(deck != gardenDeck());
    deck.apply(readEdit(writeEdit(undo)));
    CHECK(deck == gardenDeck());
}

TEST_CASE("A file's past doesn't name what was taught and then removed") {
    Deck deck;
    deck.apply({{lesson(placeAt(deck.tree(), {}), "something rude", "Is it rude?", true)}});
    deck.apply({{Retitle{"Ours"}}});
    deck.apply({{Prune{placeAt(deck.tree(), {true})}}});
    const std::string file = writeDeck(deck, Format::Deck).bytes;
    CHECK_THAT(file, !ContainsSubstring("rude"));
    CHECK(readDeck(file).deck.past().edits().size() == 3);
}

TEST_CASE("A deck of version 2 that is cut short or damaged is refused with its line") {
    const std::string file = fixture("garden.deck");
    for (std::size_t length = 7; length + 1 < file.size(); ++length) {
        CAPTURE(file.substr(0, length));
        CHECK_THAT(refusal(file.substr(0, length)), StartsWith("line "));
    }
    for (const auto& [from, to] : {std::pair{"edition 2", "edition two"},
                                   {"trust 4", "trust 6"},
                                   {"F 4", "F 0"},
                                   {"Q1\n", "Q9\n"},
                                   {"A0\n", "A0x\n"},
                                   {"plays 1", "plays -1"},
                                   {"column 2", "column 5"},
                                   {"column 2", "column 2z"},
                                   {"past 0", "past 99999999999999999999"},
                                   {"tally 1", "tally 9"}}) {
        const auto line =
            1 + std::count(file.begin(), file.begin() + std::ptrdiff_t(file.find(from)), '\n');
        CHECK_THAT(refusal(replaced(file, from, to)),
                   StartsWith("line " + std::to_string(line) + ": "));
    }
}

TEST_CASE("A few lines can't stand for more facts than the limit") {
    const std::string things = repeated("A:x\n", 5000);
    const std::string file = "twenty-deck 2\nT:\nstyle classic\nformat qa\nfirst no\ntree 1\nA:x\n"
                             "questions 5000\n" +
                             repeated("Q:x\n", 5000) + "things 5000\n" + things +
                             "votes 1\na 4 0\nfacts\n" + repeated("column 5000a\n", 5000) + "end\n";
    CHECK_THAT(refusal(file), ContainsSubstring("limit of 20,000,000 facts"));
}

TEST_CASE("A table has a row for each thing, and its texts stay text in a spreadsheet") {
    CHECK(writeDeck(gardenDeck(), Format::Table).bytes ==
          "\uFEFFthing,also called,picture,familiarity,Is it alive?,Can it fly?,Is it striped?,"
          "Does it sting?\n"
          "\"'=a \"\"wasp\"\", big\",,,,,yes,yes,yes\n"
          "a ladybug,a ladybird;a lady beetle,🐞,4,yes,probably,,no\n"
          "a cat,a kitty,🐈,5,yes,no,,\n"
          "a leaf,,,,sometimes,probably not,,\n");
    CHECK_THROWS_AS(writeDeck(Deck({}, NameTree({"Ada"})), Format::Table), FormatError);
}
