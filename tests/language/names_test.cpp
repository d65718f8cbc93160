#include <catch2/catch_test_macros.hpp>

#include "language/names.hpp"
#include "language/query.hpp"
#include "language/text.hpp"
#include "language/words.hpp"

using namespace twenty;

namespace {

using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

void checkAll(Pairs pairs, std::optional<Match> match) {
    for (const auto& [one, other] : pairs) {
        CAPTURE(one, other);
        CHECK(matchNames(one, other) == match);
        CHECK(matchNames(other, one) == match);
    }
}

} // namespace

TEST_CASE("Spellings of one name are variants") {
    checkAll({{"A  Cat", "a cat"}}, Match::Exact);
    checkAll({{"The lady-bugs!", "a ladybug"},
              {"dire wolves", "dire wolf"},
              {"mice", "a mouse"},
              {"ponies", "pony"},
              {"potatoes", "a potato"},
              {"lionesses", "lioness"},
              {"Parrots", "a parrot"},
              {"Spider-Man", "spiderman"},
              {"Moon", "the moon"}},
             Match::Variant);
}

TEST_CASE("Names that only look alike are two things") {
    checkAll({{"a boot", "a beet"},
              {"a spouse", "a spice"},
              {"lion", "liones"},
              {"liones", "lioness"},
              {"a roman", "ramen"},
              {"us", "u"},
              {"1.5", "15"},
              {"C++", "C#"},
              {"🐶", "🐱"},
              {"राम", "रीमा"}},
             std::nullopt);
}

TEST_CASE("What is in doubt is only near") {
    checkAll({{"a turkey", "Turkey"},
              {"Carlo", "Carlos"},
              {"a glass", "glasses"},
              {"triop", "triops"},
              {"año", "ano"}},
             Match::Near);
}

TEST_CASE("Folding drops accents, but no vowel of Hindi or Thai and no voicing of kana") {
    CHECK(searchKey("Álvaro") == "alvaro");
    CHECK(searchKey("A\u0301lvaro") == "alvaro");
    CHECK(searchKey("שָׁלוֹם") == searchKey("שלום"));
    CHECK(searchKey("か\u3099") == searchKey("が"));
    for (const auto& [one, other] : Pairs{{"राम", "रीमा"}, {"มิน", "มีน"}, {"かん", "がん"}})
        CHECK(searchKey(one) != searchKey(other));
}

TEST_CASE("A query finds a name wherever its spaces and hyphens are") {
    for (const auto& [typed, name] : Pairs{{"spiderman", "Spider-Man"},
                                           {"xray", "an X-ray"},
                                           {"yoyo", "a yo-yo"},
                                           {"trex", "a T. rex"},
                                           {"icecream", "ice cream"},
                                           {"lady bug", "a ladybug"}})
        CHECK(Query(typed).fit(wordKey(name)) == Fit::Whole);
    CHECK(Query("icecream").fit(wordKey("chocolate ice cream")) == Fit::Words);
    CHECK(Query("mice").fit(wordKey("a mouse")) == Fit::OtherNumber);
    CHECK_FALSE(Query("cat").fit(wordKey("a scenic attraction")));
}
