#include "app/notices.hpp"

#include <utility>

namespace twenty {

std::uint64_t Notices::show(Notice notice) {
    if (notice.topic != Topic::None)
        clear(notice.topic);
    notice.id = ++lastId_;
    notices_.push_back(std::move(notice));
    return lastId_;
}

void Notices::dismiss(std::uint64_t id) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.id == id; });
}

void Notices::clear(Topic topic) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.topic == topic; });
}

void Notices::clearAboutDecks(std::uint64_t upToId) {
    std::erase_if(notices_, [&](const Notice& notice) {
        return notice.id <= upToId && notice.topic != Topic::None && notice.topic != Topic::Storage;
    });
}

std::string asSentence(std::string text) {
    const bool hasEnded = text.ends_with('.') || text.ends_with('?') || text.ends_with('!');
    return hasEnded ? std::move(text) : std::move(text) + ".";
}

} // namespace twenty
