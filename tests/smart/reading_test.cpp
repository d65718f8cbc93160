// What typed questions are taken to mean, and how they are answered.
#include <random>

#include "formats/about/clauses.hpp"
#include "language/phrases.hpp"
#include "smart/asked_table.hpp"
#include "support/bird_table.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

struct Case {
    const char* typed;
    const char* yes;
    const char* no;
};

const Case cases[] = {
    {"is it a toy", "a teddy bear", "a spoon"},
    {"is it a food", "a pizza", "a hammer"},
    {"is it a pet", "a hamster", "a cheetah"},
    {"is it an insect", "an ant", "a spider"},
    {"is it a kind of drink", "lemonade", "a sandwich"},
    {"is it solid", "a brick", "milk"},
    {"is it purple", "an eggplant", "a banana"},
    {"is it natural", "a mountain", "a laptop"},
    {"is it very large", "a whale", "a mouse"},
    {"is it not alive", "a rock", "a frog"},
    {"does it have no legs", "a snake", "a pig"},
    {"it isn't a fish, is it?", "a goldfish", "a whale"},
    {"is he real", "Albert Einstein", "Batman"},
    {"is your character from disney", "Mickey Mouse", "Pikachu"},
    {"do you fly", "an eagle", "a pig"},
    {"can i eat you", "a banana", "a chair"},
    {"can it swim", "a teacher", "a toaster"},
    {"is it bigger than a sheep", "a horse", "a snake"},
    {"is it lighter than me", "a cat", "a piano"},
    {"is it longer than 1.5 meters", "a canoe", "a pencil"},
    {"does it weigh over 1,000 pounds", "an elephant", "a wolf"},
    {"is it smaller than 10cm", "a bee", "a guitar"},
    {"would it fit in a shoebox", "an apple", "a bicycle"},
    {"has it got eight legs", "a spider", "an ant"},
    {"does it have more than two wheels", "a car", "a bicycle"},
    {"is it made of wood or metal", "a nail", "a pillow"},
    {"is it yellow and can you eat it", "a banana", "a strawberry"},
    {"is it a wild african animal", "a zebra", "a kangaroo"},
    {"is it something you wear", "a hat", "a spoon"},
    {"is it used for cleaning", "a broom", "a pillow"},
    {"does it live in a burrow", "a rabbit", "a horse"},
    {"does it eat grass", "a cow", "a shark"},
    {"does it start with b", "a banana", "an apple"},
    {"does its name start with a", "an apple", "a banana"},
    {"is it one word", "a yo-yo", "a teddy bear"},
    {"is it longer than five letters", "a banana", "an apple"},
    {"dose it hav fethers", "an owl", "a bat"},
    {"is it a jiraf", "a giraffe", "a zebra"},
    {"dus it liv in the see", "a shark", "a camel"},
    {"is it legless", "a snake", "a pig"},
    {"is it without a tail", "a frog", "a pig"},
    {"is it foldable", "a map", "a brick"},
    {"would a doctor use it", "a stethoscope", "a banana"},
    {"can it fly when it is grown up", "an eagle", "a pig"},
};

bool isYes(const FirstAnswer& answer) {
    return answer.grade > Grade::Sometimes;
}

bool isNo(const FirstAnswer& answer) {
    return answer.grade && *answer.grade < Grade::Sometimes;
}

// Doubles a letter of the last word, or swaps two of them.
std::string withSlip(std::string text, std::mt19937& random) {
    const std::size_t length = text.size() - text.rfind(' ') - 1;
    if (length < 6)
        return text;
    const std::size_t at = text.size() - 2 - random() % (length - 2);
    if (random() % 2 == 0)
        return text.insert(at, 1, text[at]);
    std::swap(text[at], text[at + 1]);
    return text;
}

} // namespace

TEST_CASE("each shape of question is answered at once, and rightly") {
    for (const auto& [typed, yes, no] : cases) {
        CAPTURE(typed, askedStarter().ask(yes, typed).understood);
        CHECK(isYes(askedStarter().ask(yes, typed)));
        CHECK(isNo(askedStarter().ask(no, typed)));
    }
}

TEST_CASE("a question is shown as it was understood") {
    for (const auto& [typed, shown] : {std::pair{"r u frum peru", "Is it from Peru?"},
                                       {"elefant", "Is it an elephant?"},
                                       {"it cant fly", "Can it not fly?"},
                                       {"begins with z", "Does its name start with “z”?"},
                                       {"a cat or a dog?", "Is it a cat, or is it a dog?"}})
        CHECK(askedStarter().ask("a horse", typed).understood == shown);
}

TEST_CASE("what is no yes-or-no question, or can't be known, is free") {
    AskingRound round = askedStarter().about("a horse");
    CHECK(round.understand("What color is it?", 3).remark.starts_with("I can only say yes or no"));
    CHECK(round.understand("is it a boy or a girl", 3).remark.starts_with("Ask about one"));
    CHECK(round.understand("does it owe my uncle money", 3).remark.starts_with("I don't know"));
    CHECK(round.understand("give me a clue", 3).move == PlayerMove{PlayerMove::Kind::Hint});
    CHECK(round.understand("I give up!", 3).move == PlayerMove{PlayerMove::Kind::GiveUp});
    CHECK_FALSE(round.take({PlayerMove::Kind::Question, "does it have a forked tail"}).empty());
    CHECK(round.turns().empty());
}

