// Where the player is: the open deck and the round on it. A reload finds this tab's own note, and
// a new tab finds the last one that any tab stored.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/host.hpp"
#include "app/play/round.hpp"

namespace twenty {

class Bookmark {
public:
    struct Note {
        std::string deckId = {};
        std::optional<Round> round = {};

        bool operator==(const Note&) const = default;
    };

    explicit Bookmark(Host& host) : host_(host) {}

    /// Reads the notes of earlier visits, and calls `done` whether or not there were any.
    void recall(std::function<void()> done);

    /// This tab's note, then the stored one. Empty again once a deck is open.
    const std::vector<Note>& recalled() const { return recalled_; }

    /// Call it when a deck opens. The visit's first takes up the round that was recalled for it.
    void noteDeck(const std::string& id);
    void noteRound(const Round& round);

    /// The round last noted or taken up, if it is on the open deck.
    const std::optional<Round>& round() const { return note_.round; }

    /// Whether that round, or one that is yet to be taken up, is on this deck and has a reply.
    bool isMidRound(const std::string& deckId) const;

private:
    void keep(Note note);
    std::string text() const;
    void store();

    Host& host_;
    std::vector<Note> recalled_;
    Note note_;
    bool storing_ = false;
};

} // namespace twenty
