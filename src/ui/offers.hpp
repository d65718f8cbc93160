// What a deck already holds, offered while the player types.
#pragma once

#include <memory>
#include <tuple>

#include "knowledge/suggestions.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class Offers {
public:
    /// Call it in each pass. A large deck takes many frames, through which the last offers stay up.
    void find(Ui& ui, const Deck& deck, Suggestions::Of kind, const std::string& typed);

    /// Draws as many as fit, and returns the one that was pressed.
    std::optional<std::string> draw(Ui& ui, Rect area) const;

    bool empty() const { return offers_.empty(); }
    void clear() { offers_.clear(); }

private:
    std::vector<std::string> offers_;
    std::unique_ptr<Suggestions> suggestions_;
    std::tuple<const Deck*, std::uint64_t, Suggestions::Of> key_; ///< With the deck's revision.
    std::string lookedFor_;
};

} // namespace twenty
