#include "formats/reading.hpp"
#include "knowledge/limits.hpp"

using namespace twenty;
using namespace std::string_literals;

TEST_CASE("Q:/A: keeps every character after the marker") {
    const std::string file = "Q: Is it  big \nA:Q:ёж ##1 %s <b>\nA:\t&amp;";
    const Loaded loaded = readDeck(file, {.fileName = "course/My pets.v2.txt"});
    CHECK(loaded.deck.info() == DeckInfo{"My pets.v2", Style::Classic, Format::Qa});
    CHECK(loaded.deck.tree().text(0) == " Is it  big ");
    CHECK(loaded.warnings.empty());
    CHECK(asQa(file) == file + "\n");
}

TEST_CASE("Each line format is written as its programs write it") {
    const Deck deck = readDeck(pets).deck;
    CHECK(writeDeck(deck, Format::TwoLine).bytes ==
          "Q:\nDoes it bark?\nA:\ndog\nQ:\nCan it fly?\nA:\nparrot\nA:\ncat\n");
    CHECK(writeDeck(deck, Format::Il).bytes ==
          "I: Does it bark?\nL: dog\nI: Can it fly?\nL: parrot\nL: cat\n");
    CHECK(writeDeck(deck, Format::Bare).bytes == "Does it bark?\nCan it fly?\ncat\nparrot\ndog\n");
    CHECK(writeDeck(deck, Format::Bare, First::Yes).bytes ==
          "Does it bark?\ndog\nCan it fly?\nparrot\ncat\n");
    CHECK_THROWS_AS(writeDeck(deck, Format::Names), FormatError);
}

TEST_CASE("Markers may be spelled loosely") {
    CHECK(asQa("  q :Does it bark?\n\n\ta:dog\n\u00A0Q：Can it fly?\nA :parrot\na:cat") == pets);
    CHECK(asQa("i: 17\nL:3\n l :\u00A04\n") == "Q:17\nA:3\nA:4\n");
    CHECK(asQa("q: \nQ:x\n  A :\n  A:\nA:\n\nz") == "Q:Q:x\nA:A:\nA:z\n");
}

TEST_CASE("An empty text is kept with a warning, unless the file stops there") {
    const Loaded loaded = readDeck("Q:\nA:x\nA:\n");
    CHECK(loaded.format == Format::Qa);
    REQUIRE(loaded.warnings.size() == 1);
    CHECK(loaded.warnings[0].line == 1);
    CHECK_THAT(refusal("Q:x\nA:y\nA:"), StartsWith("line 3: there is no text"));
}

TEST_CASE("A title is skipped with a warning") {
    for (const std::string title : {"My pets\n", "What am I?\n", "Q&A: pets\n", "[pets]\n\n"}) {
        const Loaded loaded = readDeck(title + pets);
        CHECK(writeDeck(loaded.deck, Format::Qa).bytes == pets);
        REQUIRE(loaded.warnings.size() == 1);
        CHECK(loaded.warnings[0].line == 1);
    }
    CHECK(asQa("Pets\nby Ann\n\nBig?\ncow\nant\n", {.first = First::Yes}) ==
          "Q:Big?\nA:cow\nA:ant\n");
}

TEST_CASE("A damaged marked file is refused with its line and cause") {
    CHECK(refusal("Q:Big?\n\nQ:Does it fly?\nA:bat\n") ==
          "line 3: the question 'Does it fly?' has no answer for no; the file may be cut short");
    CHECK_THAT(refusal("Q:Big?\n"), ContainsSubstring("no answer for yes or for no"));
    CHECK_THAT(refusal(pets + "A:owl\n"), StartsWith("line 6: 'A:owl' is left over"));
    CHECK_THAT(refusal("Q:Big?\nX:cow\nA:ant\n"), StartsWith("line 2: 'X:cow' has an unknown"));
    CHECK_THAT(refusal("Q:Big?\nL: cow\nA:ant\n"), StartsWith("line 2: 'L: cow' has an unknown"));
    CHECK_THAT(refusal("Q:Big?\ncow\nA:ant\n"), StartsWith("line 2: 'cow' has no marker"));
    CHECK_THAT(
        refusal("Big?\nA:cow\nA:ant\n"),
        StartsWith("line 1: 'Big?' lacks 'Q:', so it was taken for a title, and line 3 is left"));
    CHECK_THAT(refusal("Q:\nBig?\nA:\nA:\nant\n"), StartsWith("line 3: there is no text"));
    CHECK_THAT(refusal("Q:\nBig?\nA:cow\nA:\nant\n"), StartsWith("line 3: 'A:cow' has its text"));
}

