// The deck that the player has open, and every change that they make to it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "app/decks/history.hpp"
#include "app/decks/shipped.hpp"
#include "app/notices.hpp"
#include "app/storage/deck_store.hpp"

namespace twenty {

class OpenDeck {
public:
    enum class Reason : std::uint8_t {
        Chosen,      ///< By the player, which leaves any link behind.
        Imported,    ///< The same, by upload or paste.
        Resumed,     ///< By the start of a visit, or by a link that was followed before.
        Linked,      ///< By a link followed for the first time.
        Replacement, ///< In place of the open deck, which was deleted or read afresh.
    };

    struct Listener {
        std::function<void()> opened; ///< A deck was opened, or the open one took a new id.
        std::function<void()> chosen; ///< The player has gone to another deck from a list.
        std::function<void()> edited; ///< An edit joined the history.

        /// A deck is about to be opened, or to begin a round. It may be brought up to date first.
        std::function<void(const DeckHandle&, const OnDeck& ready)> prepare;
    };

    OpenDeck(Host& host, Notices& notices, Listener listener)
        : host_(host), notices_(notices), listener_(std::move(listener)) {}

    /// Each is null until the first deck is open, and holds until `opening()` changes.
    const DeckHandle& handle() const { return handle_; }
    Deck* deck() { return handle_ ? &handle_->deck() : nullptr; }
    const Deck* deck() const { return handle_ ? &handle_->deck() : nullptr; }

    /// Names the deck from one visit to the next. Empty until one is open.
    std::string id() const { return handle_ ? handle_->id() : ""; }

    /// Which shipped deck it is the player's copy of, if any.
    std::optional<Shipped> shipped() const;

    /// Changes whenever a deck is opened or replaced.
    std::uint64_t opening() const { return opening_; }

    /// Whether it has just come in by upload, paste or link.
    bool justArrived() const { return reason_ == Reason::Imported || reason_ == Reason::Linked; }

    /// False if it only took the place of another, so that the player isn't waiting to play it.
    bool wasAskedFor() const { return reason_ != Reason::Replacement; }

    /// A callback that opens the deck it is given, unless that is null or a later opener has been
    /// made. Take it when the wish is expressed, so that a slow deck can't replace a later one.
    /// What had been said of other decks by then is taken down as it opens.
    OnDeck opener(Reason reason);
    bool anyOpenerMade() const { return lastOpener_ > 0; }

    /// While held, other tabs' edits wait, so that a round in progress is not disturbed.
    void hold(bool held);

    /// Call it when the player begins a round, which is a time at which the deck may be replaced.
    void beginRound() {
        listener_.prepare(handle_, [](const DeckHandle&) {});
    }

    /// Applies `edit`, stores it and puts it in the history under `label`. Nothing if it changed
    /// nothing. This and `step` need an open deck.
    std::optional<EditId> apply(const Edit& edit, std::string label);

    /// Undoes or redoes one edit, if there is one.
    void step(Direction direction);
    const History& history() const { return history_; }

    void onDeckEvent(const DeckSync& deck, DeckSync::Event event);

private:
    void open(const DeckHandle& deck, Reason reason);
    Edit applyOrRefuse(const Edit& edit);

    Host& host_;
    Notices& notices_;
    Listener listener_;
    DeckHandle handle_;
    History history_;
    std::uint64_t opening_ = 0;
    std::uint64_t lastOpener_ = 0;
    Reason reason_ = Reason::Resumed;
};

} // namespace twenty
