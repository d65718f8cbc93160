// Tables of things by traits, as people make them.
#include "formats/round_trip.hpp"
#include "formats/strict.hpp"
#include "formats/tables.hpp"
#include "knowledge/health.hpp"
#include "knowledge/limits.hpp"

using namespace twenty;
using namespace std::string_literals;

namespace {

std::string layoutFile(const std::string& name) {
    return fileBytes("tests/fixtures/layouts/" + name);
}

} // namespace

TEST_CASE("A table becomes facts and a tree") {
    const Loaded loaded = readDeck(layoutFile("table.csv"), {.fileName = "wood.csv"});
    CHECK(loaded.deck.info() == DeckInfo{"wood", Style::Classic, Format::Table});
    CHECK(loaded.note == "read as a table of 3 things and 2 questions");
    CHECK(loaded.warnings.empty());
    CHECK(asQa(layoutFile("table.csv")) == layoutFile("right.txt"));
    CHECK(roundTripFault(loaded.deck, Format::Deck).empty());

    const std::string ticks = layoutFile("table-ticks.csv");
    CHECK(gradesIn(ticks) == "an owl:4440 a robin:4040 a badger:0404");
    CHECK(questionsIn(ticks) == "Flies? Awake at night? Does it have 2 legs? Does it have 4 legs?");
    CHECK(readDeck(ticks).deck.info().title == "Class 4 woodland animals");
}

TEST_CASE("A table is taken as people make it") {
    for (const char* table : {
             "Animal,Flies?,Swims?\nduck,yes,yes\nowl,yes,no\nmole,no,no\n",
             "Animal;flies;swims\r\nduck;Y;y\r\nowl;y;N\r\nmole;n;n",
             "\tflies\tswims\nduck\tTRUE\tTrue\nowl\ttrue\tFALSE\nmole\tfalse\tFALSE\n",
             "```\nname,a,b\nduck,1.0,Yes.\nowl,1.00E+00,no\nmole,\"0,0\",no\n```\n",
             "name,flies,swims\nduck,1,1\nowl,1,0\nmole,0,0\n",
             "\"\",\"Flies,\nor not?\",\"Swims?\"\n\"duck\", \"y\", y\nowl,y,n\nmole,n,n\n",
             "Pets, 4B\n\n,,,\n,Pet,,flies,swims,\n,duck,,x,X,\n,,,\n,owl,,x,,\n,mole\n",
             "Year,1\nAnimal,flies,swims\nduck,✓,✔\nowl,✓,-\nmole,,\n",
             "Animal,flies,swims\nduck,✓,✓\nowl,✓,x\nmole,x,✗\n",
             "Animal,flies,swims\nduck,yes,yes\nowl,yes,\nmole,,\n",
             "Animal,flies,swims\nduck,1,1\nowl,1,\nmole,,\n",
             "No,Animal,flies,swims\n1,duck,y,y\n2,owl,y,n\n3,mole,n,n\n",
             "flies,swims,Animal\ny,y,duck\ny,n,owl\nn,n,mole\n",
             "Tier;fliegt;schwimmt\nduck;WAHR;ja\nowl;WAHR;nein\nmole;FALSCH;nein\n",
             "Animal,flies,swims\nduck,1,1\nAnimal,flies,swims\nowl,1,0\nmole,0,0\nTotal,2,1\n",
             "Animal,flies,swims,notes\nduck,y,y,quacks\nowl,y,n,\nmole,n,n,\n\nSource: our trip\n",
         }) {
        CAPTURE(table);
        CHECK(gradesIn(table) == "duck:44 owl:40 mole:00");
    }
    CHECK(gradesIn("letter;round?\na;yes\nq;yes\nx;no\n").starts_with("a:4- q:4- x:0"));
    CHECK(gradesIn("Animal,flies,swims\nowl,yes,no\n") == "owl:40");
    CHECK(gradesIn("| Bird | flies |\n|---|---|\n| owl | y |\n| emu | n |\n") == "owl:4 emu:0");
    CHECK_THAT(
        questionsIn("toy,red,wheels\nb,y,0\nc,y,0\nd,y,0\ne,y,1\nf,n,2\n"),
        StartsWith("Red? Does it have 0 wheels? Does it have 1 wheel? Does it have 2 wheels?"));
    CHECK(gradesIn("number,even,prime\n2,y,y\n3,n,y\n4,y,n\n") == "2:44 3:04 4:40");
    CHECK(gradesIn("Birds, class 4\n\nbird,flies\nowl,y\nemu,n\n") == "owl:4 emu:0");
}

