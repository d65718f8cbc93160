// make_deck FOLDER OUT writes the starter deck that the outlines in FOLDER describe.
#include <fstream>
#include <iostream>

#include "deck_source.hpp"
#include "editing/merging/editions.hpp"
#include "formats/formats.hpp"

int main(int argc, char** argv) {
    using namespace twenty;
    if (argc != 3) {
        std::cerr << "Usage: make_deck FOLDER OUT\n";
        return 2;
    }
    try {
        const Deck deck =
            deckFromSource({.title = "Anything", .format = Format::Deck, .edition = starterEdition},
                           readDeckSource(argv[1]));
        std::ofstream out(argv[2], std::ios::binary);
        if (!(out << writeDeck(deck, Format::Deck).bytes).flush())
            throw std::runtime_error(std::string(argv[2]) + ": it cannot be written");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
