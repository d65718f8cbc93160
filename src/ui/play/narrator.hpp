// Reads the game aloud: each reply that the player picks, and what the game says next.
#pragma once

#include "app/play/read_aloud.hpp"
#include "ui/play/scene.hpp"

namespace twenty {

class Narrator {
public:
    /// `setting` must outlive this.
    explicit Narrator(ReadAloud& setting) : setting_(setting) {}

    /// Speaks whatever is new. Call it in each pass that shows the scene.
    void follow(Ui& ui, const Scene& scene, const Session& session, const Replay& replay);

    /// Needs a viewport that can speak.
    void drawButton(Ui& ui, Rect rect);

private:
    ReadAloud& setting_;
    std::string said_;
    std::size_t replies_ = 0;
};

} // namespace twenty