TEST_CASE("A blank among replies is not known, and counts as no only where the tree needs it") {
    const std::string spare = "thing,A?,B?,C?\nant,yes,yes,\nbee,yes,no,n/a\ncat,no,probably,no\n";
    CHECK(gradesIn(spare) == "ant:44- bee:40- cat:030");
    CHECK(readDeck(spare).warnings.empty());

    const Loaded needed = readDeck("thing,A?,B?\nant,yes,\nbee,no,yes\ncat,,no\n");
    CHECK(needed.deck.tree().size() == 5);
    CHECK(needed.warnings.at(0).text ==
          "in Classic, 1 blank cell had to count as no; the first is 'A?' for 'cat'");
}

TEST_CASE("A column of a few values becomes a question for each") {
    const std::string table = "bird,flies,Colour,How many legs?,lives_in\n"
                              "crow,y,black,2,town\nswan,y,White,1,lake\nemu,n,,0,town\n"
                              "egret,y,white.,2.0,town\n";
    CHECK(questionsIn(table) ==
          "Flies? Is its colour black? Is its colour White? How many legs: 2? "
          "How many legs: 1? How many legs: 0? Lives in: town? Lives in: lake?");
    CHECK(gradesIn(table) == "crow:44040040 swan:40404004 emu:0--00440 egret:40440040");

    std::string many = "group,bird,flies,weight\n";
    for (int row = 0; row < 20; ++row)
        many += (row < 9 ? "wader,b" : "duck,b") + std::to_string(row) + ",y," +
                std::to_string(100 + row) + "\n";
    const Loaded loaded = readDeck(many);
    CHECK(loaded.deck.facts().things().size() == 20);
    CHECK_THAT(loaded.warnings.at(1).text, StartsWith("column D ('weight') was left out"));
}

TEST_CASE("Things that no column tells apart are named, and all kept") {
    const Loaded loaded = readDeck("bird,flies\ncrow,y\nrook,y\nemu,n\nraven,y\nkiwi,n\n");
    CHECK(examine(loaded.deck).things == 5);
    const std::string& warning = loaded.warnings.at(0).text;
    CHECK_THAT(warning, StartsWith("no column tells these apart"));
    for (const char* name : {"'crow'", "'rook'", "'raven'", "'emu'", "'kiwi'"})
        CHECK_THAT(warning, ContainsSubstring(name));

    std::string alike = "thing,Is it big?\nwhale,yes\n";
    for (int row = 1000; row < 3000; ++row)
        alike += "ant " + std::to_string(row) + ",no\n";
    const Health health = examine(readDeck(alike).deck);
    CHECK(health.things == 2001);
    CHECK(health.depths.height < 40);
    CHECK_THAT(readDeck(alike).warnings.at(0).text, ContainsSubstring("and 1,900 more"));
}

