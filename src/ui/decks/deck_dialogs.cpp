#include "ui/decks/deck_dialogs.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "editing/handing/taught.hpp"
#include "formats/format_table.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"
#include "ui/decks/form.hpp"
#include "ui/decks/qr_code.hpp"

namespace twenty {
namespace {

constexpr float gap = formGap;

struct FormatChoice {
    Format format;
    std::string_view name;
    std::string_view purpose;
};

// The usual ones come first.
constexpr std::size_t usualFormats = 3;
constexpr std::array<FormatChoice, 9> formatChoices = {{
    {Format::Deck, "Deck file", "Everything the deck knows, with nothing lost"},
    {Format::Table, "Table", "CSV, to change in a spreadsheet"},
    {Format::Qa, "Q:/A: text", "The classic Twenty Questions file"},
    {Format::TwoLine, "Two-line Q:/A:", "Each marker on a line of its own"},
    {Format::Il, "I:/L: text", "For N-Questions"},
    {Format::Bare, "Bare text", "No markers, as in knowledge.txt"},
    {Format::Xml, "XML", "For Animals, with its DTD"},
    {Format::Json, "JSON", "For your own programs"},
    {Format::Names, "Name list", "One name a line"},
}};

enum class NewKind : std::uint8_t { Things, Animals, Names };

// Both in the order of NewKind.
constexpr std::array<std::string_view, 3> newKinds = {"Things", "Animals", "Names"};
constexpr std::array<std::string_view, 3> newKindHints = {
    "It starts out knowing only “computer”. Teach it the rest by playing.",
    "It starts out knowing only the horse. Teach it the rest by playing.",
    "It starts empty, and learns each name that it fails to guess.",
};

Deck newDeck(NewKind kind, const std::string& title) {
    if (kind == NewKind::Names)
        return {{.title = title, .format = Format::Names}, NameTree()};
    if (kind == NewKind::Animals)
        return Deck({title, Style::Animals, Format::Xml}, Tree("horse"));
    return Deck({.title = title});
}

// A QR code takes all the height that the screen has, for a projector. Where there is room, the
// rest of the form stands beside it.
struct ShareLayout {
    float width = formWidth;
    float codeSide = 0;
    bool isBeside = false;
};

ShareLayout layOutShare(const Ui& ui, const std::optional<ShareLink>& link) {
    if (!link || link->qrCode.empty())
        return {};
    const Viewport& view = ui.viewport();
    const float height = view.height - (view.height < 480 ? 100 : 116);
    if (view.width < 540 || view.width < view.height)
        return {.width = std::max(formWidth, height - 300), .codeSide = height};
    const float side = std::min(height, view.width - 330);
    return {side + gap + 340, side, true};
}

const char* adviceOn(const ShareLink& link, bool isHandIn) {
    if (isHandIn && link.qrCode.empty())
        return "Send this link to your teacher. It holds only what you taught.";
    if (isHandIn)
        return "Let your teacher scan the code, or send the link. It holds only what you taught.";
    if (link.address.starts_with("file:"))
        return "This game was opened from a disk, so its link works only on this computer. To give "
               "the deck to someone else, save it as a file.";
    if (link.isOriginal)
        return "Whoever opens this address gets their own copy of the file that this deck came "
               "from, without the changes made here.";
    if (link.qrCode.empty())
        return "This link is too long for a QR code, so send it in a message. Or save the deck, "
               "put "
               "the file on this site, and open the game with ?deck= and the file's name after its "
               "address: Share then shows a code for that.";
    if (link.isLighter)
        return "Whoever scans the code or opens the link gets their own copy of the deck. To fit, "
               "it has every thing and answer but not the record of each game.";
    return "Whoever scans the code or opens the link gets their own copy of the deck. It travels "
           "inside the link, so no server sees it.";
}

} // namespace

void DeckDialogs::show(Kind kind, DeckSummary deck) {
    kind_ = kind;
    opening_ = open_.opening();
    deck_ = std::move(deck);
    name_ = deck_.title;
    error_.clear();
    showsAllFormats_ = false;
    if (kind == Kind::Share)
        exporter_.share(deck_.id);
    lessons_.reset();
    if (kind == Kind::Lessons)
        exporter_.gatherLessons(deck_.id, [this, id = deck_.id](HandIn lessons) {
            if (id == deck_.id)
                lessons_ = std::move(lessons);
        });
}

std::string DeckDialogs::title() const {
    switch (kind_) {
    case Kind::New:
        return "New deck";
    case Kind::Paste:
        return "Paste a deck";
    case Kind::Rename:
        return "Rename deck";
    case Kind::SaveAs:
        return "Save " + inQuotes(deck_.title) + " as";
    case Kind::Erase:
        return "Erase this deck?";
    case Kind::Lessons:
        return "Hand in";
    case Kind::HandIn:
        return "Show your teacher";
    default:
        return "Share " + inQuotes(deck_.title);
    }
}

void DeckDialogs::draw(Ui& ui) {
    // A file can be dropped on the page while a dialog shows.
    if (open_.opening() != opening_ && open_.wasAskedFor())
        kind_ = Kind::None;
    if (kind_ == Kind::None)
        return;
    const float width = kind_ == Kind::Share || kind_ == Kind::HandIn
                            ? layOutShare(ui, exporter_.shareLink()).width
                            : formWidth;
    // A pasted text is still there when its dialog is next opened.
    const bool holdsWork = kind_ != Kind::Paste && !trimmed(name_).empty() && name_ != deck_.title;
    const DialogView view = ui.beginDialog("decks", title(), width, height_, holdsWork);
    // The inset leaves room for the focus ring.
    Rect body = ui.beginScroll("body", "Details", view.body.inset(-4, 0)).inset(4);
    const float top = body.y;
    constexpr std::array forms = {&DeckDialogs::drawNew,     &DeckDialogs::drawPaste,
                                  &DeckDialogs::drawRename,  &DeckDialogs::drawSaveAs,
                                  &DeckDialogs::drawShare,   &DeckDialogs::drawErase,
                                  &DeckDialogs::drawLessons, &DeckDialogs::drawShare};
    (this->*forms[static_cast<std::size_t>(kind_) - 1])(ui, body);
    ui.endScroll(body.y + 4);
    ui.endDialog();

    // A form's height is known only once it is laid out.
    const float height = std::ceil(body.y - top) + 8;
    if (std::abs(height - height_) > 1.5F) {
        height_ = height;
        ui.keepDrawing();
    }
    if (view.dismissed)
        finish(ui, [] {});
}

void DeckDialogs::finish(Ui& ui, std::function<void()> action) {
    ui.later([this, action = std::move(action)] {
        kind_ = Kind::None;
        action();
    });
}

bool DeckDialogs::drawNameField(Ui& ui, Rect& body, std::string_view placeholder) {
    drawCaption(ui, "Deck name", body);
    const FieldOptions options{.placeholder = placeholder, .autofocus = kind_ != Kind::Paste};
    return ui.field("name", "Deck name", name_, body.cutTop(fieldHeight, gap), options).submitted;
}

void DeckDialogs::drawNew(Ui& ui, Rect& body) {
    const bool submitted = drawNameField(ui, body, "New deck");
    drawCaption(ui, "What it guesses", body);
    ui.segmented("kind", "What it guesses", newKinds, newKind_, body.cutTop(touchSize, 8));
    ui.paragraph(newKindHints[newKind_], body, hintStyle(ui), gap);
    if (drawMainButton(ui, "Create", body) || submitted)
        finish(ui, [this] { decks_.create(newDeck(static_cast<NewKind>(newKind_), name_)); });
}

void DeckDialogs::drawPaste(Ui& ui, Rect& body) {
    if (ui.viewport().height >= 600)
        ui.paragraph(
            "Paste a deck's text, or cells from a spreadsheet: a row for each thing, and a "
            "column for each question.",
            body, hintStyle(ui), 10);
    drawCaption(ui, "Text of the deck", body);
    const FieldOptions options{.placeholder =
                                   "Q:Does it bark?\nA:dog\nA:cat\nor cells from a spreadsheet",
                               .multiline = true,
                               .autofocus = true};
    const float height = ui.viewport().height < 600 ? 104 : 180;
    if (ui.field("pasted", "Text of the deck", pasted_, body.cutTop(height, gap), options).changed)
        error_.clear();
    if (!error_.empty())
        drawError(ui, error_, body);
    // On a phone held sideways the button goes beside the name, or it would be out of sight.
    const bool beside = ui.viewport().height < 400 && body.w >= 380;
    Rect side = beside ? body.cutRight(130, gap).moved(0, captionHeight) : Rect{};
    const bool submitted = drawNameField(ui, body, "Pasted deck");
    if (!drawMainButton(ui, "Add deck", beside ? side : body) && !submitted)
        return;
    ui.later([this] { listDeck_.offer(name_, pasted_, [this](bool is) { takePasted(is); }); });
}

void DeckDialogs::takePasted(bool isListOfThings) {
    if (kind_ != Kind::Paste)
        return listDeck_.close();
    error_ = isListOfThings ? "" : importer_.paste(name_, pasted_);
    if (!error_.empty())
        return;
    kind_ = Kind::None;
    // The text stays for another try if the question about it is abandoned.
    if (!importer_.orderQuestion() && !importer_.tablePreview())
        pasted_.clear();
}

void DeckDialogs::drawRename(Ui& ui, Rect& body) {
    const bool submitted = drawNameField(ui, body, {});
    if (!error_.empty())
        drawError(ui, error_, body);
    if (!drawMainButton(ui, "Rename", body) && !submitted)
        return;
    if (typedLine(name_).empty())
        error_ = "A deck needs a name.";
    else
        finish(ui, [this] { decks_.rename(deck_.id, name_); });
}

void DeckDialogs::drawSaveAs(Ui& ui, Rect& body) {
    std::size_t offered = 0;
    if (canHold(Format::Key, *deck_.kind) &&
        ui.button("print", "Print a key", body.cutTop(touchSize, 8), {.look = Look::Soft}))
        finish(ui, [this] { exporter_.printStoredKey(deck_.id); });
    for (const auto& [format, name, purpose] : formatChoices) {
        if (!canHold(format, *deck_.kind))
            continue;
        if (++offered > usualFormats && !showsAllFormats_)
            break;
        const Rect rect = body.cutTop(58, 2);
        if (ui.row(name, name, rect, {.description = purpose}))
            finish(ui, [this, chosen = format] { exporter_.saveStored(deck_.id, chosen); });

        Rect inside = rect.inset(8, 8);
        const Hue& hue = format == deck_.format ? ui.colors().yes : ui.colors().accent;
        const Point badge = inside.cutLeft(38, 10).centre();
        ui.paint().circle(badge, 19, hue.soft);
        drawIcon(ui.paint(), Icon::Download, badge, hue.ink, 19);
        ui.paint().label(name, inside.cutTop(22), {ui.colors().ink, 16, Weight::Bold});
        ui.paint().label(format == deck_.format ? "The format that this deck came in" : purpose,
                         inside, {ui.colors().muted, 13});
    }
    if (offered > usualFormats && !showsAllFormats_ &&
        ui.button("more", "More formats", body.cutTop(touchSize),
                  {.look = Look::Ghost, .hue = &ui.colors().accent, .icon = Icon::Down}))
        showsAllFormats_ = true;
}

void DeckDialogs::drawShare(Ui& ui, Rect& body) {
    const std::optional<ShareLink>& link = exporter_.shareLink();
    if (!link)
        return ui.paragraph("Making the link…", body, hintStyle(ui), 120);
    const ShareLayout layout = layOutShare(ui, link);
    const float side = std::min(layout.codeSide, body.w);
    const float foot = body.y + side;
    if (side > 0)
        drawQrCode(ui, link->qrCode,
                   layout.isBeside ? body.cutLeft(side, gap).cutTop(side) : body.cutTop(side, gap));
    if (link->canChoose) {
        constexpr std::array<std::string_view, 2> links = {"The original", "This copy"};
        std::size_t chosen = link->isOriginal ? 0 : 1;
        if (ui.segmented("which", "What to share", links, chosen, body.cutTop(touchSize, gap)))
            ui.later([this, chosen] { exporter_.chooseShareLink(chosen == 0); });
    }
    drawLink(ui, *link, body);
    body.y = std::max(body.y, foot);
}

void DeckDialogs::drawLink(Ui& ui, const ShareLink& link, Rect& body) {
    if (link.address.empty()) {
        ui.paragraph(
            kind_ == Kind::HandIn
                ? "You have taught too much for a link. Send your teacher the deck as a file."
                : "This deck is too large for a link or a QR code. Send it as a file instead: "
                  "anyone can open that in the game.",
            body, hintStyle(ui), gap);
        if (drawMainButton(ui, "Save the file", body, Icon::Download))
            finish(ui, [this] { exporter_.saveStored(deck_.id, Format::Deck); });
        return;
    }
    // Beneath a code on a small screen, the words would push the button out of sight.
    if (link.qrCode.empty())
        ui.paragraph(adviceOn(link, kind_ == Kind::HandIn), body, hintStyle(ui), gap);
    std::string address = link.address;
    ui.field("link", "Link", address, body.cutTop(fieldHeight, 8));
    const Rect note = body.cutTop(22, 10);
    const char* words =
        link.copied ? "Copied. Paste it anywhere." : "Select the link, and copy it.";
    ui.paint().label(words, note,
                     {link.copied ? ui.colors().yes.ink : ui.colors().muted, 14, Weight::Bold});
    ui.describe(words, note, "live", "copied");
    if (drawMainButton(ui, "Copy link", body, Icon::Copy))
        exporter_.copyShareLink();
    if (!link.qrCode.empty()) {
        body.cutTop(gap);
        ui.paragraph(adviceOn(link, kind_ == Kind::HandIn), body, hintStyle(ui), 0);
    }
}

void DeckDialogs::drawLessons(Ui& ui, Rect& body) {
    if (!lessons_)
        return ui.paragraph("Looking…", body, hintStyle(ui), 120);
    if (lessons_->empty())
        return ui.paragraph("There is nothing to hand in yet. Beat me, and teach me something new!",
                            body, hintStyle(ui), gap);
    std::string things;
    for (const std::string& thing : thingsIn(*lessons_))
        things += (things.empty() ? "" : ", ") + shortened(thing, 40);
    ui.paragraph(filledIn("You taught me about: $1", {shortened(things, 160)}), body, hintStyle(ui),
                 gap);
    drawCaption(ui, "Your name", body);
    const bool submitted =
        ui.field("pupil", "Your name", pupil_, body.cutTop(fieldHeight, gap), {.autofocus = true})
            .submitted;
    if (!drawMainButton(ui, "Show the code", body) && !submitted)
        return;
    ui.focus("close");
    ui.later([this] {
        lessons_->pupil = shortened(typedLine(pupil_), HandIn::longestLabel);
        kind_ = Kind::HandIn;
        exporter_.handIn(*lessons_);
    });
}

void DeckDialogs::drawErase(Ui& ui, Rect& body) {
    ui.paragraph(filledIn("$1 and all that it was taught will be gone. This can't be undone.",
                          {inQuotes(deck_.title)}),
                 body, hintStyle(ui), gap);
    const Rect buttons = body.cutTop(fieldHeight);
    if (ui.button("keep", "Cancel", buttons.column(0, 2, 10), {.home = true}))
        finish(ui, [] {});
    if (ui.button("erase", "Erase for good", buttons.column(1, 2, 10),
                  {.look = Look::Solid, .hue = &ui.colors().no}))
        finish(ui, [this] { decks_.erase(deck_.id); });
}

} // namespace twenty
