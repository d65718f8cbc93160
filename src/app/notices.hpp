// What the page has to say. A notice stays until the player dismisses it or it no longer holds.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

namespace twenty {

/// A topic has one notice at a time, so that a new one replaces the last. None has any number.
/// All but None and Storage are about one deck or file.
enum class Topic : std::uint8_t {
    None,
    Storage,
    Import,
    Unreadable,
    Saving,
    OtherTab,
    Mode,
    Edition
};

struct Notice {
    enum class Kind : std::uint8_t { Info, Warning, Error };

    Topic topic = Topic::None;
    Kind kind = Kind::Info;
    std::string text;
    std::string actionName = {}; ///< A button to offer with it, if not empty.
    std::function<void()> action = {};
    std::uint64_t id = 0; ///< Given by `Notices::show`.
};

class Notices {
public:
    /// Oldest first.
    const std::vector<Notice>& all() const { return notices_; }

    /// Returns the id that the notice is given.
    std::uint64_t show(Notice notice);
    void dismiss(std::uint64_t id);
    void clear(Topic topic);

    /// The id last given. Later notices get greater ones.
    std::uint64_t lastId() const { return lastId_; }

    /// Removes the notices about one deck or file, up to the one with this id.
    void clearAboutDecks(std::uint64_t upToId);

private:
    std::vector<Notice> notices_;
    std::uint64_t lastId_ = 0;
};

/// `text` with a full stop, unless it already ends a sentence.
std::string asSentence(std::string text);

} // namespace twenty
