#include "app/play/bookmark.hpp"

#include <algorithm>
#include <utility>

#include "app/storage/records.hpp"

namespace twenty {
namespace {

constexpr const char* visitKey = "visit";

Bookmark::Note noteIn(std::string_view text) {
    const std::string deckId(takeUntil(text, '\n'));
    std::optional<Round> round = readRound(text);
    return {deckId, round && round->deckId == deckId ? std::move(round) : std::nullopt};
}

} // namespace

void Bookmark::recall(std::function<void()> done) {
    host_.read({onlyKey(visitKey)}, [this, done = std::move(done)](const auto& records) {
        if (note_.deckId.empty())
            recalled_ = {noteIn(host_.tabNote()),
                         records && !records->empty() ? noteIn(records->front().value) : Note{}};
        done();
    });
}

void Bookmark::noteDeck(const std::string& id) {
    const auto earlier = std::ranges::find(recalled_, id, &Note::deckId);
    keep(earlier == recalled_.end() ? Note{id} : *earlier);
    recalled_.clear();
}

void Bookmark::noteRound(const Round& round) {
    keep({note_.deckId, round});
}

bool Bookmark::isMidRound(const std::string& deckId) const {
    const auto recalled = std::ranges::find(recalled_, deckId, &Note::deckId);
    const Note& note = recalled == recalled_.end() ? note_ : *recalled;
    return note.deckId == deckId && note.round && !note.round->replies.empty();
}

void Bookmark::keep(Note note) {
    if (note == note_)
        return;
    note_ = std::move(note);
    host_.setTabNote(text());
    if (!storing_)
        store();
}

std::string Bookmark::text() const {
    return note_.deckId + '\n' + (note_.round ? writeRound(*note_.round) : "");
}

void Bookmark::store() {
    storing_ = true;
    host_.commit({.written = {{visitKey, text()}}, .durable = false},
                 [this, sent = note_](Outcome) {
                     storing_ = false;
                     if (sent != note_)
                         store();
                 });
}

} // namespace twenty
