// A deck that is being made from a list, out of Anything as it is shipped.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/decks/deck_list.hpp"
#include "editing/picking/picking.hpp"
#include "knowledge/topics.hpp"

namespace twenty {

class ListDeck {
public:
    /// A thing of a topic, to be ticked.
    struct Offer {
        std::string name;
        std::string picture;
        bool isListed = false;
    };

    /// All must outlive it.
    ListDeck(Host& host, DeckList& decks, Notices& notices)
        : host_(host), decks_(decks), notices_(notices) {}

    /// Starts to fetch Anything, which is let go of by `close`. The list outlasts that.
    void open();
    void close();
    bool isOpen() const { return isOpen_; }

    /// Opens on pasted `text` if that is a list of things, and tells `done` whether it was. Text
    /// that can't be one is answered at once.
    void offer(const std::string& deckTitle, const std::string& text,
               const std::function<void(bool)>& done);
    bool wasOffered() const { return wasOffered_; }

    /// Turns that offer down, and makes a deck of first names of the list.
    void makeNameGame();

    /// Begins on the list, once Anything has come. The deck is made and opened, and this closed, as
    /// soon as nothing more is needed.
    void make();
    bool isWaiting() const { return isWaiting_; }

    /// Why the last `make`, or the fetch, failed. Empty if it didn't.
    const std::string& error() const { return error_; }

    /// Null unless something is being asked. The next four need it, and are as in Picking.
    const Picking* picking() const { return picking_.get(); }
    void answer(std::optional<bool> yes);
    void tell(std::string_view question);
    void skipTheRest();
    void backToList() { picking_.reset(); }

    /// None until Anything has come. The next two need it to have.
    std::span<const DeckTopic> topics() const;
    std::vector<Offer> offersIn(const DeckTopic& topic) const;

    /// Adds a thing to the list, or takes off every name for it.
    void setListed(const std::string& thing, bool isListed);

    std::string title;
    std::string list;

private:
    struct Source;

    void load(std::function<void()> done);
    void finishIfReady();
    std::string takeTitle();
    std::vector<std::string> names() const;

    Host& host_;
    DeckList& decks_;
    Notices& notices_;
    std::shared_ptr<Source> source_;
    std::unique_ptr<Picking> picking_;
    std::function<void()> whenLoaded_; // Set while a fetch is under way.
    std::string error_;
    bool isOpen_ = false;
    bool isWaiting_ = false;
    bool wasOffered_ = false;
};

} // namespace twenty
