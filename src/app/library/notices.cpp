#include "app/library/notices.hpp"

#include <utility>

namespace twenty {

std::uint64_t Notices::add(Notice notice) {
    notice.id = ++lastId_;
    notices_.push_back(std::move(notice));
    return lastId_;
}

void Notices::dismiss(std::uint64_t id) {
    std::erase_if(notices_, [&](const Notice& notice) { return notice.id == id; });
}

void Notices::show(Topic topic, Notice notice) {
    clear(topic);
    shown_[static_cast<std::size_t>(topic)] = add(std::move(notice));
}

void Notices::show(Topic topic, Notice::Kind kind, std::string text) {
    show(topic, {.kind = kind, .text = std::move(text)});
}

void Notices::clear(Topic topic) {
    dismiss(shown_[static_cast<std::size_t>(topic)]);
}

std::string Notices::takeError(Topic topic) {
    for (const Notice& notice : notices_) {
        if (notice.id != shown_[static_cast<std::size_t>(topic)] ||
            notice.kind != Notice::Kind::Error)
            continue;
        std::string text = notice.text;
        clear(topic);
        return text;
    }
    return {};
}

} // namespace twenty
