// What a player passes on, and how that went.
#pragma once

#include "app/host.hpp"
#include "app/play/session.hpp"

namespace twenty {

/// The host must call nothing back once this is gone.
class Sharing {
public:
    explicit Sharing(Host& host) : host_(host) {}

    /// Whether the game has an address that another device could open.
    bool hasAddress() const { return !host_.gameAddress().empty(); }

    /// What the address invites the player to, which is then taken out of it, so that a reload goes
    /// on from where they are.
    std::optional<Wish> takeWish();

    /// Each works only while a widget is firing. The first needs a finished round.
    void shareEnding(const Session& session, const Replay& replay, const DailyThing& daily);

    /// Of the last of those. Nothing until it is known.
    std::optional<Shared> outcome() const { return outcome_; }

    void forget();

private:
    void share(const std::string& words, const Invitation& invitation);

    Host& host_;
    std::optional<Shared> outcome_;
    std::uint64_t shares_ = 0; ///< Counted, so that a late answer to an earlier one is ignored.
};

} // namespace twenty
