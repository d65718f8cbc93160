// Says what else an edit would do, and asks whether to go ahead with it.
#pragma once

#include <cstdint>
#include <optional>

#include "editing/proposals.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class Confirmation {
public:
    enum class Choice : std::uint8_t { None, GoAhead, Cancel };

    /// `proposal` must have been made for `deck` as it is now.
    void ask(Ui& ui, Proposal proposal, const Deck& deck);

    /// False once the player has chosen, or the deck has changed so that the words may be untrue.
    bool isAsking(const Deck& deck) const { return revision_ == deck.revision(); }

    const Proposal& proposal() const { return proposal_; }

    /// The height that `draw` cuts off the top of an area of this width.
    float height(Ui& ui, float width) const;
    Choice draw(Ui& ui, Rect& area);

private:
    Proposal proposal_;
    std::string words_;
    std::optional<std::uint64_t> revision_;
};

/// The proposal's side effects as one paragraph.
std::string sideEffectsText(const Proposal& proposal);

} // namespace twenty
