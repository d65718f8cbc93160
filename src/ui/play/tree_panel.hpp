// A small tree beside the game that walks it: its picture, and the Q:/A: text that it saves as.
// Both number the nodes by their lines, which shows what preorder means.
#pragma once

#include "app/play/session.hpp"
#include "app/tree/layout.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class TreePanel {
public:
    /// Whether there is anything to show for a game in `mode` on `deck`.
    static bool suits(const Deck& deck, Mode mode);

    /// Needs a `deck` that suits, and the `session` that plays it.
    void draw(Ui& ui, Rect area, const Deck& deck, const Session& session);

private:
    void follow(Ui& ui, const Deck& deck, const Session& session);
    void drawPicture(Ui& ui, Rect& area, const Tree& tree) const;
    void drawText(Ui& ui, Rect area, const Tree& tree) const;
    void paintNode(Ui& ui, const Tree& tree, std::size_t index, Point centre, float radius) const;
    bool isNew(NodeId id) const {
        return id == newThing_ || (newThing_ != noNode && id == current_);
    }

    Layout layout_;
    NodeId current_ = noNode;  ///< Where the round stands. After a lesson, its question.
    NodeId newThing_ = noNode; ///< What the round's lesson added.
    std::uint64_t turn_ = 0;
};

} // namespace twenty
