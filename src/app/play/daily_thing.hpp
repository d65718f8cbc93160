// Today's thing: the deck that it comes from, each day's round, and the streak.
#pragma once

#include <functional>
#include <optional>

#include "app/notices.hpp"
#include "app/play/round.hpp"
#include "app/play/scorebook.hpp"
#include "game/asking/known_things.hpp"

namespace twenty {

/// A day is a date in days since 1970, and is the seed of its round.
class DailyThing {
public:
    /// All must outlive it.
    DailyThing(Host& host, PlayStore& store, Notices& notices)
        : host_(host), store_(store), notices_(notices) {}

    /// Fetches Anything as it is shipped, so that nothing the player did to their copy counts.
    /// Calls `done` either way, having told the player of a failure.
    void load(const std::function<void()>& done);

    /// Null until it is loaded.
    Deck* deck() { return known_ ? &deck_ : nullptr; }

    /// The date where the player is.
    std::uint32_t today() const;

    /// The day to play: yesterday, if its round was begun and is not over, and otherwise today.
    /// This and the next two need the deck.
    std::uint32_t dayToPlay() const;

    /// Stores a round, with its `result` if it is over, unless the day's has already gone further.
    /// A day's first result is final.
    void keep(const Round& round, const GameResult* result);

    std::vector<RecordedReply> replies(std::uint32_t day) const;

    /// Brings `round` to the date, if it is not begun, and to where any tab has taken it. True if
    /// that changed it.
    bool catchUp(Round& round);

    bool isFinished(std::uint32_t day) const;

    /// How many days in a row were played to the end, up to today or else yesterday. A date
    /// that the player flew over breaks no row.
    std::size_t streak() const;

    /// Over all days.
    Score score() const;

private:
    std::string keyOf(std::uint32_t day) const;
    void wakeAtMidnight();

    Host& host_;
    PlayStore& store_;
    Notices& notices_;
    Deck deck_;
    std::optional<KnownThings> known_;
    std::vector<RecordedReply> adopted_; ///< What `catchUp` last took, which may not all fit.
};

} // namespace twenty
