// The open deck, with its undo history and the player's place in it.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "app/library/history.hpp"
#include "app/library/notices.hpp"
#include "app/library/shelf.hpp"
#include "app/library/visit.hpp"

namespace twenty {

class Desk {
public:
    /// Opens the deck it is given, unless a later opener has been made since. Ignores null.
    using Opener = std::function<void(DeckHandle)>;

    enum class Reason : std::uint8_t {
        Chosen,      ///< By the player, which leaves any link behind.
        Arrived,     ///< The same, by upload or paste.
        Resumed,     ///< By the start of a visit, or by a link that was followed before.
        Linked,      ///< By a link followed for the first time.
        Replacement, ///< In place of the open deck, which was deleted or read afresh.
    };

    Desk(Host& host, Notices& notices) : host_(host), notices_(notices), visit_(host) {}

    /// Null until the first deck is open.
    const DeckHandle& deck() const { return deck_; }
    bool isOpen(const std::string& id) const { return deck_ && deck_->id() == id; }
    std::uint64_t opening() const { return opening_; }
    bool justArrived() const { return reason_ == Reason::Arrived || reason_ == Reason::Linked; }

    /// False if the deck only took the place of another.
    bool wasAskedFor() const { return reason_ != Reason::Replacement; }

    /// Take an opener when the wish is expressed, so that a slow deck can't replace a later one.
    Opener opener(Reason reason);

    /// Whether any opener has been made.
    bool claimed() const { return lastOpener_ > 0; }

    /// Gives the ids of the decks that this tab and any tab last had open.
    void recall(std::function<void(std::vector<std::string>)> done);
    void rememberRound(const std::string& round);
    const std::string& rememberedRound() const { return rememberedRound_; }

    void hold(bool held);
    void onDeckEvent(const StoredDeck& deck, StoredDeck::Event event);

    /// Applies `edit` to any deck and stores it. Returns its undoing: empty if it changed nothing.
    Edit change(StoredDeck& deck, const Edit& edit);

    bool apply(const Edit& edit, std::string label);
    void record(const Edit& edit, const Edit& undo, std::string label);
    void undo();
    void redo();
    const History& history() const { return history_; }

private:
    void show(DeckHandle deck, Reason reason);

    Host& host_;
    Notices& notices_;
    Visit visit_;
    DeckHandle deck_;
    History history_;
    std::vector<Bookmark> recalled_;
    std::string rememberedRound_;
    std::string round_;
    std::uint64_t opening_ = 0;
    std::uint64_t lastOpener_ = 0;
    Reason reason_ = Reason::Resumed;
    bool held_ = false;
};

} // namespace twenty
