// Short ways to say what a file reads as.
#pragma once

#include <string>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "formats/formats.hpp"
#include "support/file_bytes.hpp"

namespace twenty {

using Catch::Matchers::ContainsSubstring;
using Catch::Matchers::StartsWith;

inline const std::string pets = "Q:Does it bark?\nA:dog\nQ:Can it fly?\nA:parrot\nA:cat\n";

/// The tree in `bytes`, as Q:/A:.
inline std::string asQa(const std::string& bytes, const ReadOptions& options = {}) {
    return writeDeck(readDeck(bytes, options).deck, Format::Qa).bytes;
}

/// Why `bytes` are refused.
inline std::string refusal(const std::string& bytes, const ReadOptions& options = {}) {
    try {
        return "(read as " + std::string(formatName(readDeck(bytes, options).format)) + ")";
    } catch (const FormatError& error) {
        return error.what();
    }
}

inline std::string repeated(const std::string& text, std::size_t times) {
    std::string all = text;
    while (all.size() < text.size() * times)
        all += all;
    all.resize(text.size() * times);
    return all;
}

} // namespace twenty
