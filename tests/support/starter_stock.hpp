// Picking from the starter deck, as the build made it.
#pragma once

#include <catch2/catch_test_macros.hpp>
#include <filesystem>

#include "editing/picking/picking.hpp"
#include "formats/about/about_file.hpp"
#include "support/file_bytes.hpp"
#include "support/starter_deck.hpp"

namespace twenty::test {

inline const Stock& starterStock() {
    static const Stock stock(starterDeck());
    return stock;
}

inline const SortingRanks& starterRanks() {
    static const SortingRanks ranks =
        readAbout(fileBytes(std::filesystem::path(TWENTY_STARTER).replace_extension(".about")))
            .sortingRanks;
    return ranks;
}

inline Picking pickingOf(std::string_view list) {
    return {starterStock(), starterRanks(), starterStock().namesIn(list)};
}

/// Fails the test if anything has to be asked.
inline Deck picked(std::string_view list) {
    const Picking picking = pickingOf(list);
    REQUIRE(picking.need() == nullptr);
    return picking.deck("List");
}

} // namespace twenty::test
