#include "console/share_links.hpp"

#include <array>
#include <memory>
#include <new>
#include <vector>

#include <zlib.h>

#include "console/errors.hpp"
#include "knowledge/limits.hpp"

namespace twenty {
namespace {

std::vector<Bytef> fromBase64(std::string_view text) {
    std::vector<Bytef> bytes;
    std::size_t bits = 0;
    int count = 0;
    for (const char digit : text) {
        bits = bits << 6 | linkDigits.find(digit);
        count += 6;
        if (count >= 8) {
            count -= 8;
            bytes.push_back(static_cast<Bytef>(bits >> count));
        }
    }
    return bytes;
}

} // namespace

std::string unpacked(const SharedLink& link) {
    std::vector<Bytef> packed = fromBase64(link.packed);
    z_stream stream{};
    if (inflateInit(&stream) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, decltype(&inflateEnd)> closer(&stream, inflateEnd);
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    std::string bytes;
    std::array<Bytef, 16384> block{};
    for (int status = Z_OK; status != Z_STREAM_END;) {
        stream.next_out = block.data();
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw FileError(link.label, "the link is damaged or cut short; ask for it again");
        bytes.append(block.begin(), block.end() - stream.avail_out);
        if (bytes.size() > maxFileBytes)
            throw FileError(link.label, "its deck is larger than the limit of " +
                                            std::to_string(maxFileBytes >> 20) + " MB");
    }
    return bytes;
}

} // namespace twenty
