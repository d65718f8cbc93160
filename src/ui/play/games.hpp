// The menu of games: the three ways to play Anything, the player's own decks, and the classics.
#pragma once

#include "app/decks/deck_list.hpp"
#include "app/play/session.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class GamesMenu {
public:
    /// All must outlive the menu.
    GamesMenu(Session& session, const OpenDeck& open, DeckList& decks, DailyThing& daily)
        : session_(session), open_(open), decks_(decks), daily_(daily) {}

    /// Lists the games, each with a line that helps one choose. Returns true if one was chosen; it
    /// opens after this pass.
    bool draw(Ui& ui, Rect area);

private:
    struct Entry;

    bool drawEntry(Ui& ui, Rect& flow, WidgetKey key, const Entry& game);
    void drawWaysToPlay(Ui& ui, Rect& flow);
    void drawOwnDecks(Ui& ui, Rect& flow);
    void drawClassics(Ui& ui, Rect& flow);
    void openAnything(Mode mode);

    Session& session_;
    const OpenDeck& open_;
    DeckList& decks_;
    DailyThing& daily_;
    bool chosen_ = false;
};

} // namespace twenty
