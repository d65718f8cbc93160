#include "app/library/desk.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace twenty {

Desk::Opener Desk::opener(Reason reason) {
    return [this, reason, number = ++lastOpener_](DeckHandle deck) {
        if (deck && number == lastOpener_)
            show(std::move(deck), reason);
    };
}

void Desk::show(DeckHandle deck, Reason reason) {
    if (deck != deck_) {
        if (deck_)
            deck_->hold(false);
        history_ = {};
        notices_.clear(Topic::Elsewhere);
        if (reason != Reason::Resumed && reason != Reason::Linked)
            host_.clearLink();
    }
    deck_ = std::move(deck);
    deck_->hold(held_);
    ++opening_;
    reason_ = reason;

    const auto bookmark = std::ranges::find(recalled_, deck_->id(), &Bookmark::deckId);
    rememberedRound_ = bookmark == recalled_.end() ? "" : bookmark->round;
    recalled_.clear();
    rememberRound(rememberedRound_);
}

void Desk::recall(std::function<void(std::vector<std::string>)> done) {
    visit_.recall([this, done = std::move(done)](const Bookmark& own, const Bookmark& stored) {
        if (!deck_)
            recalled_ = {own, stored};
        done({own.deckId, stored.deckId});
    });
}

void Desk::rememberRound(const std::string& round) {
    round_ = round;
    if (deck_)
        visit_.remember({deck_->id(), round_});
}

void Desk::hold(bool held) {
    held_ = held;
    if (deck_)
        deck_->hold(held);
}

void Desk::onDeckEvent(const StoredDeck& deck, StoredDeck::Event event) {
    if (&deck != deck_.get())
        return;
    if (event == StoredDeck::Event::Replaced) {
        ++opening_;
        reason_ = Reason::Replacement;
        rememberedRound_.clear();
    } else if (event == StoredDeck::Event::Moved) {
        rememberRound(round_);
    }
}

Edit Desk::change(StoredDeck& deck, const Edit& edit) {
    try {
        Edit undo = deck.deck().apply(edit);
        if (!undo.empty())
            deck.record(edit, undo);
        return undo;
    } catch (const std::length_error& error) {
        notices_.show(Topic::Saving, Notice::Kind::Error,
                      std::string("That can't be added, because ") + error.what() + ".");
        return {};
    }
}

bool Desk::apply(const Edit& edit, std::string label) {
    Edit undo = deck_ ? change(*deck_, edit) : Edit{};
    if (undo.empty())
        return false;
    history_.add(edit, std::move(undo), std::move(label));
    return true;
}

void Desk::record(const Edit& edit, const Edit& undo, std::string label) {
    if (!deck_ || undo.empty())
        return;
    deck_->record(edit, undo);
    history_.add(edit, undo, std::move(label));
}

void Desk::undo() {
    if (history_.undoLabel())
        history_.undone(change(*deck_, history_.toUndo()));
}

void Desk::redo() {
    if (history_.redoLabel())
        history_.redone(change(*deck_, history_.toRedo()));
}

} // namespace twenty
