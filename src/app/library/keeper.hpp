// Chooses which deck is open, and looks after the list: copies, deletions and their undoing.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/library/arrivals.hpp"

namespace twenty {

class Keeper {
public:
    Keeper(Host& host, Shelf& shelf, Desk& desk, Arrivals& arrivals, Notices& notices)
        : host_(host), shelf_(shelf), desk_(desk), arrivals_(arrivals), notices_(notices) {}

    /// Opens the deck that the address names, else the last one used, else the starter.
    void start();

    std::vector<DeckSummary> decks() const;
    void rename(const std::string& id, const std::string& title);
    void duplicate(const std::string& id);
    void rescue(const std::string& id);

    void remove(const std::string& id);
    const Removal* removal() const {
        return removals_.empty() ? nullptr : &removals_.back().removal;
    }
    void undoRemoval();
    void confirmRemovals();

private:
    struct Removed {
        Removal removal;
        std::string origin;
        bool wasOpen;
    };

    void resume(const std::vector<std::string>& lastUsed);
    void openFirstOf(std::vector<std::string> ids, const Desk::Opener& open);
    std::vector<std::string> soundDecks() const;

    Host& host_;
    Shelf& shelf_;
    Desk& desk_;
    Arrivals& arrivals_;
    Notices& notices_;
    std::vector<Removed> removals_;
};

} // namespace twenty
