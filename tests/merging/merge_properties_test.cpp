// What holds of every merge, on seeded classes whose teacher goes on changing the deck.
#include <set>

#include "formats/edit_record.hpp"
#include "merging/classroom.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

enum class Medium : std::uint8_t { DeckFiles, PlainCopies, AllPlain, Strangers };

std::string numbered(const std::string& start, std::size_t number, const std::string& end = "") {
    return start + std::to_string(number) + end;
}

std::vector<std::string> textsOf(const Deck& deck, bool questions) {
    std::vector<std::string> texts;
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (deck.tree().isQuestion(id) == questions)
            texts.emplace_back(deck.tree().text(id));
    });
    return texts;
}

std::multiset<std::string> thingsOf(const Deck& deck) {
    const std::vector<std::string> things = textsOf(deck, false);
    return {things.begin(), things.end()};
}

struct SeededClass {
    SeededClass(std::uint64_t seed, Medium medium) : dice(seed) {
        std::size_t texts = 0;
        base =
            Deck({}, seeded::tree(dice, 4 + dice.below(12), [&](bool asks) {
                     return asks ? numbered("Is it old ", ++texts, "?") : numbered("old ", ++texts);
                 }));
        played = textsOf(base, false).front();
        if (dice.flip())
            play(base);
        for (std::size_t pupil = 2 + dice.below(4); pupil > 0; --pupil) {
            Deck copy = medium == Medium::Strangers ? Deck({}, Tree(played)) : throughFile(base);
            copy.apply({{Retitle{numbered("Pupil ", pupil)}}});
            for (std::size_t turn = dice.below(8); turn > 0; --turn)
                dice.below(3) == 0 ? play(copy) : teachSomething(copy);
            const bool isPlain = medium == Medium::PlainCopies || medium == Medium::AllPlain;
            copies.push_back(throughFile(copy, isPlain ? Format::Qa : Format::Deck));
        }
        handedOut = base;
        for (std::size_t turn = dice.below(4); turn > 0; --turn)
            changeBase(turn);
        base = throughFile(base, medium == Medium::AllPlain ? Format::Qa : Format::Deck);
    }

    void play(Deck& deck) {
        deck.apply({{Tally{played, 1, {{"Is it fun?", {3, 1}}}}}});
        ++games;
    }

    // Things and questions come from small pools, so that pupils often choose the same.
    void teachSomething(Deck& copy) {
        const std::string thing = numbered("new ", dice.below(25));
        const std::string question = numbered("Does it do ", dice.below(12), "?");
        const std::string rival = dice.pick(textsOf(copy, false));
        if (countOf(copy, thing) > 0 || repliesTo(copy, rival).contains(question))
            return;
        teach(copy, thing, rival, question, dice.flip());
        teachers[thing].push_back(repliesTo(copy, thing));
    }

    void changeBase(std::size_t turn) {
        const std::string thing = dice.pick(textsOf(base, false));
        const std::string question = dice.pick(textsOf(base, true));
        switch (dice.below(5)) {
        case 0:
            return teach(base, numbered("own ", turn), thing, numbered("Is it own ", turn, "?"));
        case 1:
            return reword(base, question, "So " + question);
        case 2:
            return swapAt(base, question);
        case 3:
            if (thing == played || !thing.starts_with("old"))
                return;
            removed.insert(thing);
            return takeOut(base, thing);
        default:
            return play(base);
        }
    }

    seeded::Dice dice;
    Deck handedOut;
    Deck base;
    std::vector<Deck> copies;
    std::map<std::string, std::vector<Replies>> teachers;
    std::set<std::string> removed;
    std::string played;
    int games = 0;
};

void checkThings(const SeededClass& room, const Deck& merged, Medium medium) {
    std::multiset<std::string> expected = thingsOf(room.base);
    for (const std::string& thing : expected)
        CHECK(reaches(merged, thing, repliesTo(room.base, thing)));
    for (const auto& [thing, teachers] : room.teachers) {
        CAPTURE(thing);
        expected.insert(thing);
        REQUIRE(countOf(merged, thing) == 1);
        CHECK(std::ranges::any_of(teachers, [&, &name = thing](const Replies& replies) {
            return reaches(merged, name, replies);
        }));
    }
    // A plain file can't say that it was the one to lose a thing.
    if (medium == Medium::AllPlain)
        expected.insert(room.removed.begin(), room.removed.end());
    CHECK(thingsOf(merged) == expected);
}

void checkMerge(std::uint64_t seed, Medium medium) {
    SeededClass room(seed, medium);
    Deck merged = room.base;
    const Edit edit = Merging(room.base, room.copies).editFor(merged);
    const Edit undo = merged.apply(readEdit(writeEdit(edit)));
    checkThings(room, merged, medium);
    if (medium == Medium::DeckFiles || medium == Medium::Strangers)
        CHECK(merged.facts().votes(room.played, "Is it fun?") == Votes{3 * room.games, room.games});

    const Deck saved = throughFile(merged, medium == Medium::AllPlain ? Format::Qa : Format::Deck);
    CHECK((Merging(saved, room.copies).result() == saved));

    if (medium != Medium::Strangers)
        CHECK(qaOf(Merging(room.handedOut, {room.copies[0]}).result()) == qaOf(room.copies[0]));

    std::ranges::reverse(room.copies);
    CHECK(thingsOf(Merging(room.base, room.copies).result()) == thingsOf(merged));

    Deck inTurn = room.base;
    for (const Deck& copy : room.copies)
        inTurn = Merging(inTurn, {copy}).result();
    CHECK(thingsOf(inTurn) == thingsOf(merged));

    merged.apply(undo);
    CHECK((merged == room.base));
    CHECK((merged.past() == room.base.past()));
}

} // namespace

TEST_CASE("A merge has each thing once and in reach, sums replies, and can be repeated or undone") {
    for (const Medium medium :
         {Medium::DeckFiles, Medium::PlainCopies, Medium::AllPlain, Medium::Strangers}) {
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            CAPTURE(medium, seed);
            checkMerge(seed, medium);
        }
    }
}

TEST_CASE("Any two decks merge without losing a thing, and differ just when the list says so") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        const Deck one = seededDeck(dice, dice.below(30), seed % 2 * 40);
        const Deck other = seededDeck(dice, dice.below(30), seed % 3 * 20);
        const Deck merged = Merging(one, {other}).result();
        for (const Deck* deck : {&one, &other})
            for (const std::string& thing : thingsOf(*deck))
                CHECK(countOf(merged, thing) == std::max<std::size_t>(countOf(one, thing), 1));
        CHECK((Merging(merged, {other}).result() == merged));
        CHECK(differences(one, throughFile(one)).empty());
        CHECK(differences(one, other).empty() == (one == other));
    }
}
