#include "knowledge/dictionary_order.hpp"

#include <array>
#include <map>
#include <random>

#include <catch2/catch_test_macros.hpp>

#include "language/text.hpp"
#include "language/utf8.hpp"

using namespace twenty;

TEST_CASE("Names are ordered as their keys are, however alike they begin") {
    const std::array<std::string, 7> parts{"a", "É", "e", "Anna-Maria", "abcdefg", "ж", {'\0'}};
    std::mt19937 random(1);
    std::vector<std::string> names(5000);
    std::map<std::string, NodeId> firstByKey;
    for (NodeId position = 0; position < names.size(); ++position) {
        for (auto count = random() % 6; count > 0; --count)
            names[position] += parts[random() % parts.size()];
        firstByKey.emplace(searchKey(names[position]), position);
    }
    std::vector<NodeId> expected;
    expected.reserve(firstByKey.size());
    for (const auto& [key, position] : firstByKey)
        expected.push_back(position);
    CHECK(dictionaryOrder(names) == expected);
    CHECK(dictionaryOrder({}).empty());
}

TEST_CASE("A search key is the same whether it is made letter by letter or whole") {
    for (char32_t code = 1; code < 0xD800; ++code) {
        std::string letter;
        appendUtf8(letter, code);
        std::string text = "É" + letter;
        text.append(letter).append(" b").append(letter).append("c");
        // A combining accent adds nothing to a key, but has it made whole.
        if (searchKey(text) != searchKey(text + "\u0301"))
            FAIL(text);
    }
}
