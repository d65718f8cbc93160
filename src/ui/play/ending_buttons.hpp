// What the player can do once a round is over.
#pragma once

#include <optional>

#include "app/play/session.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class EndingButtons {
public:
    /// Both must outlive the buttons.
    EndingButtons(Session& session, DailyThing& daily) : session_(session), daily_(daily) {}

    /// Play again, with Tell me more or Copy result beside it. Needs a finished round.
    void draw(Ui& ui, Rect area);

    /// The button by which the two sides change places. It suits the start of a round too.
    void drawSwap(Ui& ui, Rect slot);

    bool couldNotCopy() const { return copied_ == false; }

    /// Call it when the session's turn changes.
    void forgetCopy() { copied_.reset(); }

private:
    void copyResult();

    Session& session_;
    DailyThing& daily_;
    std::optional<bool> copied_;
};

} // namespace twenty
