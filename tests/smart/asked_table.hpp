// A deck made ready for rounds in which the player asks.
#pragma once

#include <filesystem>

#include <catch2/catch_test_macros.hpp>

#include "formats/about/about_file.hpp"
#include "game/asking/asking_round.hpp"
#include "support/starter_deck.hpp"

namespace twenty::test {

inline const Descriptions& describedStarter() {
    static const Descriptions descriptions = [] {
        std::filesystem::path file(TWENTY_STARTER);
        return readAbout(bench::readText(file.replace_extension("about").string()));
    }();
    return descriptions;
}

struct AskedTable {
    explicit AskedTable(const Deck& deck) : known(deck, &describedStarter()), finder(known) {}

    AskingRound about(const std::string& thing) {
        const auto id = known.facts().things().find(thing);
        REQUIRE(id);
        return {known, finder, *id, seed};
    }

    FirstAnswer ask(const std::string& thing, std::string_view typed) {
        return firstAnswerTo(typed, about(thing));
    }

    AskingRound::Turn turnOn(const std::string& typed, const std::string& thing) {
        AskingRound round = about(thing);
        REQUIRE(round.take(round.understand(typed, 3).move.value()).empty());
        return round.turns().back();
    }

    KnownThings known;
    MoveFinder finder;
    std::uint32_t seed = known.seedFor(Level::Medium, {}, 1);
};

inline AskedTable& askedStarter() {
    static AskedTable table(starterDeck());
    return table;
}

} // namespace twenty::test
