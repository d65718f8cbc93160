// Every round that is not over, by deck and mode, and which of them the player is at. A reload
// finds this tab's own place, and a new tab the last one that any tab stored.
#pragma once

#include <map>
#include <set>

#include "app/host.hpp"
#include "app/play/round.hpp"

namespace twenty {

/// The host must call nothing back once this is gone.
class Rounds {
public:
    struct Place {
        std::string deckId;
        std::optional<Mode> mode = {};
    };

    explicit Rounds(Host& host) : host_(host) {}

    /// Reads what earlier visits left, and calls `done` whether or not that worked.
    void recall(std::function<void()> done);

    /// Where this tab was, and then where the last tab was.
    const std::vector<Place>& lastPlaces() const { return lastPlaces_; }

    /// Erases the rounds of every other deck, with all that was typed in them.
    void keepOnly(const std::set<std::string>& deckIds);

    /// Call it when a deck opens.
    void goTo(const std::string& deckId);

    /// The one that was last kept for the deck, in that mode or in any. Null if there is none.
    const Round* find(const std::string& deckId, Mode mode) const;
    const Round* latest(const std::string& deckId) const;

    /// For a round that has just been begun. Names sort by age.
    std::string newName() { return std::to_string(host_.now()) + '-' + host_.uniqueName(); }

    /// Takes the place of what `find` gave.
    void keep(const Round& round);

    /// Puts the deck's round in that mode beneath the next that is kept. Needs one.
    void setAside(const std::string& deckId, Mode mode);

    bool hasSetAside(const std::string& deckId, Mode mode) const;

    /// Drops the round that `find` gives, for the one beneath it. Needs `hasSetAside`.
    Round bringBack(const std::string& deckId, Mode mode);

    /// Keeps `next` in the place of a round that is over, and of those beneath it.
    void finish(const Round& next);

private:
    using Pile = std::vector<Round>; ///< Never empty. The last is the one in play.

    void take(Pile pile, bool isOwn);
    void takePlace(std::string_view text, bool isOwn);
    std::string placeText() const;
    void store();

    Host& host_;
    std::map<std::string, Pile> piles_; ///< By the key of their record.
    std::map<std::string, Mode> modes_; ///< The last played, by deck.
    std::vector<Place> lastPlaces_;
    std::string deckId_;
    std::set<std::string> unstored_;
    bool storing_ = false;
};

} // namespace twenty
