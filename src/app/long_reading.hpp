// Reading a large deck stops the page for seconds, so the player is told first.
#pragma once

#include <functional>
#include <string>

#include "app/host.hpp"
#include "app/notices.hpp"

namespace twenty {

/// Fewer bytes than this are read in a fraction of a second.
inline constexpr std::size_t longReadingBytes = std::size_t{4} << 20;

/// Calls `read`: at once if `bytes` are few, and else later, under a notice that gives `name`.
void readWithNotice(Host& host, Notices& notices, const std::string& name, std::size_t bytes,
                    std::function<void()> read);

} // namespace twenty
