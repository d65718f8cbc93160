// The Play tab.
#pragma once

#include "app/decks/deck_list.hpp"
#include "app/play/session.hpp"
#include "ui/imgui_user_interface.hpp"
#include "ui/play/asking_stage.hpp"
#include "ui/play/ending_buttons.hpp"
#include "ui/play/games.hpp"
#include "ui/play/my_thing.hpp"
#include "ui/play/narrator.hpp"
#include "ui/play/scene.hpp"
#include "ui/play/score_card.hpp"
#include "ui/play/tree_panel.hpp"

namespace twenty {

inline constexpr std::string_view gameTitle = "Twenty Questions";

class PlayScreen {
public:
    /// A line below the prompt.
    struct Note {
        std::string text;
        Color ink;
    };

    /// All must outlive the screen. `interface` is the one that `session` plays through.
    PlayScreen(Session& session, ImGuiUserInterface& interface, OpenDeck& open, DeckList& decks,
               Importer& importer, const DeckStore& store, DailyThing& daily, Sharing& sharing,
               Narrator& narrator)
        : session_(session), interface_(interface), open_(open), importer_(importer), store_(store),
          daily_(daily), sharing_(sharing), narrator_(narrator),
          games_(session, open, decks, daily, sharing), ending_(session, interface, daily, sharing),
          myThing_(sharing) {}

    /// Follows the session. Call it before each pass, outside any frame.
    void update();

    /// Both need an open deck. Dialogs come last in a pass, and may show over any tab.
    /// `showsTitle` is for a header that has no room for it.
    void draw(Ui& ui, Rect area, bool showsTitle);
    void drawDialogs(Ui& ui);

    void showGames() { dialog_ = Dialog::Games; }
    void showHelp() { dialog_ = Dialog::Help; }
    void showScore();

    /// Whether this is where the game begins: Anything's first question.
    bool isWelcoming() const;

    const Scene& scene() const { return scene_; }

private:
    enum class Dialog : std::uint8_t { None, Games, Trail, Scores, Help, MyThing };

    void drawStage(Ui& ui, Rect area, bool withTrail, bool showsTitle);
    void drawGaugeOrTitle(Ui& ui, Rect row, bool showsTitle);
    void drawAsking(Ui& ui, Rect area, bool withTrail);
    Note noteNow(const Palette& colors) const;
    float controlsHeight(const Viewport& viewport, Rect room) const;
    void drawControls(Ui& ui, Rect area);
    void drawFooter(Ui& ui, Rect row);
    void drawAskingFooter(Ui& ui, Rect row);
    void drawToday(Ui& ui, Rect slot);
    bool drawGames(Ui& ui, Rect area);
    bool isTodayWaiting() const { return session_.result() && !daily_.isFinished(daily_.today()); }
    void drawTrailButton(Ui& ui, Rect row);
    void drawSidePanel(Ui& ui, Rect area);
    void drawTrail(Ui& ui, Rect area);
    void showMyThing();
    void undo();

    Session& session_;
    ImGuiUserInterface& interface_;
    OpenDeck& open_;
    Importer& importer_;
    const DeckStore& store_;
    DailyThing& daily_;
    Sharing& sharing_;
    Narrator& narrator_;
    GamesMenu games_;
    EndingButtons ending_;
    MyThingForm myThing_;
    AskingStage asking_;
    ScoreCard scoreCard_;
    Scene scene_;
    TreePanel treePanel_;
    Dialog dialog_ = Dialog::None;
    bool lopsided_ = false;
    std::uint64_t shapeRevision_ = 0;
    std::uint32_t day_ = 0;
    std::uint64_t sceneTurn_ = 0;
    std::uint64_t drawnTurn_ = 0;
    double changedAt_ = 0;
    Point faceCentre_;
};

} // namespace twenty
