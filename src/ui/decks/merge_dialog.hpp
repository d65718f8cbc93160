// Gathers copies of the open deck, and lists what they would add to it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/decks/deck_list.hpp"
#include "app/decks/pending_merge.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class MergeDialog {
public:
    /// All must outlive the dialog.
    MergeDialog(PendingMerge& merger, const OpenDeck& open, const DeckList& decks)
        : merger_(merger), open_(open), decks_(decks) {}

    /// Needs an open deck.
    void show();

    /// Call it last in a pass.
    void draw(Ui& ui);

private:
    enum class Page : std::uint8_t { Changes, Links, Decks, Answers };

    void drawChanges(Ui& ui, Rect body);
    void drawSources(Ui& ui, Rect row);
    void drawRemarks(Ui& ui, Rect& body);
    void drawLinks(Ui& ui, Rect body);
    void drawDecks(Ui& ui, Rect body);
    void drawOfferToAnswer(Ui& ui, Rect& body);
    void drawAnswers(Ui& ui, Rect body);
    void turnTo(Ui& ui, Page page);

    PendingMerge& merger_;
    const OpenDeck& open_;
    const DeckList& decks_;
    Page page_ = Page::Changes;
    std::string pasted_;
    std::vector<MissingAnswer> missing_;
    std::size_t decksAsked_ = 0; ///< How many there were when `missing_` was found.
    Checklist offered_;
    std::vector<std::string> offeredIds_;
};

} // namespace twenty
