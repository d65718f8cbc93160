#include "formats/reading.hpp"

using namespace twenty;
using namespace std::string_literals;

TEST_CASE("A file in a code page reads with its letters right, and its encoding is named") {
    struct Sample {
        std::string file;
        std::string encoding;
        std::string word;
    };
    for (const auto& [file, encoding, word] : std::vector<Sample>{
             {"chinese-gbk.txt", "GB18030", "它住在城市里吗？"},
             {"english-1252.txt", "windows-1252", "café’s"},
             {"german-1252.txt", "windows-1252", "größer"},
             {"japanese-shift-jis.txt", "Shift_JIS", "町に住んでいますか？"},
             {"one-accent-1252.txt", "windows-1252", "piñata"},
             {"one-quote-utf8.txt", "", "child’s"},
             {"polish-1250.txt", "windows-1250", "żółw"},
             {"russian-1251.txt", "windows-1251", "летает?"},
         }) {
        const Loaded loaded = readDeck(fileBytes("tests/fixtures/encodings/" + file));
        CHECK(loaded.encoding == encoding);
        CHECK_THAT(writeDeck(loaded.deck, Format::Qa).bytes, ContainsSubstring(word));
        CHECK(loaded.unkept.empty() == (encoding.empty() || encoding == "windows-1252"));
    }
    CHECK(asQa("Q:Czy ma tr\xB9\x62\xEA?\nA:s\xB3o\xF1\nA:w\xB9\xBF\n") ==
          "Q:Czy ma trąbę?\nA:słoń\nA:wąż\n");
    CHECK_THAT(asQa(repeated("Q:Is it big?\nA:cow\n", 2000) + "A:caf\xE9"),
               ContainsSubstring("café"));
}

TEST_CASE("An encoding that is named or declared is believed") {
    const Loaded named = readDeck("A:ku\xFE\n", {.encoding = "windows-1254"});
    CHECK((named.deck.tree().text(0) == "kuş" && named.unkept.empty()));
    CHECK(asQa("A:kuş\n", {.encoding = "windows-1254"}) == "A:kuş\n");
    CHECK_THAT(refusal("A:ku\xFE\n", {.encoding = "klingon"}), ContainsSubstring("as 'klingon'"));
    CHECK(asQa("<?xml version='1.0' encoding='ISO-8859-2'?><animals><animal>w\xB1\xBF</animal>"
               "</animals>") == "A:wąż\n");
}

TEST_CASE("Unicode is read in each of its forms") {
    CHECK(asQa("\xFF\xFE"
               "A\0:\0\x3D\xD8\x15\xDC"s) == "A:🐕\n");
    CHECK(asQa("\xFF\xFE\0\0A\0\0\0:\0\0\0\x15\xF4\1\0"s) == "A:🐕\n");
    CHECK(!readDeck("\0A\0:\0x"s).isInCodePage());
    CHECK_THAT(refusal("Q:ёж?\nA:да\nA:н\xD0"), StartsWith("line 3: the file stops in the middle"));
    CHECK_THAT(refusal("\xFF\xFE"
                       "A\0:\0x"s),
               ContainsSubstring("cut short"));

    const Loaded mixed = readDeck("Q:é?\nA:\xE9\nA:x\n");
    CHECK(mixed.deck.tree() == readDeck("Q:é?\nA:é\nA:x\n").deck.tree());
    CHECK(mixed.warnings.at(0).line == 2);
}
