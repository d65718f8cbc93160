// Opens the deck that the page's address names, making the player one copy of it.
#pragma once

#include "app/decks/importer.hpp"

namespace twenty {

class Links {
public:
    Links(Host& host, DeckStore& store, OpenDeck& open, Importer& importer, Notices& notices)
        : host_(host), store_(store), open_(open), importer_(importer), notices_(notices) {}

    /// Calls `otherwise` if that leaves no deck open: the address names none, it fails, or it has
    /// to wait for the order question.
    void follow(const std::function<void()>& otherwise);

private:
    /// `opening` is the open deck's, from when the link was followed.
    void fetchAndAdd(const DeckLink& link, const std::function<void()>& otherwise,
                     std::uint64_t opening);
    void add(const DeckLink& link, Fetched fetched, bool opens);
    void keepAddress(const DeckLink& link, const std::string& origin);
    void offerNewVersion(const DeckLink& link);

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Importer& importer_;
    Notices& notices_;
};

} // namespace twenty
