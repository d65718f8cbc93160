#include <catch2/catch_test_macros.hpp>

#include "support/scripted_interface.hpp"

using namespace twenty;

TEST_CASE("A typed reply is read by its meaning where its first letter would mislead") {
    const auto check = [](Reply meant, std::initializer_list<const char*> lines) {
        for (const char* line : lines) {
            CAPTURE(line);
            CHECK(ScriptedInterface({line}).nextReply() == meant);
            CHECK(ScriptedInterface({line}).nextOptionalReply() == meant);
        }
    };
    check(Reply::Yes, {"definitely", "Definitely yes!", "no doubt", "naturally", "y"});
    check(Reply::No, {"definitely not", "Definitely no.", "never", "n"});
    check(Reply::Probably, {"normally", "nearly always", "perhaps", "p"});
    check(Reply::ProbablyNot, {"doubt it", "I don’t think so", "probably not", "pn"});
    check(Reply::Sometimes, {"depends", "not always", "yes and no", "sometimes"});
    check(Reply::DontKnow, {"d", "dunno", "don't know", "I don't know", "no clue", "maybe"});
}
