// How decks come in: by upload or paste, from a backup, from the site, or by a link.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "app/library/desk.hpp"
#include "formats/formats.hpp"

namespace twenty {

class Arrivals {
public:
    Arrivals(Host& host, Shelf& shelf, Desk& desk, Notices& notices)
        : host_(host), shelf_(shelf), desk_(desk), notices_(notices) {}

    struct Parcel {
        std::string name; ///< What messages call it.
        std::string bytes;
        std::string fileName = {};
        std::string title = {};  ///< Replaces the deck's own, if not empty.
        std::string origin = {}; ///< Of a link.
    };

    /// Reads a deck and opens it, or restores a backup.
    void receive(Parcel parcel);

    const std::optional<OrderQuestion>& orderQuestion() const { return orderQuestion_; }
    void answerOrder(std::optional<bool> yesForThing);

    /// Opens the deck that the address names. Calls `otherwise` if there is none, if it fails, or
    /// if it has to wait for the order question.
    void followLink(const std::function<void()>& otherwise);

    /// Gives the player's copy, made if need be, or null.
    void fetchShipped(Shipped which, const Desk::Opener& done);

private:
    bool readAndOpen(Parcel parcel, std::optional<First> first, const Desk::Opener& open);
    void refuse(const Parcel& parcel, const FormatError& error);
    void reportWarnings(const std::string& name, const std::vector<Warning>& warnings);
    void restore(const Parcel& parcel);
    bool restoreDeck(Assembled stored);
    void loadCopy(const std::string& origin, const Desk::Opener& done,
                  const std::function<void()>& otherwise);
    void addFromLink(const DeckLink& link, const std::function<void()>& otherwise);
    void offerNewVersion(const DeckLink& link);

    Host& host_;
    Shelf& shelf_;
    Desk& desk_;
    Notices& notices_;
    std::optional<OrderQuestion> orderQuestion_;
    Parcel waiting_;
};

} // namespace twenty
