// Ordinary spreadsheets, which must never be misread.
#include "formats/key.hpp"
#include "formats/tables.hpp"

using namespace twenty;

namespace {

std::string sheet(const std::string& name) {
    return fileBytes("tests/fixtures/sheets/" + name);
}

} // namespace

TEST_CASE("Replies are read in the marks and words of many spreadsheets") {
    const std::vector<std::pair<std::string, std::string>> sheets{
        {"y-and-x.csv", "robin:40 penguin:04 swan:44 cat:00"},
        {"ballot-boxes.csv", "robin:40 penguin:04 swan:44 cat:00"},
        {"t-and-f.csv", "sparrow:40 penguin:04 swan:44"},
        {"waar-onwaar.csv", "mus:40 pinguin:04 zwaan:44"},
        {"si-in-capitals.csv", "gorrión:40 pingüino:04 cisne:44 gato:00"},
        {"sim-nao.csv", "bicicleta:400000 caminhão:040040 avião:004044 canoa:000400"},
        {"half-as-maybe.csv", "heron:420 newt:040 mole:004 duck:440"},
        {"spare-rows.tsv", "robin:40 penguin:04 swan:44"},
        {"thing-called-sum.csv", "cat:40- sum:40- elephant:44- run:00-"},
        {"json-records.json", "kettle:44 bucket:04 lamp:40"},
    };
    for (const auto& [name, grades] : sheets)
        CHECK(gradesIn(sheet(name)) == grades);
    for (const char* table :
         {"a;b;c\nowl;ИСТИНА;ЛОЖЬ\neel;ЛОЖЬ;ИСТИНА\n", "a,b,c\nowl,S,N\neel,N,S\n",
          "a,b,c\nowl,O,N\neel,N,O\n", "a,b,c\nowl,X,N\neel,N,X\n", "a,b,c\nowl,☒,☐\neel,☐,☒\n",
          "a,b,c\nowl,PRAWDA,FAŁSZ\neel,Nie,Tak\n", "a,b,c\nowl,DOĞRU,YANLIŞ\neel,Hayır,Evet\n"})
        CHECK(gradesIn(table) == "owl:40 eel:04");
    CHECK(questionsIn("name,big,pole\nbear,y,N\npenguin,n,S\n") == "Big? Pole: N? Pole: S?");
}

TEST_CASE("A mark that may be yes or no is asked about") {
    for (const char* table : {"a,b?,c?\nowl,X,O\neel,O,X\n", "a,b,c\nowl,X,N\neel,N,Y\nbat,Y,X\n",
                              "a,b,c\nowl,Y,X\nbat,Y,X\n"}) {
        CAPTURE(table);
        CHECK_THROWS_AS(readDeck(table), MarkUnknown);
        CHECK(gradesIn(table, {.yesMarks = {"x"}}) != gradesIn(table, {.noMarks = {"x"}}));
    }
    CHECK(gradesIn("a,b?,c?\nowl,X,O\neel,O,X\n", {.yesMarks = {"x"}}) == "owl:40 eel:04");
    CHECK(gradesIn("a,b?,c?\nowl,X,O\neel,O,X\n", {.noMarks = {"X"}}) == "owl:04 eel:40");
    CHECK(gradesIn("a,b\nowl,ndiyo\neel,hapana\n",
                   {.yesMarks = {"ndiyo"}, .noMarks = {"hapana"}}) == "owl:4 eel:0");
}

TEST_CASE("The things are in the column that is headed so, and never ids or times") {
    CHECK(gradesIn(sheet("id-column-first.csv")) == "heron:40 newt:04 mole:00");
    CHECK_THAT(gradesIn(sheet("name-column-last.csv")), StartsWith("a balloon:40044 a pebble:"));
    CHECK_THAT(gradesIn(sheet("numbers-as-things.tsv")), StartsWith("12:404000 2:440400"));

    const std::string form = sheet("form-replies.csv");
    CHECK_THROWS_AS(readDeck(form), ThingsUnknown);
    for (const char* column : {"your animal", "C", "column C"})
        CHECK(gradesIn(form, {.things = column}) == "robin:40 penguin:04 swan:44");
    CHECK(refusal(form, {.things = "pet"}) == "the table has no column 'pet'");
    CHECK_THROWS_AS(readDeck("Kod,Zwierzę,lata\nZ1,sowa,tak\nZ7,kret,nie\n"), ThingsUnknown);
}

