#include "formats/reading.hpp"

using namespace twenty;

namespace {

// In order of insertion.
std::string namesIn(const std::string& bytes) {
    const Deck deck = readDeck(bytes).deck;
    std::string names;
    for (NodeId id = 0; id < deck.names().size(); ++id)
        names += (id == 0 ? "" : "|") + deck.names().name(id);
    return names;
}

} // namespace

TEST_CASE("A name list is inserted in order and saved in preorder") {
    const Loaded loaded = readDeck("Maria\r\n Zoe \r\n\r\nDavid\r\nÁlvaro\r\nMARÍA\r\nMary Ann");
    CHECK(loaded.deck.info().format == Format::Names);
    CHECK(writeDeck(loaded.deck, Format::Names).bytes == "Maria\nDavid\nÁlvaro\nZoe\nMary Ann\n");
    CHECK_THAT(loaded.warnings.at(0).text, StartsWith("left out 1 line"));
    CHECK_THROWS_AS(writeDeck(loaded.deck, Format::Qa), FormatError);
}

TEST_CASE("A title above names is skipped with a warning") {
    for (const std::string title :
         {"Name\n", "# mine\n", "Our class:\n", "Baby names\n\n", "Baby names 2005\n"}) {
        CHECK(namesIn(title + "Ann\nBo\n") == "Ann|Bo");
        CHECK(readDeck(title + "Ann\nBo\n").warnings.size() == 1);
    }
    CHECK(namesIn("Mary Ann\n\nBo\n\nCy\n") == "Mary Ann|Bo|Cy");
    CHECK(readDeck("1\n2\n", {.from = Format::Names}).deck.names().size() == 2);
}

TEST_CASE("A table gives each name once, most popular first across both sexes") {
    for (const char* table : {
             "Ava,F,1900\r\nKim,F,1000\r\nZed,M,2100\r\nKim,M,1000\r\n",
             "name;sex;count\nAva;F;1.900\nKim;F;1000\nZed;M;2 100\nKim;M;1000\n;;\n",
             "Ava\tF\t1900.0\nKim\tF\t1000\nZed\tM\t2100\nKIM\tM\t1000",
             "Names, 2005\n\n\"Ava\",\"F\",\"1,900\",\nKim, F, 2000,\nZed,M,2100,\n",
             "Count,First name,Year\n1900,Ava,2005\n2000,Kim,2005\n2100,Zed,2005\n",
             "name,sex,babies\nAva,F,1900\nKim,F,2000\nZed,M,2100\nTotal,,6000\n",
             "AK,F,2005,Ava,19\nAK,F,2005,Kim,20\nAK,M,2005,Zed,21\n",
             "Ava,F,1.9E+03\nKim,F,2e+03\nZed,M,2.1000E+03\n",
             "count,sex,name,notes\n19,F,Ava,a\n20,F,Kim\n21,M,Zed\n60,,Total\n",
             "Zed,M\nKim,F\nAva,F\n",
             "Ava,19\nKim,20\nZed,21\n",
             "1,Zed\n2,Kim\n3,Ava\n",
             "name,rank\nZed,1\nKim,2\nAva,3\n",
             "Zed,M,5\nKim,F,5\nAva,F,5\n",
             "name,sex,count\nZed,M,\nKim,F,\nAva,F,\n",
             "name,sex,\nAva,F,19\nKim,F,20\nZed,M,21\n",
             "name,,count\nAva,,19\nKim,,20\nZed,,21\n",
             ",Ava,,19\n,Kim,,20\n,Zed,,21\n",
             "Zed,,M\nKim,,F\nAva,,F\n",
             ",Zed,M\n,Kim,F\n,Ava,F\n",
             "Zed,\nKim,\nAva,\n",
             "Name;;\nZed;;\n;;\nKim;;\nAva;;\n",
             ",Zed\n,Kim\n,Ava\n",
         }) {
        CAPTURE(table);
        CHECK(namesIn(table) == "Zed|Kim|Ava");
    }
}

TEST_CASE("A bad row is refused with its line") {
    CHECK_THAT(refusal("Ava,F,19\nKim,F\n"), StartsWith("line 2: the row has no whole"));
    CHECK_THAT(refusal("Ava,F,19\nKim,F,1.5\n"), StartsWith("line 2: "));
    CHECK_THAT(refusal("Ava,F,19\n,F,3\n"), StartsWith("line 2: the row has no name"));
    CHECK_THAT(refusal("Ava,F,19\nKim,F,1,000\n"), ContainsSubstring("4 cells, not 3"));
    CHECK_THAT(refusal("Ava,F,many\nKim,F,3\nZed,M,4\n"), StartsWith("line 1: "));
    CHECK_THAT(refusal("name,sex,count\n"), ContainsSubstring("no names"));
}

TEST_CASE("A sorted list of 100,000 names loads and saves as a chain") {
    std::string list;
    for (int number = 100'000; number < 200'000; ++number)
        list += "n" + std::to_string(number) + "\n";
    const Deck deck = readDeck(list).deck;
    CHECK(deck.names().height() == 100'000);
    const bool savesAsRead = writeDeck(deck, Format::Names).bytes == list;
    CHECK(savesAsRead);
}

TEST_CASE("Files that other people wrote give the right results") {
    const std::string folder = "../shared/data/files/";
    if (!std::ifstream(folder + "animals.txt"))
        SKIP(folder + " is absent");
    const auto bytes = [&](const char* name) { return fileBytes(folder + name); };
    const auto nodes = [&](const char* name) {
        return readDeck(bytes(name), {.first = First::Yes}).deck.tree().size();
    };
    const bool savesAsRead = asQa(bytes("animals.txt")) == bytes("animals.txt") + "\n";
    CHECK(savesAsRead);
    CHECK(nodes("animals.txt") == 19'883);
    CHECK(nodes("question2.txt") == 11);
    CHECK(nodes("starwars.txt") == 251);
    CHECK(asQa(bytes("two-line-small.txt")) == asQa(bytes("question2.txt")));
    CHECK(nodes("two-line-big.txt") == 19'883);
    CHECK(nodes("il-small.txt") == 11);
    CHECK(nodes("il-fruit.txt") == 9);
    CHECK(nodes("bare-indented.txt") == 7);
    CHECK(nodes("bare-trailing-spaces.txt") == 5);
    CHECK_THROWS_AS(readDeck(bytes("bare-indented.txt")), OrderUnknown);
    CHECK_THAT(refusal(bytes("empty.txt")), ContainsSubstring("is empty"));
    CHECK_THAT(refusal(bytes("two-line-cut-short.txt")), StartsWith("line 37396: the question"));
    CHECK_THROWS_AS(readDeck(bytes("other-program.xml")), OrderUnknown);
    CHECK(readDeck(bytes("other-program.json")).deck.tree().size() == 9);
    CHECK_THAT(namesIn(bytes("yob2005.txt")), StartsWith("Jacob|Emily|Michael|Joshua|"));
    CHECK(readDeck(bytes("yob2005.txt")).deck.names().size() == 30'153);
}
