// What the player can do once a round is over.
#pragma once

#include "app/play/sharing.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class EndingButtons {
public:
    /// All must outlive the buttons. `replay` is the one that `session` plays through.
    EndingButtons(Session& session, const Replay& replay, const DailyThing& daily, Sharing& sharing)
        : session_(session), replay_(replay), daily_(daily), sharing_(sharing) {}

    /// Play again and Share. Needs a finished round.
    void draw(Ui& ui, Rect area);

    /// The button by which the two sides change places. It suits the start of a round too.
    void drawSwap(Ui& ui, Rect slot);

private:
    Session& session_;
    const Replay& replay_;
    const DailyThing& daily_;
    Sharing& sharing_;
};

} // namespace twenty
