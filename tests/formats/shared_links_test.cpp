// Share links as they arrive from a class.
#include <catch2/catch_test_macros.hpp>

#include "formats/shared_links.hpp"

using namespace twenty;

namespace {

using Texts = std::vector<std::string>;

Texts linksIn(std::string_view text) {
    Texts found;
    for (const auto& [label, packed] : sharedLinksIn(text).links)
        found.push_back(std::string(label).append("=").append(packed));
    return found;
}

} // namespace

TEST_CASE("Links are picked out of a text, with the names before them") {
    CHECK(linksIn("Sam: https://a.example/#deck=aB-_9.\r\nhttp://a/?x#deck=c d\nAnn "
                  "Lee,http://a#deck=e") == Texts{"Sam=aB-_9", "link 2=c", "Ann Lee=e"});
}

TEST_CASE("A deck's own file holds no links") {
    for (const char* file : {"Q:Is it #deck=x?\nA:a\nA:b\n", "<q xmlns=\"http://a.example/\"/>",
                             "From https://a.example/\nAnn\nBob\n", "http_things.txt", ""})
        CHECK(sharedLinksIn(file).empty());
}

TEST_CASE("A link is found inside a mail filter's address") {
    for (const std::string address :
         {"https://a.example/%23deck=aB-_9", "<https://a.example/#deck=aB%2D%5f9>",
          "https://filter.example/?url=https%3A%2F%2Fa.example%2F%23deck%3DaB-_9&data=05%7C",
          "https://filter.example/?q=x%3Fu%3Da.example%252F%2523deck%253DaB-_9%26data%3D05",
          "https://filter.example/v2/url?u=https-3A__a.example_-23deck-3DaB-2D-5F9&d=Dw",
          "https://filter.example/v3/__https://a.example/*deck=aB-_9;Iw!!"}) {
        CHECK(linksIn("Sam: " + address) == Texts{"Sam=aB-_9"});
        CHECK(sharedLinksIn(address).remarks.empty());
    }
}

TEST_CASE("A link that mail has broken over lines is joined again") {
    const std::string row(70, 'x');
    const std::string text =
        "> Sam: http://a/#deck=" + row + "\r\n> " + row + "\r\n> end.\r\nBye\nKim: #deck=k\nHi\n";
    CHECK(linksIn(text) == Texts{"Sam=" + row + row + "end", "Kim=k"});
    CHECK(sharedLinksIn(text).remarks == Texts{"No link is in 2 lines: “Bye”, “Hi”."});
}

TEST_CASE("No line is passed over without a word") {
    const std::string kim = "Kim: https://a.example/?deck=b.txt\n";
    const Texts remark{"“Kim: https://a.example/?deck=b.txt” carries no lessons. Ask for the link "
                       "that Share gives."};
    CHECK(sharedLinksIn(kim).remarks == remark);
    CHECK(sharedLinksIn(kim + "\n#deck=a").remarks == remark);
    CHECK(sharedLinksIn("#deck=a\n1\n2\n3\n4\n5\n6").remarks ==
          Texts{"No link is in 6 lines, such as “1”, “2”, “3”, “4”, “5”."});
}
