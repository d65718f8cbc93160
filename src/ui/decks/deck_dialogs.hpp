// The forms of the Decks tab. One shows at a time, over the list.
#pragma once

#include <cstdint>
#include <string>

#include "app/decks/deck_list.hpp"
#include "app/decks/exporter.hpp"
#include "app/decks/list_deck.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class DeckDialogs {
public:
    enum class Kind : std::uint8_t {
        None,
        New,
        Paste,
        Rename,
        SaveAs,
        Share,
        Erase,
        Lessons,
        HandIn
    };

    DeckDialogs(const OpenDeck& open, DeckList& decks, Importer& importer, Exporter& exporter,
                ListDeck& listDeck)
        : open_(open), decks_(decks), importer_(importer), exporter_(exporter),
          listDeck_(listDeck) {}

    /// `deck` is the one that all but New and Paste are about. Lessons leads on to HandIn.
    void show(Kind kind, DeckSummary deck = {});

    /// Call it last in a pass.
    void draw(Ui& ui);

private:
    std::string title() const;

    // Each draws from the top of `body`, and cuts off what it used.
    void drawNew(Ui& ui, Rect& body);
    void drawPaste(Ui& ui, Rect& body);
    void drawRename(Ui& ui, Rect& body);
    void drawSaveAs(Ui& ui, Rect& body);
    void drawShare(Ui& ui, Rect& body);
    void drawLink(Ui& ui, const ShareLink& link, Rect& body);
    void drawErase(Ui& ui, Rect& body);
    void drawLessons(Ui& ui, Rect& body);
    bool drawNameField(Ui& ui, Rect& body, std::string_view placeholder);

    void takePasted(bool isListOfThings);

    /// Once the pass is over, closes the dialog and runs `action`.
    void finish(Ui& ui, std::function<void()> action);

    const OpenDeck& open_;
    DeckList& decks_;
    Importer& importer_;
    Exporter& exporter_;
    ListDeck& listDeck_;
    Kind kind_ = Kind::None;
    std::uint64_t opening_ = 0;
    DeckSummary deck_;
    std::string name_;
    std::string pasted_;
    std::string error_;
    std::optional<HandIn> lessons_;
    std::string pupil_;
    std::size_t newKind_ = 0;
    bool showsAllFormats_ = false;
    float height_ = 0;
};

} // namespace twenty
