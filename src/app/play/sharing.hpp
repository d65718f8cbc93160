// What a player passes on, and how that went.
#pragma once

#include "app/host.hpp"
#include "app/play/session.hpp"

namespace twenty {

/// The host must call nothing back once this is gone.
class Sharing {
public:
    Sharing(Host& host, Notices& notices) : host_(host), notices_(notices) {}

    /// Whether the game has an address that another device could open.
    bool hasAddress() const { return !host_.gameAddress().empty(); }

    /// What the address invites the player to, which is then taken out of it, so that a reload goes
    /// on from where they are. A thing is looked for in `deck`.
    std::optional<Wish> takeWish(const Deck& deck);

    /// Each works only while a widget is firing. The first needs a finished round.
    void shareEnding(const Session& session, const Replay& replay, const DailyThing& daily);
    void shareThing(const std::string& thing);

    /// The link that starts You guess on `thing`, and doesn't show it.
    std::string linkToThing(const std::string& thing) const;

    /// Of the last that was shared. Nothing until it is known.
    std::optional<Shared> outcome() const { return outcome_; }

    void forget();

private:
    void share(const std::string& words, const Invitation& invitation);

    Host& host_;
    Notices& notices_;
    std::optional<Shared> outcome_;
    std::uint64_t shares_ = 0; ///< Counted, so that a late answer to an earlier one is ignored.
};

} // namespace twenty
