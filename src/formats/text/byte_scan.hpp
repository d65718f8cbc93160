// Looks at eight bytes at a time, which is as quick in WebAssembly as it is natively.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace twenty {

inline constexpr std::size_t wordSize = 8;
inline constexpr std::uint64_t lowBits = 0x0101010101010101;
inline constexpr std::uint64_t highBits = lowBits * 0x80;

inline std::uint64_t wordAt(const char* bytes) {
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, wordSize);
    return word;
}

/// The high bit of each byte that is less than `limit`, itself at most 0x80.
inline std::uint64_t bytesBelow(std::uint64_t word, unsigned char limit) {
    return ~(((word & ~highBits) + lowBits * (0x80U - limit)) | word) & highBits;
}

inline std::uint64_t bytesEqual(std::uint64_t word, unsigned char byte) {
    return bytesBelow(word ^ (lowBits * byte), 1);
}

/// The first LF from `at`, or `end`.
[[gnu::always_inline]] inline const char* findLineEnd(const char* at, const char* end) {
    if constexpr (std::endian::native == std::endian::little)
        for (; static_cast<std::size_t>(end - at) >= wordSize; at += wordSize)
            if (const std::uint64_t found = bytesEqual(wordAt(at), '\n'))
                return at + std::countr_zero(found) / 8;
    while (at != end && *at != '\n')
        ++at;
    return at;
}

struct Survey {
    std::size_t lineEnds = 0;
    bool hasControls = false; ///< Any byte below a space, other than LF.
    bool isAscii = true;
};

Survey survey(std::string_view text);

bool isUtf8(std::string_view text);

} // namespace twenty
