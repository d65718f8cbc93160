// The whole screen: the header, the notices and whichever tab is chosen.
#pragma once

#include "ui/decks/decks_screen.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/tree/tree_screen.hpp"

namespace twenty {

class AppFrame {
public:
    /// `library` must outlive the frame.
    explicit AppFrame(Library& library);

    /// Follows the library. Call it before each pass, outside any ImGui frame.
    void update();

    /// Needs an open deck.
    void draw(Ui& ui);

private:
    enum class Tab : std::uint8_t { Play, Tree, Decks };

    void drawHeader(Ui& ui, Rect& area);
    void drawTabs(Ui& ui, Rect rect);
    void drawDeckAndScore(Ui& ui, Rect row);
    void drawFileButtons(Ui& ui, Rect row, bool labelled);
    void drawTab(Ui& ui, Rect area);

    Library* library_;
    PlayScreen play_;
    DecksScreen decks_{*library_};
    TreeScreen tree_;
    Tab tab_ = Tab::Play;
    std::uint64_t opening_ = 0;
    bool askingOrder_ = false;
};

} // namespace twenty