TEST_CASE("A damaged marked file is never read as a bare file or a name list") {
    for (const char* file :
         {"Q:Big?\ncow\nant\n", "Big?\ncow\nA:ant\n", "X:Big?\nY:cow\nY:ant\n", "Q",
          "Q;Big?\nA;cow\nA;ant\n", "Q Big?\nA cow\nA ant\n", "X:Big\nA:cow\n",
          "Question: Big?\nAnswer: cow\nAnswer: ant\n", "\"Q:Big?\"\n\"A:cow\"\n\"A:ant\"\n"}) {
        CAPTURE(file);
        CHECK_THAT(refusal(file, {.first = First::Yes}), StartsWith("line "));
    }
    for (std::size_t length = 1; length <= pets.rfind(':') + 1; ++length)
        CHECK_THAT(refusal(pets.substr(0, length)), StartsWith("line "));
}

TEST_CASE("A bare file's order comes from the option or its name, or is asked for") {
    const std::string file = " Big？ \n  Grey?\n whale \ncow\nant";
    CHECK(asQa(file, {.first = First::Yes}) == "Q:Big？\nQ:Grey?\nA:whale\nA:cow\nA:ant\n");
    CHECK(asQa(file, {.fileName = "a\\Knowledge.txt"}) ==
          "Q:Big？\nA:ant\nQ:Grey?\nA:cow\nA:whale\n");
    CHECK(readDeck(file, {.fileName = "knowledge.txt", .first = First::Yes}).deck.info() ==
          DeckInfo{"knowledge", Style::Knowledge, Format::Bare, First::Yes});
    CHECK(asQa("stone\n", {.fileName = "knowledge.txt"}) == "A:stone\n");
    CHECK(asQa("Q: big?\ncow\nant\n", {.from = Format::Bare, .first = First::Yes}) ==
          "Q:Q: big?\nA:cow\nA:ant\n");
    try {
        readDeck(file);
        FAIL("the order was guessed");
    } catch (const OrderUnknown& unknown) {
        CHECK(unknown.question == "Grey?");
        CHECK(unknown.thing == "whale");
    }
}

TEST_CASE("Only knowledge.txt says its order") {
    const std::string file = "Big?\nGrey?\nwhale\ncow\nant\n";
    CHECK_THROWS_AS(readDeck(file, {.fileName = "tree.txt"}), OrderUnknown);
    CHECK(readDeck(file, {.fileName = "knowledge.txt"}).warnings.empty());
    CHECK(asQa("stone\n", {.fileName = "tree.txt"}) == "A:stone\n");
}

TEST_CASE("Texts that look like markers are written as they are, and old guards are still read") {
    const Written written = writeDeck(readDeck("Q:Big?\nA:ant\nA:A: cow\n").deck, Format::Bare);
    CHECK(written.bytes == "Big?\nA: cow\nant\n");
    CHECK_THAT(written.notes.at(0), ContainsSubstring("may be misread"));
    CHECK(asQa(written.bytes, {.fileName = "knowledge.txt"}) == "Q:Big?\nA:ant\nA:A: cow\n");

    CHECK(asQa("Big?\n\u200BA: cow\nant\n", {.first = First::Yes}) == "Q:Big?\nA:A: cow\nA:ant\n");
    CHECK(asQa("\u200BBig, is it?\ncow,yes\nant,no\n", {.first = First::Yes}) ==
          "Q:Big, is it?\nA:cow,yes\nA:ant,no\n");
    for (const char* names :
         {"\u200BQ: Ann\nBo\n", "Ann\n\u200BWho?\u200B\n", "\u200BAnn,F,5\nBo\n"})
        CHECK(readDeck(names).deck.names().size() == 2);
}

TEST_CASE("A damaged bare file is refused before its order is asked for") {
    CHECK_THAT(refusal("Big?\ncow\n"), StartsWith("line 1: the question 'Big?' has no answer"));
    CHECK_THAT(refusal("Big?\ncow\n", {.first = First::No}), ContainsSubstring("answer for yes"));
    CHECK_THAT(refusal("Big\ncow\nRed?\nant\nbee\n"), StartsWith("line 2: 'cow' is left over"));
    CHECK_THAT(refusal("Big\nRed?\nant\nbee\ncow\n"),
               StartsWith("line 1: 'Big' lacks a final '?'"));
}

