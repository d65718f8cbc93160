// Where the player was: the open deck and the round on it. A reload finds this tab's own note, and
// a new tab finds the last one that any tab stored.
#pragma once

#include <functional>
#include <string>

#include "app/host.hpp"

namespace twenty {

struct Bookmark {
    std::string deckId = {};
    std::string round = {};
};

class Visit {
public:
    explicit Visit(Host& host) : host_(host) {}

    /// Gives this tab's bookmark, then the stored one. Either may be empty.
    void recall(std::function<void(Bookmark, Bookmark)> done);

    void remember(const Bookmark& bookmark);

private:
    void store();

    Host& host_;
    std::string note_;
    bool storing_ = false;
};

} // namespace twenty