TEST_CASE("A bad cell is named by its row and column") {
    const std::vector<std::pair<std::string, std::string>> tables{
        {"Animal,Flies?,Swims?\n\nowl,yes,no\nduck,yes,yse\nmole,no,no\n",
         "line 4: row 4, column C ('Swims?'): 'yse' is not a reply"},
        {"Animal,Flies?\nowl,maybe\nmole,no\n", "line 2: row 2, column B ('Flies?'): 'maybe'"},
        {"Animal,\"Does it\nfly?\"\nowl,1\nemu,0\nbat,11\n", "line 5: row 4, column B"},
        {"Animal,flies\nowl,y\n,y\nemu,n\nbat,y\n",
         "line 3: row 3, column A ('Animal'): the thing has no"},
        {"Animal,flies\nowl,y\nemu,n,y\n", "line 3: row 3, column C: the column has no heading"},
        {"Animal,flies\nowl,y\n\"emu,n\n\"bat\",y\n", "line 3: row 3, column A ('Animal'): a quot"},
        {"Animal,flies,legs\nowl,y,#REF!\nemu,n,2\n", "line 2: row 2, column C ('legs'): '#REF!'"},
        {"thing,also called,picture,familiarity,A?\nowl,,,6,yes\n", "line 2: row 2, column D"},
        {"thing,A?\nemu,no\n" + repeated("é", maxLineCharacters + 1) + ",yes\n",
         "line 3: row 3, column A ('thing'): the cell is longer than the limit of 10,000"},
        {"thing,also called,picture,familiarity,A?\n", "line 1: the table has a header, but no"},
        {",owl,emu\nFlies?,yes,no\nRuns?,no,yes\n", "line 1: the questions run down the side"},
        {layoutFile("table-no-header.csv"), "line 1: this table has no header: the first row must"},
    };
    for (const auto& [table, message] : tables)
        CHECK_THAT(refusal(table), StartsWith(message));
    CHECK(readDeck(layoutFile("table-no-header.csv"), {.from = Format::Names}).deck.holdsNames());
}

TEST_CASE("A table past a limit is refused") {
    const std::string header = "thing,also called,picture,familiarity";
    CHECK_THAT(refusal(header + repeated(",Q?", 50'000) + repeated("\nx", 1'001)),
               ContainsSubstring("limit of 50,000,000 cells"));
    CHECK_THAT(refusal(header + repeated(",Q?", 100'001) + "\nx"),
               ContainsSubstring("limit of 100,000 columns"));
}

TEST_CASE("A workbook is told to be pasted or saved as CSV") {
    for (const std::string& file :
         {"PK\3\4\0\0[Content_Types].xml"s + repeated("x", 70'000) + "xl/workbook.xml",
          "PK\3\4mimetypeapplication/vnd.oasis.opendocument.spreadsheet"s,
          "\xD0\xCF\x11\xE0W\0o\0r\0k\0b\0o\0o\0k\0"s})
        CHECK_THAT(refusal(file), ContainsSubstring("workbook; copy its cells and paste them") &&
                                      ContainsSubstring("save it as CSV"));
}

TEST_CASE("What only resembles a table is read as what it is") {
    for (const char* names : {"name,sex,count\nAnn,F,1\nBo,M,1\n",
                              "name,sex,count\nAnn,X,1\nBo,X,0\n", "Names 2005\nAnn,F,1\nBo,M,1\n",
                              "name,babies\nAnn,1\nBo,1\n", "Ann\nMalcolm, X\nBo\nCy\n"})
        CHECK(refusal(names) == "(read as names)");
    CHECK(refusal("Is it true?\n\tyes\n\tno\n", {.first = First::Yes}) == "(read as bare)");
    CHECK(refusal("Q:Big, is it?\nA:cow,yes\nA:ant,no\n") == "(read as qa)");
    CHECK(readDeck("kind,text\n1,Big?\n0,cow\n0,ant\n", {.first = First::Yes}).layout ==
          FileLayout::OtherMarkers);

    const Deck bare = readDeck("Q:Big, is it?\nA:cow,yes\nA:ant,no\n").deck;
    CHECK(roundTripFault(bare, Format::Bare).empty());
    const std::string values = "bird,colour\ncrow,black\nswan,white\n";
    CHECK(readDeck(values).deck.tree().size() == 3);
}

TEST_CASE("The game's own table is read with its profiles, and with no note") {
    const std::string table =
        "\uFEFFthing,also called,picture,familiarity,'-5 is cold,Can it fly?\n"
        "'=1+1,'@two;a pair,🐞,4,yes,probably\n"
        "''tis,,,,no,\n";
    const Loaded loaded = readDeck(table);
    CHECK(loaded.note.empty());
    CHECK(strictFaults(table, loaded, 10).count == 0);
    CHECK(loaded.deck.facts().profile(0) == ThingProfile{{"@two", "a pair"}, "🐞", 4});
    CHECK(asQa(table) == "Q:-5 is cold\nA:=1+1\nA:'tis\n");
    CHECK(writeDeck(loaded.deck, Format::Table).bytes == table);
    CHECK(asQa(writeDeck(Deck(), Format::Table).bytes) == "A:computer\n");
}
