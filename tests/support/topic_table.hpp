// A small stand-in for Anything that has its first two topics.
#pragma once

#include <string>

#include "formats/formats.hpp"

namespace twenty::test {

inline std::string topicDeckFile() {
    const std::string table =
        "thing,Is it an animal?,Is it a person?,Is it make-believe?,Is it something people eat?,"
        "Is it something people drink?,Is it big?,Is it brown?,Is it wet?\n"
        "an elk,y,n,n,n,n,y,y,n\n"
        "a whale,y,n,n,n,n,y,n,y\n"
        "an otter,y,n,n,n,n,n,y,y\n"
        "a wasp,y,n,n,n,n,n,n,n\n"
        "a frog,y,n,n,n,n,n,n,y\n"
        "a loaf,n,n,n,y,n,y,y,n\n"
        "a melon,n,n,n,y,n,y,n,y\n"
        "a pea,n,n,n,y,n,n,n,n\n"
        "cocoa,n,n,n,n,y,n,y,y\n"
        "milk,n,n,n,n,y,n,n,y\n"
        "a king,n,y,n,n,n,y,n,n\n"
        "a brick,n,n,n,n,n,n,y,n\n";
    return writeDeck(readDeck(table).deck, Format::Deck).bytes;
}

} // namespace twenty::test
