// The Play tab.
#pragma once

#include "app/session.hpp"
#include "ui/imgui_user_interface.hpp"
#include "ui/play/scene.hpp"

namespace twenty {

class PlayScreen {
public:
    /// `library` must outlive the screen.
    explicit PlayScreen(Library& library);

    /// Brings the round up to date with the library. Call it before each pass, outside any frame.
    void update();

    /// Both need an open deck. Dialogs come last in a pass, and may show over any tab.
    void draw(Ui& ui, Rect area);
    void drawDialogs(Ui& ui);

    void showGames() { dialog_ = Dialog::Games; }

    const Session& session() const { return session_; }
    const Scene& scene() const { return scene_; }

private:
    enum class Dialog : std::uint8_t { None, Games, Trail };

    void drawStage(Ui& ui, Rect area, bool withTrail);
    void drawWords(Ui& ui, Rect area);
    float controlsHeight(Rect room) const;
    void drawControls(Ui& ui, Rect area);
    void drawFooter(Ui& ui, Rect row);
    void drawTrailButton(Ui& ui, Rect row);
    void drawSidePanel(Ui& ui, Rect area);
    void drawTrail(Ui& ui, Rect area);
    void undo();

    Library* library_;
    ImGuiUserInterface interface_;
    Session session_;
    Scene scene_;
    Dialog dialog_ = Dialog::None;
    bool lopsided_ = false;
    std::uint64_t shapeRevision_ = 0;
    std::uint64_t sceneTurn_ = 0;
    std::uint64_t drawnTurn_ = 0;
    double changedAt_ = 0;
    Point faceCentre_;
};

} // namespace twenty