TEST_CASE("Writing a bare file says how many lines it changed") {
    const Written written = writeDeck(readDeck("Q:Big\nA:cow??\nQ:Red\nA:ant \nA:bee\n").deck,
                                      Format::Bare, First::Yes);
    CHECK(written.bytes == "Big?\ncow\nRed?\nant\nbee\n");
    CHECK(written.notes ==
          std::vector<std::string>{
              "1 line changed: the blanks around the text were dropped ('ant')",
              "2 lines changed: a missing '?' was added to a question (the first is 'Big')",
              "1 line changed: a final '?' was dropped from an answer ('cow\?\?')"});
}

TEST_CASE("Other files are named for what they are") {
    const std::vector<std::pair<std::string, std::string>> files{
        {"", "is empty"},
        {"\xEF\xBB\xBF \r\n\x1A", "is empty"},
        {"Q:Big?\nA:c\0w\nA:ant\n"s, "line 2: the file holds binary data"},
        {"\x01\x02\x9F\x03\xFE\x04", "binary data"},
        {"%PDF-1.7\n", "PDF"},
        {"PK\3\4\0\0word/document.xml"s, "Word"},
        {"\xD0\xCF\x11\xE0\xA1\xB1", "Word"},
        {"{\\rtf1 Q:Big?}", "RTF"},
        {"\x89PNG\r\n", "PNG"},
        {"\n<!DOCTYPE html>\n<pre>\n" + pets, "web page"},
        {"\xEF\xBB\xBF{\n \"question\": \"Big?\"}", "JSON"},
        {"[{\"q\": 1}]", "JSON"},
        {"{\"answer\": \"cow\",}", "a comma before a closing bracket"},
        {"<tree>\n<node/></tree>", "another program's XML, which starts with '<tree>'"},
        {"int main() {\n    return 0;\n}\n", "a layout that isn't known"},
        {"this is not a tree of any kind\n", "a layout that isn't known"},
    };
    for (const auto& [bytes, kind] : files)
        CHECK_THAT(refusal(bytes), ContainsSubstring(kind));
}

TEST_CASE("A message shows a short, harmless piece of the line") {
    const std::string message = refusal("Q:x\n\x1B[2J" + repeated("ё", 5000) + "\n");
    CHECK(message.size() < 250);
    CHECK(message.find('\x1B') == std::string::npos);
}

TEST_CASE("A line may have 10,000 characters and no more") {
    const std::string longest = "A:" + repeated("ё", maxLineCharacters - 2);
    CHECK(asQa(longest) == longest + "\n");
    CHECK_THAT(refusal("\n" + longest + "x"), StartsWith("line 2: the line is longer than"));
    CHECK_THAT(refusal("Big?\ncow\n" + repeated("x", 10'001)), StartsWith("line 3: the line is"));
    CHECK_THAT(refusal("Ann\n" + repeated("x", 10'001)), StartsWith("line 2: the line is"));
}

TEST_CASE("A file may have 2,000,000 nodes and 128 MB, and no more") {
    CHECK(readDeck(repeated("Q:q\nA:a\n", 999'999) + "A:a").deck.tree().size() == maxNodes - 1);
    const auto tooMany = ContainsSubstring("limit of 2,000,000 nodes");
    CHECK_THAT(refusal(repeated("Q:q\nA:a\n", 1'000'000) + "A:a"), tooMany);
    CHECK_THAT(refusal(repeated("q?\na\n", 1'000'000) + "a"), tooMany);
    CHECK_THAT(refusal(repeated("Al\n", maxNodes + 1)), tooMany);
    CHECK_THAT(refusal(repeated("Al,M,1\n", maxNodes + 1)), tooMany);
    CHECK_THAT(refusal("<animals>" + repeated("<animal/>", maxNodes + 1)), tooMany);
    CHECK_THAT(refusal(std::string(maxFileBytes + 1, 'A')), ContainsSubstring("limit of 128 MB"));
}

TEST_CASE("Formats and styles have names") {
    for (const char* name : {"qa", "two-line", "il", "bare", "xml", "deck", "names", "json"})
        CHECK(formatName(formatNamed(name).value()) == name);
    CHECK(formatNamed("two-line") == Format::TwoLine);
    CHECK(!formatNamed("yaml"));
    CHECK(styleNamed("knowledge") == Style::Knowledge);
    CHECK(styleName(Style::Animals) == "animals");
    CHECK(formatForFileName("a/b.DECK") == Format::Deck);
    CHECK(formatForFileName("b.xml") == Format::Xml);
    CHECK(formatForFileName("a.xml/knowledge.txt") == Format::Bare);
    CHECK(formatForFileName("my-knowledge.txt") == Format::Qa);
}
