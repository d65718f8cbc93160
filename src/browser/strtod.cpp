// Stands in for the C library's strtod, which brings 6 KB of 128-bit arithmetic to the download.
// Its one caller is the JSON parser, which has already checked that the text is a number.
#include <cstring>

#include <emscripten.h>

// clang-format off
EM_JS(double, parseNumber, (const char* start, std::size_t length), {
    return Number(new TextDecoder().decode(HEAPU8.slice(start, start + length)));
})
// clang-format on

// NOLINTNEXTLINE(*-reserved-identifier, readability-identifier-naming): the linker fixes the name
extern "C" double __wrap_strtod(const char* text, char** end) {
    const std::size_t length = std::strspn(text, "0123456789+-.eE");
    if (end != nullptr)
        *end = const_cast<char*>(text + length);
    return parseNumber(text, length);
}
