// The list of games: the ways to play Anything, its topics, the player's own decks, and the
// classics.
#pragma once

#include "app/decks/deck_list.hpp"
#include "app/play/sharing.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class GamesMenu {
public:
    /// What the player chose in the list. A game opens after the pass, and the rest is the
    /// caller's.
    enum class Choice : std::uint8_t { None, Game, MyThing, Help };

    /// All must outlive the menu.
    GamesMenu(Session& session, const OpenDeck& open, DeckList& decks, DailyThing& daily,
              const Sharing& sharing)
        : session_(session), open_(open), decks_(decks), daily_(daily), sharing_(sharing) {}

    /// Lists the games, each with a line that helps one choose.
    Choice draw(Ui& ui, Rect area);

    /// The switch between the open deck's ways of guessing, if it has several.
    void drawModes(Ui& ui, Rect rect);

    /// Call it outside any frame.
    void openAnything(const Wish& wish);

private:
    struct Entry;

    bool drawEntry(Ui& ui, Rect& flow, WidgetKey key, const Entry& game);
    void drawWaysToPlay(Ui& ui, Rect& flow);
    void drawTopics(Ui& ui, Rect& flow);
    void drawHowItGuesses(Ui& ui, Rect& flow);
    void drawOwnDecks(Ui& ui, Rect& flow);
    void drawClassics(Ui& ui, Rect& flow);

    Session& session_;
    const OpenDeck& open_;
    DeckList& decks_;
    DailyThing& daily_;
    const Sharing& sharing_;
    Choice choice_ = Choice::None;
    bool showsClassics_ = false;
};

} // namespace twenty
