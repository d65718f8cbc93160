// Tells the player how storage is faring, and offers a way out when it fares badly.
#pragma once

#include "app/library/desk.hpp"
#include "app/library/exports.hpp"

namespace twenty {

class StorageNews {
public:
    StorageNews(Host& host, Shelf& shelf, Desk& desk, Exports& exports, Notices& notices)
        : host_(host), shelf_(shelf), desk_(desk), exports_(exports), notices_(notices) {}

    /// Finds out whether the browser will keep the decks, without asking it to.
    void start();

    /// Call whenever the shelf has changed.
    void update();

    void onLoadFailed(const LoadFailure& failure);
    void onMoved(StoredDeck& deck);

    /// Call for each thing that the player adds or changes. The first asks the browser to keep it.
    void onWork();

    bool storageIsKept() const { return kept_; }

private:
    Host& host_;
    Shelf& shelf_;
    Desk& desk_;
    Exports& exports_;
    Notices& notices_;
    Trouble told_ = Trouble::None;
    int work_ = 0;
    bool toldOfDeletion_ = false;
    bool kept_ = false;
};

} // namespace twenty
