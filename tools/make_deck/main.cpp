// make_deck FOLDER OUT writes the starter deck that the outlines in FOLDER describe, and beside it
// the `.about` file of its descriptions.
// make_deck FOLDER only checks them, which is quicker, and counts their things.
#include <fstream>
#include <iostream>

#include "about_text.hpp"
#include "editing/merging/editions.hpp"
#include "formats/formats.hpp"

namespace {

using namespace twenty;

void writeFile(const std::filesystem::path& path, const std::string& bytes) {
    std::ofstream out(path, std::ios::binary);
    if (!(out << bytes).flush())
        throw std::runtime_error(path.string() + ": it cannot be written");
}

void check(const CheckedSource& source) {
    const auto isDescribed = [](const OutlineItem& item) {
        return item.isThing() && item.description.level > 0;
    };
    std::cout << std::ranges::count_if(source.items, &OutlineItem::isThing) << " things, "
              << std::ranges::count_if(source.items, isDescribed) << " described, "
              << source.vocabulary.questions().size() << " questions\n";
    source.faults.raise();
}

void make(const CheckedSource& source, const std::filesystem::path& out) {
    const Deck deck = deckFromSource(
        {.title = "Anything", .format = Format::Deck, .edition = starterEdition}, source);
    writeFile(out, writeDeck(deck, Format::Deck).bytes);
    writeFile(std::filesystem::path(out).replace_extension(".about"), aboutText(source));
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 2 && argc != 3) {
        std::cerr << "Usage: make_deck FOLDER [OUT]\n";
        return 2;
    }
    try {
        const CheckedSource source(readDeckSource(argv[1]));
        if (argc == 2)
            check(source);
        else
            make(source, argv[2]);
        return 0;
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
