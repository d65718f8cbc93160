// The notices on show. A topic holds one at a time, so that a new one replaces the last.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "app/library/values.hpp"

namespace twenty {

enum class Topic : std::uint8_t { Storage, Arrival, Unreadable, Saving, Elsewhere, Count };

class Notices {
public:
    const std::vector<Notice>& all() const { return notices_; }

    /// Returns the id that the notice is given.
    std::uint64_t add(Notice notice);
    void dismiss(std::uint64_t id);

    void show(Topic topic, Notice notice);
    void show(Topic topic, Notice::Kind kind, std::string text);
    void clear(Topic topic);

    /// Removes the topic's notice if it is an error, and returns its text.
    std::string takeError(Topic topic);

private:
    std::vector<Notice> notices_;
    std::array<std::uint64_t, static_cast<std::size_t>(Topic::Count)> shown_ = {};
    std::uint64_t lastId_ = 0;
};

} // namespace twenty
