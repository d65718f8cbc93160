#include <cstdio>
#include <cstdlib>

#include "formats/reading.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;

namespace {

std::string animals(const std::string& inside) {
    return "<animals>\n" + inside + "\n</animals>\n";
}

std::string question(const std::string& yes, const std::string& no) {
    return "<question text='Big?'><yes>" + yes + "</yes><no>" + no + "</no></question>";
}

std::string branch(const std::string& id, const std::string& inside) {
    return "\n<branch id='" + id + "'>" + inside + "</branch>";
}

const std::string cow = "<animal>cow</animal>";
const std::string seeA = "<see branch='a'/>";

bool passesXmllint(const std::string& xml) {
    // NOLINTNEXTLINE(bugprone-command-processor): the command is fixed
    FILE* pipe = popen("xmllint --noout --nonet --dtdvalid web/animals.dtd - 2>/dev/null", "w");
    REQUIRE(pipe);
    std::fwrite(xml.data(), 1, xml.size(), pipe);
    return pclose(pipe) == 0;
}

} // namespace

TEST_CASE("XML is written for a person to read") {
    const std::string xml = writeDeck(readDeck(pets).deck, Format::Xml).bytes;
    CHECK(xml == R"(<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE animals SYSTEM "animals.dtd">
<animals>
  <question text="Does it bark?">
    <yes><animal>dog</animal></yes>
    <no><question text="Can it fly?">
      <yes><animal>parrot</animal></yes>
      <no><animal>cat</animal></no>
    </question></no>
  </question>
</animals>
)");
    CHECK(readDeck(xml, {.fileName = "zoo.xml"}).deck.info() ==
          DeckInfo{"zoo", Style::Animals, Format::Xml});
}

TEST_CASE("What is written passes xmllint") {
    if (std::system("command -v xmllint >/dev/null") != 0) // NOLINT(bugprone-command-processor)
        SKIP("xmllint is not installed");
    for (const Tree& tree : {Tree(""), Tree("<&\"\x01\t]]>ёж\uFFFF"), seeded::chain(3000, true)})
        CHECK(passesXmllint(writeDeck(Deck({}, tree), Format::Xml).bytes));
    CHECK(!passesXmllint(animals(cow + cow)));
}

TEST_CASE("XML may be edited by hand") {
    CHECK(asQa("<!-- mine -->" +
               animals(question(seeA, "<animal>\n  sea\n  <![CDATA[<c>]]>&#111;<!-- x -->w\n"
                                      "</animal>") +
                       branch("a", cow))) == "Q:Big?\nA:cow\nA:sea <c>ow\n");
    CHECK(asQa("<?xml version='1.0' encoding='ISO-8859-1'?>" + animals("<animal>\xE9</animal>")) ==
          "A:é\n");
    CHECK(asQa("<!DOCTYPE animals [" + fileBytes("web/animals.dtd") + "]>" + animals(cow)) ==
          "A:cow\n");
}

TEST_CASE("XML that breaks the DTD is refused with its line") {
    CHECK_THAT(refusal(animals("<question text='Big?'><yes>" + cow + "</yes></question>")),
               StartsWith("line 2: <question> must hold one <yes>, then one <no>"));
    CHECK_THAT(refusal(animals(question("cow", cow))), StartsWith("line 2: <yes> must hold"));
    CHECK_THAT(refusal(animals("<animal>a" + cow + "</animal>")), StartsWith("line 2: "));
    CHECK_THAT(refusal(animals("<animal legs='4'/>")), ContainsSubstring("legs"));
    CHECK_THAT(refusal(animals("<question><yes>" + cow + "</yes><no>" + cow + "</no></question>")),
               StartsWith("line 2: these two branches have no question"));
    CHECK_THAT(refusal(animals(repeated("\n", 70'000) + question("", cow))),
               StartsWith("line 70002: <yes> must hold"));
    CHECK_THAT(refusal(cow), ContainsSubstring("another program's XML"));
    CHECK_THAT(refusal(animals("<dragon/>")), ContainsSubstring("'<dragon>'"));
    CHECK_THAT(refusal(animals(repeated("<yes>", 300))), ContainsSubstring("250 deep"));
    CHECK_THAT(refusal(animals("<animal>" + repeated("x", 10'001) + "</animal>")),
               ContainsSubstring("limit of 10,000 characters"));
}

TEST_CASE("A file's own DTD doesn't replace the shipped one") {
    CHECK_THAT(refusal("<!DOCTYPE animals [<!ELEMENT animals ANY>]>" + animals(cow + cow)),
               StartsWith("line 1: <animals> must hold"));
}

TEST_CASE("XML that is cut short anywhere is refused") {
    const std::string xml = writeDeck(readDeck(pets).deck, Format::Xml).bytes;
    for (std::size_t length = 1; length + 1 < xml.size(); ++length) {
        CAPTURE(length);
        CHECK_THAT(refusal(xml.substr(0, length)), ContainsSubstring("cut short"));
    }
}

TEST_CASE("Branches must make one tree") {
    CHECK_THAT(refusal(animals(question(seeA, cow))), StartsWith("line 2: "));
    CHECK_THAT(refusal(animals(question(seeA, seeA) + branch("a", cow))),
               StartsWith("line 2: the branch 'a' is already in the tree"));
    CHECK_THAT(refusal(animals(question(seeA, cow) + branch("a", question(seeA, cow)))),
               StartsWith("line 3: the branch 'a' is already in the tree"));
    CHECK_THAT(refusal(animals(cow + branch("a", question(seeA, cow)))),
               StartsWith("line 3: nothing in the tree leads to the branch 'a'"));
    CHECK_THAT(refusal(animals(question(seeA, cow) + branch("a", cow) + branch("a", cow))),
               StartsWith("line 4: "));
}

TEST_CASE("Nothing that a file names is opened or expanded") {
    const std::string usesEntity = animals("<animal>&e;</animal>");
    const auto declaring = [&](const std::string& declaration) {
        return "<!DOCTYPE animals [" + declaration + "]>" + usesEntity;
    };
    for (const char* declaration :
         {"<!ENTITY e 'cow'>", "<!ENTITY e SYSTEM 'web/animals.dtd'>",
          "<!ENTITY % e SYSTEM 'web/animals.dtd'>%e;", "<!ATTLIST animal legs CDATA '4'>"})
        CHECK_THAT(refusal(declaring(declaration)), ContainsSubstring("never opens or expands"));

    // Were this opened as a DTD, it would be a syntax error.
    const std::string doctype = "<!DOCTYPE animals SYSTEM 'CMakeLists.txt'>";
    CHECK(asQa(doctype + animals(cow)) == "A:cow\n");
    CHECK_THAT(refusal(doctype + usesEntity), ContainsSubstring("Entity 'e' not defined"));
    CHECK_THAT(refusal(doctype + animals("<question text='&e;'/>")), ContainsSubstring("'e'"));
    CHECK_THAT(refusal(animals("<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' "
                               "href='web/animals.dtd'/>")),
               ContainsSubstring("'<include>'"));
}
