#include <catch2/catch_test_macros.hpp>

#include "language/phrases.hpp"
#include "language/utf8.hpp"

using namespace twenty;

TEST_CASE("a text is taken a character at a time, and a bad byte by itself") {
    std::string_view text = "aё🐞\xED\xA0\x80\xE2\x82";
    CHECK_FALSE(lastCharacter(text).isValid());
    CHECK(lastCharacter(text.substr(0, 7)).code == U'🐞');
    std::string again;
    for (int count = 0; count < 3; ++count)
        appendUtf8(again, takeCharacter(text).code);
    CHECK(again == "aё🐞");
    for (int count = 0; count < 5; ++count)
        CHECK_FALSE(takeCharacter(text).isValid());
    CHECK(text.empty());
}

TEST_CASE("a text is never cut inside a character") {
    CHECK(firstBytes("ёж", 1).empty());
    CHECK(firstBytes("ёж", 3) == "ё");
    CHECK(firstBytes("ёж", 9) == "ёж");
    CHECK(inQuotes("ёжик", 2) == "“ёж…”");
    CHECK(inQuotes("ёжик") == "“ёжик”");
}
