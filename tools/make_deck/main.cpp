// make_deck TITLE FOLDER OUT writes the .deck file that the outlines in FOLDER describe.
#include <fstream>
#include <iostream>

#include "deck_source.hpp"
#include "formats/formats.hpp"

int main(int argc, char** argv) {
    if (argc != 4) {
        std::cerr << "Usage: make_deck TITLE FOLDER OUT\n";
        return 2;
    }
    try {
        const twenty::Deck deck = twenty::deckFromFolder(argv[1], argv[2]);
        std::ofstream out(argv[3], std::ios::binary);
        if (!(out << twenty::writeDeck(deck, twenty::Format::Deck).bytes).flush())
            throw std::runtime_error(std::string(argv[3]) + ": it cannot be written");
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