TEST_CASE("nothing private about a real person is denied") {
    for (const char* typed :
         {"is he sick", "is he religious", "is he black", "is he a criminal", "is he kind"}) {
        CAPTURE(typed);
        CHECK_FALSE(askedStarter().ask("Albert Einstein", typed).grade.has_value());
    }
    CHECK(isNo(askedStarter().ask("a banana", "is it black")));
}

TEST_CASE("every term and question that words/ names is in the starter deck") {
    const std::vector<std::string> dead = askedStarter().finder.reader().deadAtoms();
    CAPTURE(dead);
    CHECK(dead.empty());
}

TEST_CASE("each of the deck's questions gets its cell, wherever it makes sense") {
    AskedTable& table = askedStarter();
    const std::vector<TextId>& things = table.known.inPlay(table.seed);
    const Facts& facts = table.known.facts();
    std::mt19937 random(24);
    for (const TextId question : table.known.questions()) {
        const TextId thing = things[random() % things.size()];
        const std::string& text = facts.questions().text(question);
        CAPTURE(text, facts.things().text(thing));
        const FirstAnswer answer = table.ask(facts.things().text(thing), text);
        if (facts.makesSense(thing, question))
            CHECK(answer.grade == table.known.grade(thing, question));
    }
}

TEST_CASE("what a description says gets a yes, in varied and misspelt words") {
    // In the order of Relation.
    const std::vector<std::vector<const char*>> wordings{
        {"is it a $1", "is your thing a type of $1", "are you a $1"},
        {"does it have $1", "has he got $1", "do you have any $1"},
        {"is it made of $1", "is this made out of $1"},
        {"is it found in $1", "does she live in $1", "would i find it in $1"},
        {"does it eat $1", "do you feed on $1"},
        {"is it used for $1", "do people use it for $1"},
        {"can it $1", "do you $1", "is it able to $1"},
        {"is it $1", "are you really $1", "it's $1"},
        {"is it $1", "is its color $1"}};
    AskedTable& table = askedStarter();
    const std::vector<TextId>& things = table.known.inPlay(table.seed);
    std::mt19937 random(24);
    int right = 0;
    int wrong = 0;
    for (int asked = 0; asked < 500;) {
        const std::string& name =
            table.known.facts().things().text(things[random() % things.size()]);
        const Description description =
            describedStarter().of(describedStarter().things().find(name).value());
        const Term& term = description.terms[random() % description.terms.size()];
        if (term.grade != Grade::Yes)
            continue;
        const auto& ways = wordings[static_cast<std::size_t>(term.relation)];
        const std::string typed = filledIn(ways[random() % ways.size()], {term.word});
        const FirstAnswer answer =
            table.ask(name, ++asked % 3 == 0 ? withSlip(typed, random) : typed);
        right += isYes(answer) ? 1 : 0;
        wrong += isNo(answer) ? 1 : 0;
    }
    CHECK(right >= 470);
    CHECK(wrong <= 10);
}

TEST_CASE("on a table, the same grammar finds the table's own questions") {
    const Deck deck = birdTable();
    AskedTable table(deck);
    for (std::size_t bird = 0; bird < 8; ++bird) {
        const auto answer = [&](const char* typed) { return table.ask(birdNames.at(bird), typed); };
        CHECK(isYes(answer("dose your animal swim")) == birdHas(bird, 0));
        CHECK(isYes(answer("it can't migrate")) == !birdHas(bird, 2));
        CHECK(isYes(answer("do you feed on fish or seeds")) ==
              (birdHas(bird, 5) || birdHas(bird, 6)));
        CHECK(isYes(answer("is he multicoloured")) == birdHas(bird, 7));
        CHECK_FALSE(answer("does it eat worms").grade);
        CHECK_FALSE(answer("is it bigger than a cat").grade);
    }
}

TEST_CASE("any text is read without harm") {
    const std::vector<std::string> pieces =
        partsOf("is|it|not|or|and|a|you|than|bigger|have|1.5|0|9e99|,000|/"
                "|$1|zzslot1|\xe2|飞|?|'|very|its|cm",
                '|');
    AskingRound round = askedStarter().about("a horse");
    std::mt19937 random(24);
    for (int time = 0; time < 300; ++time) {
        std::string typed;
        for (auto count = random() % (time % 50 == 0 ? 2000 : 9); count > 0; --count)
            typed += pieces[random() % pieces.size()] + (random() % 8 == 0 ? "" : " ");
        CAPTURE(typed);
        const Understanding heard = round.understand(typed, 3);
        CHECK(heard.move.has_value() == heard.remark.empty());
        CHECK(round.offersFor(typed, 3).size() <= 3);
    }
}
