#include "app/decks/open_deck.hpp"

#include <stdexcept>
#include <utility>

#include "language/phrases.hpp"

namespace twenty {

std::optional<Shipped> OpenDeck::shipped() const {
    return handle_ ? shippedFrom(handle_->head().origin) : std::nullopt;
}

OnDeck OpenDeck::opener(Reason reason) {
    const OnDeck openIfWanted = [this, reason, number = ++lastOpener_,
                                 lastNotice = notices_.lastId()](const DeckHandle& deck) {
        if (!deck || number != lastOpener_)
            return;
        const bool leavesAnother = handle_ && deck != handle_;
        if (leavesAnother)
            notices_.clearAboutDecks(lastNotice);
        open(deck, reason);
        if (leavesAnother && reason == Reason::Chosen)
            listener_.chosen();
    };
    return [this, openIfWanted](const DeckHandle& deck) {
        if (deck)
            listener_.prepare(deck, openIfWanted);
    };
}

void OpenDeck::open(const DeckHandle& deck, Reason reason) {
    if (deck != handle_) {
        if (handle_)
            handle_->setUse(DeckSync::Use::Closed);
        handle_ = deck;
        handle_->setUse(DeckSync::Use::Open);
        history_.clear();
        notices_.clear(Topic::OtherTab);
        if (reason != Reason::Resumed && reason != Reason::Linked)
            host_.clearLink();
    }
    ++opening_;
    reason_ = reason;
    listener_.opened();
}

void OpenDeck::hold(bool held) {
    if (handle_)
        handle_->setUse(held ? DeckSync::Use::Held : DeckSync::Use::Open);
}

void OpenDeck::onDeckEvent(const DeckSync& deck, DeckSync::Event event) {
    if (&deck == handle_.get() && event == DeckSync::Event::Replaced)
        open(handle_, Reason::Replacement);
    if (&deck == handle_.get() && event == DeckSync::Event::Moved)
        listener_.opened();
}

Edit OpenDeck::applyOrRefuse(const Edit& edit) {
    try {
        return handle_->apply(edit);
    } catch (const std::length_error& error) {
        notices_.show({Topic::Saving, Notice::Kind::Error,
                       filledIn("That can't be added, because $1.", {error.what()})});
        return {};
    }
}

std::optional<EditId> OpenDeck::apply(const Edit& edit, std::string label) {
    Edit undo = applyOrRefuse(edit);
    if (undo.empty())
        return std::nullopt;
    listener_.edited();
    return history_.add(edit, std::move(undo), std::move(label));
}

void OpenDeck::step(Direction direction) {
    if (const History::Entry* entry = history_.next(direction))
        history_.step(direction, applyOrRefuse(entry->reversal));
}

} // namespace twenty