TEST_CASE("A sheet with no replies is a table, and no list of names") {
    CHECK(questionsIn(sheet("values-only.tsv")) ==
          "Is its habitat savanna? Is its habitat sea? Is its habitat farm? Is its diet meat? Is "
          "its diet grass? Is its diet seeds? Does it have 4 legs? Does it have 0 legs? Does it "
          "have 2 legs?");
    CHECK(gradesIn(sheet("words-only-table.csv")) == "Zib:404040 Zob:040404 Zub:400404 Zeb:044040");
    for (const std::string& table : {sheet("numbers-only-table.csv"), sheet("key-as-sheet.csv"),
                                     std::string("name,legs\ncat,4\nhen,2\n")})
        CHECK(refusal(table) == "(read as table)");
    CHECK(gradesIn("About,,Body\nAnimal,Diet,Legs\ncow,hay,4\neel,fish,0\n") ==
          "cow:4040 eel:0404");
    CHECK(questionsIn("thing,age\na,1\nb,2\nc,3\n") == "Age: 1? Age: 2? Age: 3?");
    CHECK_THAT(refusal("lion,plain,meat\nshark,sea,meat\ncow,farm,hay\nhen,farm,seed\n"),
               ContainsSubstring("no header"));
    const Deck kinds = readDeck(sheet("thirteen-kinds.csv")).deck;
    CHECK(kinds.facts().votes("Fireling", "Kind: fire?") == votesFor(Grade::Yes));
    CHECK_THAT(refusal("animal,notes\nowl,hoots\neel,slips\n"),
               ContainsSubstring("add a question"));
}

TEST_CASE("JSON records that are a tree's nodes are no table") {
    CHECK(gradesIn(
              R"({"data": [{"name": "owl", "flies": true}, {"flies": false, "name": "eel"}]})") ==
          "owl:4 eel:0");
    CHECK_THAT(refusal(R"([{"id": 1, "text": "Big?", "yes": 2, "no": 3}, {"id": 2, "text": "cow"},
                           {"id": 3, "text": "ant"}])"),
               !StartsWith("(read"));
}

TEST_CASE("Neither a table nor a key gives a guess for an answer") {
    const Deck deck = readDeck("thing,A?,B?\nant,yes,\nbee,no,yes\ncat,,no\n").deck;
    const std::string table = writeDeck(deck, Format::Table).bytes;
    CHECK_THAT(table, ContainsSubstring("\nant,,,,yes,\n") && ContainsSubstring("\ncat,,,,,no\n"));
    CHECK_THAT(keyMarkup(deck), ContainsSubstring("A?</bdi> <i>No, or not known</i>") &&
                                    ContainsSubstring("B?</bdi> <i>No</i>"));
    CHECK_THAT(keyMarkup(readDeck("thing,A?\nant,sometimes\nbee,no\n").deck),
               ContainsSubstring("<i>Yes, or sometimes</i>"));
}

TEST_CASE("A table reads whatever its shape") {
    constexpr std::size_t side = 950;
    std::string square = "thing";
    std::string wide = "name";
    for (std::size_t column = 0; column < 20'000; ++column) {
        square += column < side ? ",q" + std::to_string(column) : "";
        wide += ",Does it have the trait " + std::to_string(column) + "?";
    }
    for (std::size_t row = 0; row < side; ++row)
        square += "\nt" + std::to_string(row) + repeated(",0", row) + ",1" +
                  repeated(",0", side - row - 1);
    CHECK(readDeck(square).deck.tree().size() == 2 * side - 1);
    wide += "\nowl" + repeated(",yes", 20'000) + "\neel" + repeated(",no", 20'000);
    CHECK(readDeck(wide).deck.facts().size() == 40'000);
}
