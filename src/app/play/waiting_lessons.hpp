// The things that other tabs have taught, while a round in this one keeps their edits waiting.
#pragma once

#include <set>
#include <string>
#include <string_view>

#include "app/storage/deck_sync.hpp"

namespace twenty {

/// The host must call nothing back once this is gone.
class WaitingLessons {
public:
    /// Reads the edits that wait for `deck`, if they have changed. `teach` knows of them later.
    void follow(DeckSync& deck);

    /// Whether they add `thing`. Case and a leading article don't count.
    bool teach(std::string_view thing) const;

private:
    void take(const std::vector<Edit>& edits);

    std::string head_; ///< The stored head that they lead to. Empty if none wait.
    std::set<std::string> things_;
};

} // namespace twenty
