#include "app/long_reading.hpp"

#include <utility>

#include "language/phrases.hpp"

namespace twenty {

void readWithNotice(Host& host, Notices& notices, const std::string& name, std::size_t bytes,
                    std::function<void()> read) {
    if (bytes < longReadingBytes)
        return read();
    const std::uint64_t id = notices.show({.text = filledIn("Reading $1…", {name})});
    host.beforeLongWork([&notices, id, read = std::move(read)] {
        notices.dismiss(id);
        read();
    });
}

} // namespace twenty
