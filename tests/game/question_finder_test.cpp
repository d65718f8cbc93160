#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <random>

#include "game/asking/reading/question_finder.hpp"
#include "language/distance.hpp"
#include "language/sounds.hpp"
#include "language/stems.hpp"
#include "language/words.hpp"

using namespace twenty;

namespace {

using Texts = std::vector<std::string_view>;

const Texts everyday{"Is it alive?",
                     "Is it an animal?",
                     "Does it come from an animal?",
                     "Is it made by people?",
                     "Is it made from wood?",
                     "Is it a boy or a man?",
                     "Is it smaller than a grape?",
                     "Is it bigger than a car?",
                     "Is it from a cartoon?",
                     "Is it usually gray?",
                     "Is it a bright colour?",
                     "Can it fly?",
                     "Does it have feathers?",
                     "Does it have wheels?",
                     "Does it have legs?",
                     "Does it have four legs?",
                     "Does it use batteries?",
                     "Is it a good swimmer?",
                     "Does it live in the sea?",
                     "Is it a vehicle?",
                     "Is it a superhero?",
                     "Is it from Pokémon?"};

Texts offers(std::string_view typed, const Texts& questions = everyday, std::size_t most = 3) {
    Texts texts;
    for (const std::size_t index : QuestionFinder(questions).nearest(typed, most))
        texts.push_back(questions.at(index));
    return texts;
}

void checkFirst(std::string_view question, const Texts& wordings, const Texts& deck = everyday) {
    for (const std::string_view typed : wordings) {
        CAPTURE(typed);
        CHECK(offers(typed, deck, 1) == Texts{question});
    }
}

} // namespace

TEST_CASE("A question's own words find it first") {
    for (const std::string_view question : everyday)
        checkFirst(question, {question});
}

TEST_CASE("Capitals, accents and punctuation don't matter to the finder") {
    checkFirst("Can it fly?", {"CAN IT FLY", "  can   it fly?! ", "fly", "can’t it fly 🦅"});
    checkFirst("Is it an animal?", {"it’s an animal", "it's an animal, isn't it"});
    checkFirst("Is it from Pokémon?", {"pokemon"});
}

TEST_CASE("The finder sees through endings and spellings") {
    checkFirst("Can it fly?", {"it flies", "is it flying"});
    checkFirst("Does it use batteries?", {"has it got a battery"});
    checkFirst("Is it a good swimmer?", {"can it swim?", "swimming"});
    checkFirst("Is it made from wood?", {"is it wooden"});
    checkFirst("Is it usually gray?", {"is it grey"});
    checkFirst("Is it a bright colour?", {"is it colored"});
    checkFirst("Is it a superhero?", {"is it a super hero", "super-heroes"});
    checkFirst("Does it have feathers?", {"dose it hav fether", "faethers?"});
    checkFirst("Does it have wheels?", {"dus it have weels"});
    checkFirst("Is it an animal?", {"is it a aminal", "is it an animall"});
}

TEST_CASE("Only the last word may be unfinished") {
    checkFirst("Does it have feathers?", {"does it have fea"});
    checkFirst("Is it an animal?", {"is it an anim"});
    checkFirst("Is it bigger than a car?", {"is it bigger th", "car"});
    CHECK(offers("does it have vehi?").empty());
    CHECK(offers("vehi is it").empty());
}

TEST_CASE("Synonyms find a question") {
    checkFirst("Does it live in the sea?", {"is it found in the ocean"});
    checkFirst("Is it made by people?", {"is it manmade"});
    checkFirst("Does it have four legs?", {"4 legs"});
    checkFirst("Is it bigger than a car?", {"larger"});
}

TEST_CASE("A rare word outweighs a common one") {
    checkFirst("Is it a wug?", {"is it a blick wug"},
               {"Is it a blick?", "Has it a blick tail?", "Has it a blick nose?", "Is it a wug?"});
}

