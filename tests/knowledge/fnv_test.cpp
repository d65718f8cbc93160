#include <catch2/catch_test_macros.hpp>

#include "knowledge/fnv.hpp"

using namespace twenty;

TEST_CASE("FNV-1a gives its published values, whole or in parts") {
    CHECK(fnv32("") == 0x811C9DC5);
    CHECK(fnv32("foobar") == 0xBF9CF968);
    CHECK(fnv32("bar", fnv32("foo")) == 0xBF9CF968);
    CHECK(fnv64("foobar") == 0x85944171F73967E8);
    CHECK(fnv64("bar", fnv64("foo")) == 0x85944171F73967E8);
}
