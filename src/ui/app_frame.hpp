// The whole screen: the header, the notices and whichever tab is chosen.
#pragma once

#include "app/app.hpp"
#include "ui/decks/decks_screen.hpp"
#include "ui/decks/table_dialog.hpp"
#include "ui/play/play_screen.hpp"
#include "ui/tree/tree_screen.hpp"

namespace twenty {

class AppFrame {
public:
    /// Makes the screens, and hands each its parts. `app` must outlive the frame. `seed` decides
    /// how the rounds vary.
    AppFrame(App& app, std::uint32_t seed);

    /// Follows the open deck. Call it before each pass, outside any ImGui frame. Returns whether
    /// a deck is open.
    bool update();

    /// Needs an open deck.
    void draw(Ui& ui);

private:
    enum class Tab : std::uint8_t { Play, Tree, Decks };

    void drawHeader(Ui& ui, Rect& area);
    void drawTabs(Ui& ui, Rect rect);
    void drawDeckAndScore(Ui& ui, Rect row);
    void drawFileButtons(Ui& ui, Rect row, bool labelled);
    void drawTab(Ui& ui, Rect area);

    App& app_;
    ImGuiUserInterface interface_;
    Session session_;
    Sharing sharing_;
    Narrator narrator_;
    PlayScreen play_;
    DecksScreen decks_;
    TableDialog table_{app_.importer};
    std::optional<TreeScreen> tree_; ///< Made when it is first shown for a deck.
    Tab tab_ = Tab::Play;
    std::uint64_t opening_ = 0;
    bool askingOrder_ = false;
};

} // namespace twenty
