#include "app/library/visit.hpp"

#include <utility>

#include "app/library/records.hpp"

namespace twenty {
namespace {

constexpr const char* visitKey = "visit";

Bookmark bookmarkIn(std::string_view note) {
    const std::string deckId(takeUntil(note, '\n'));
    return {deckId, std::string(note)};
}

} // namespace

void Visit::recall(std::function<void(Bookmark, Bookmark)> done) {
    host_.read({onlyKey(visitKey)}, [own = bookmarkIn(host_.tabNote()), done = std::move(done)](
                                        const std::optional<Records>& records) {
        done(own, records && !records->empty() ? bookmarkIn(records->front().value) : Bookmark{});
    });
}

void Visit::remember(const Bookmark& bookmark) {
    std::string note = bookmark.deckId + "\n" + bookmark.round;
    if (note == note_)
        return;
    note_ = std::move(note);
    host_.setTabNote(note_);
    if (!storing_)
        store();
}

void Visit::store() {
    storing_ = true;
    host_.commit({.written = {{visitKey, note_}}, .durable = false}, [this, sent = note_](Outcome) {
        storing_ = false;
        if (sent != note_)
            store();
    });
}

} // namespace twenty
