// What a round in which the player asks needs besides its deck: the starter deck's descriptions,
// the level that the player chose, and the things that came up lately.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/play/play_store.hpp"
#include "game/asking/known_things.hpp"

namespace twenty {

class AskingSetup {
public:
    /// Both must outlive it.
    AskingSetup(Host& host, PlayStore& store) : host_(host), store_(store) {}

    /// Fetches the descriptions, unless they are here or on their way. Calls `done` either way.
    void load(std::function<void()> done = [] {});
    /// The same, but only once the screen is up, which doesn't need them.
    void loadAhead() {
        host_.beforeLongWork([this] { load(); });
    }
    bool isLoading() const { return !waiting_.empty(); }

    /// Whether `deck` has descriptions that aren't here yet. A stored round can't do without them.
    bool isLackingFor(const Deck& deck) const;

    /// Null until they are fetched. They are read at the first call after that.
    const std::shared_ptr<const Descriptions>& descriptions();

    Level level() const;
    void setLevel(Level level);

    /// The latest last.
    std::vector<std::string> recent() const;
    void noteThing(const std::string& thing);

private:
    void put(const std::string& key, std::string body);

    Host& host_;
    PlayStore& store_;
    std::vector<std::function<void()>> waiting_;
    bool isFetched_ = false;
    std::string text_;
    std::shared_ptr<const Descriptions> descriptions_;
};

} // namespace twenty