TEST_CASE("Nothing is offered where nothing fits") {
    for (const char* typed : {"", " ", "?", "is it", "does it have a", "asdfgh", "is it from Peru",
                              "is it made from jelly", "does it live in Peru", "\xff\xfe"}) {
        CAPTURE(typed);
        CHECK(offers(typed).empty());
    }
    CHECK(offers("fly", {}).empty());
    CHECK(offers("fly", {"", "?"}).empty());
    CHECK(offers("fly", everyday, 0).empty());
}

TEST_CASE("Other languages match on the words that they share") {
    checkFirst("Est-ce un éléphant ?", {"c’est un ELEPHANT"},
               {"Est-ce un oiseau ?", "Est-ce un éléphant ?"});
    checkFirst("Оно умеет летать?", {"ЛЕТАТЬ", "оно летает?"}, {"Оно живое?", "Оно умеет летать?"});
    checkFirst("它会飞吗？", {"能飞吗", "飞"}, {"它是动物吗？", "它会飞吗？", "它会游泳吗？"});
    checkFirst("هل يطير؟", {"يطير"}, {"هل هو حيوان؟", "هل يطير؟"});
}

TEST_CASE("The finder keeps no view of its questions, and breaks ties by their order") {
    std::string question = "Can it fly?";
    const QuestionFinder finder({"Is it red?", question, question});
    question.assign(question.size(), 'x');
    CHECK(finder.nearest("fly", 5) == std::vector<std::size_t>{1, 2});
}

TEST_CASE("Whatever is typed, asking for fewer offers gives the first of them") {
    const QuestionFinder finder(everyday);
    const Texts pieces{"is ", "it ", "animal ", "leg",  "s", "e",
                       "ing", "'",   "飞",      "\xe2", "?", " "};
    std::mt19937 random(16);
    for (int round = 0; round < 200; ++round) {
        std::string typed;
        for (auto count = random() % (round % 20 == 0 ? 2000 : 8); count > 0; --count)
            typed += pieces[random() % pieces.size()];
        CAPTURE(typed);
        std::vector<std::size_t> all = finder.nearest(typed, 1000);
        REQUIRE(all.size() <= everyday.size());
        all.resize(std::min<std::size_t>(all.size(), 2));
        CHECK(finder.nearest(typed, 2) == all);
    }
}

TEST_CASE("Stems join the forms of a word, and no others") {
    for (const auto& [one, other] : {std::pair{"hop", "hopping"},
                                     {"bake", "baked"},
                                     {"box", "boxes"},
                                     {"cookie", "cookies"},
                                     {"metre", "meters"},
                                     {"travel", "travelling"},
                                     {"string", "strings"}})
        CHECK(stemOf(one) == stemOf(other));
    for (const auto& [one, other] : {std::pair{"hop", "hope"},
                                     {"car", "caring"},
                                     {"see", "seed"},
                                     {"plan", "planes"},
                                     {"cloth", "clothes"}})
        CHECK(stemOf(one) != stemOf(other));
}

TEST_CASE("A slip that keeps the sound is the nearer") {
    CHECK(spellingDistance("bird", "bird", 3) == 0);
    CHECK(spellingDistance("burd", "bird", 3) == 1);
    CHECK(spellingDistance("brid", "bird", 1) == 1);
    CHECK(spellingDistance("nife", "knife", 3) == 1);
    CHECK(spellingDistance("bind", "bird", 3) == 2);
    CHECK(spellingDistance("gird", "bird", 3) == 3);
    CHECK(spellingDistance("fish", "bird", 3) > 3);
}

TEST_CASE("Spellings by ear have one sound") {
    for (const auto& [one, other] : {std::pair{"giraffe", "jiraf"},
                                     {"teeth", "teef"},
                                     {"circle", "sercul"},
                                     {"night", "nite"},
                                     {"sister", "sista"}})
        CHECK(soundOf(one) == soundOf(other));
    CHECK(soundOf("ship") != soundOf("sip"));
    CHECK(soundOf("cat") != soundOf("act"));
}
