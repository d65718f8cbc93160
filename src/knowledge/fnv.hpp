// The FNV-1a hash, which unlike std::hash is the same in every build. Files and stored records hold
// its results, so it must never change.
#pragma once

#include <cstdint>
#include <string_view>

namespace twenty {

inline constexpr std::uint32_t fnvBasis32 = 0x811C9DC5;
inline constexpr std::uint64_t fnvBasis64 = 0xCBF29CE484222325;

/// Each hashes `bytes`, going on from `hash`.
constexpr std::uint32_t fnv32(std::string_view bytes, std::uint32_t hash = fnvBasis32) {
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x01000193;
    return hash;
}

constexpr std::uint64_t fnv64(std::string_view bytes, std::uint64_t hash = fnvBasis64) {
    for (const char byte : bytes)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
    return hash;
}

} // namespace twenty
