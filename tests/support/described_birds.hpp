// A site whose starter deck is the table of birds, with descriptions.
#pragma once

#include "editing/merging/editions.hpp"
#include "formats/formats.hpp"
#include "support/bird_table.hpp"
#include "support/fake_host.hpp"

namespace twenty::test {

/// The first so many are of level 1, and the rest of level 2.
inline constexpr std::size_t easyBirds = 10;

inline FakeBrowser withDescribedBirds() {
    Deck deck = birdTable();
    deck.setInfo({.title = "Anything", .edition = starterEdition});
    std::string about = "0 |has beak\n";
    for (std::size_t bird = 0; bird < birdNames.size(); ++bird)
        about += "1 " + birdNames.at(bird) + (bird < easyBirds ? "|!1\n" : "|!2\n");
    return {.records = {},
            .site = {{"anything.deck", writeDeck(deck, Format::Deck).bytes},
                     {"anything.about", about + "end\n"}}};
}

} // namespace twenty::test
