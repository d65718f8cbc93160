#include "formats/reading.hpp"
#include "formats/strict.hpp"

using namespace twenty;

namespace {

// One line for each fault.
std::string faultsIn(const std::string& file) {
    std::string all;
    for (const auto& [line, text] :
         strictFaults(file, readDeck(file, {.first = First::Yes}), 100).listed)
        all += std::to_string(line) + ": " + text + '\n';
    return all;
}

} // namespace

TEST_CASE("A clean file has no strict faults, in any format") {
    const Deck deck = readDeck(pets).deck;
    for (const Format format : {Format::Qa, Format::TwoLine, Format::Il, Format::Bare, Format::Xml,
                                Format::Json, Format::Deck})
        CHECK(faultsIn(writeDeck(deck, format).bytes).empty());
    CHECK(faultsIn("Q:Big?\r\nA: cow \r\nA:ant").empty());
    CHECK(faultsIn("Q\tBig?\nA\tcow\nA\tant\n").empty());
}

TEST_CASE("Each strict fault is named, in the order of the lines") {
    CHECK(faultsIn("Pets\nQ:Q:Big?\n\n  A:cow\nq:Red?\nA :null\nA:Node@1b6d3586\n\n") ==
          "1: 'Pets' was taken for a title and skipped\n"
          "2: 'Q:Q:Big?' has its marker twice, as if loading left it in the text\n"
          "3: the line is blank; remove it\n"
          "4: 'A:cow' is indented; a marker must start its line\n"
          "5: 'q:Red?' has its marker in lower case; write Q:\n"
          "6: 'A :null' has no plain colon straight after its letter; write A:\n"
          "6: the text is 'null', as if a value was never set\n"
          "7: 'Node@1b6d3586' is an object's address, not its text\n"
          "8: the line is blank; remove it\n");
    CHECK_THAT(faultsIn("Q:Big?\nA:\nA:\n"), StartsWith("2: ") && ContainsSubstring("\n3: 'A:'"));
    CHECK_THAT(faultsIn("Q: Big?\nA: cow\nA: ant\n"), StartsWith("1: 'Q: Big?' has a space"));
    CHECK_THAT(faultsIn("\xEF\xBB\xBF" + pets), StartsWith("1: the file starts with a byte order"));
}

TEST_CASE("The other formats have strict faults too") {
    CHECK_THAT(faultsIn("Q:\nQ:Big?\nA:\ncow\nA:\nant\n"),
               StartsWith("2: 'Q:Big?' has its marker"));
    CHECK_THAT(faultsIn("I: Big?\nL:cow\nL: ant\n"), StartsWith("2: 'L:cow' has no space"));
    CHECK_THAT(faultsIn("Big?\ncow\nNone\n"), StartsWith("3: the text is 'None'"));
    CHECK_THAT(faultsIn("{\"answer\": \"null\"}"), StartsWith("0: the text is 'null'"));
}

TEST_CASE("Strict faults past the most wanted are only counted") {
    const std::string file = repeated("\n", 50) + pets;
    const StrictFaults faults = strictFaults(file, readDeck(file), 10);
    CHECK(faults.listed.size() == 10);
    CHECK(faults.count == 50);
}
