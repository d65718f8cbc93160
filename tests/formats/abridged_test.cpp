// A graded deck is kept abridged once it is read. Nothing may be able to tell.
#include <algorithm>
#include <random>

#include <catch2/catch_test_macros.hpp>

#include "formats/formats.hpp"
#include "knowledge/grade.hpp"

using namespace twenty;

namespace {

constexpr TextId thingCount = 12;
constexpr TextId gradedCount = 5;
constexpr TextId questionCount = 7;

// Mostly plain noes, with gaps, players' votes and questions that have no trust.
Facts seededFacts(std::mt19937& random) {
    Facts facts;
    for (TextId question = 0; question < questionCount; ++question)
        facts.setTrust(facts.addQuestion("Is it " + std::to_string(question) + "?"),
                       question < gradedCount ? 3 : 0);
    for (TextId thing = 0; thing < thingCount; ++thing) {
        facts.addThing("thing " + std::to_string(thing));
        for (TextId question = 0; question < questionCount; ++question) {
            const auto roll = random() % 16;
            if (roll > 0)
                facts.addVotes(thing, question,
                               roll == 1   ? Votes{4, 200}
                               : roll <= 3 ? votesFor(Grade::Yes)
                                           : plainNo);
        }
    }
    return facts;
}

std::string fileOf(const Facts& facts) {
    return writeDeck(Deck({}, Tree("thing 0"), facts), Format::Deck).bytes;
}

void checkAlike(const Facts& facts, const Facts& expected) {
    CHECK(facts.size() == expected.size());
    CHECK(fileOf(facts) == fileOf(expected));
    for (TextId thing = 0; thing < thingCount; ++thing) {
        for (TextId question = 0; question < questionCount; ++question)
            REQUIRE(facts.votesAt(thing, question) == expected.votesAt(thing, question));
        REQUIRE(std::ranges::equal(facts.about(thing), expected.about(thing), [](Fact a, Fact b) {
            return a.question == b.question && a.votes == b.votes;
        }));
    }
}

} // namespace

TEST_CASE("Abridged facts are read, changed and written as whole ones are") {
    std::size_t abridgedThings = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        Facts expected = seededFacts(random);
        Facts facts = readDeck(fileOf(expected), {}).deck.facts();
        for (TextId thing = 0; thing < thingCount; ++thing)
            abridgedThings += facts.abridged(thing).complete == gradedCount ? 1 : 0;
        checkAlike(Facts(facts), expected);
        CHECK(facts.questionsWithVotes() == expected.questionsWithVotes());

        // One cell tells them apart, whichever of the two leaves it unwritten.
        Facts changed = expected;
        changed.addVotes(seed % thingCount, seed % questionCount, {wholeVote, 0});
        changed = readDeck(fileOf(changed), {}).deck.facts();
        CHECK((facts == expected && facts != changed && changed != facts));

        for (int change = 0; change < 6; ++change) {
            const auto thing = static_cast<TextId>(random() % thingCount);
            const auto question = static_cast<TextId>(random() % questionCount);
            const Votes votes{change % 2 * wholeVote, -plainNo.no};
            CHECK(facts.addVotes(thing, question, votes) ==
                  expected.addVotes(thing, question, votes));
        }
        checkAlike(facts, expected);
    }
    CHECK(abridgedThings > 200);
}
