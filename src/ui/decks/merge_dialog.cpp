#include "ui/decks/merge_dialog.hpp"

#include <algorithm>
#include <utility>

#include "language/phrases.hpp"
#include "language/text.hpp"
#include "ui/changed.hpp"
#include "ui/checklist_view.hpp"

namespace twenty {

void MergeDialog::show() {
    if (!merger_.isUnderWay())
        merger_.begin();
    missing_.clear();
    decksAsked_ = 0;
    page_ = Page::Changes;
}

void MergeDialog::draw(Ui& ui) {
    if (!merger_.isUnderWay())
        return;
    const bool isEmpty = merger_.decksAdded() + merger_.remarks().size() == 0;
    const float height = page_ == Page::Links || page_ == Page::Answers ? 300
                         : page_ == Page::Changes && isEmpty            ? 170
                                                                        : 600;
    const bool holdsWork = page_ == Page::Changes && !merger_.holdsOnlyHandIns() &&
                           (merger_.decksWaiting() > 0 || !merger_.list().empty());
    const DialogView view =
        ui.beginDialog("merge", filledIn("Merge into $1", {inQuotes(open_.deck()->info().title)}),
                       520, height, holdsWork);
    if (page_ == Page::Changes)
        drawChanges(ui, view.body);
    else if (page_ == Page::Links)
        drawLinks(ui, view.body);
    else if (page_ == Page::Answers)
        drawAnswers(ui, view.body);
    else
        drawDecks(ui, view.body);
    ui.endDialog();
    // Closing goes back one page, so that the decks gathered so far aren't lost.
    if (view.dismissed && page_ != Page::Changes)
        turnTo(ui, Page::Changes);
    else if (view.dismissed)
        ui.later([this] { merger_.close(); });
}

void MergeDialog::turnTo(Ui& ui, Page page) {
    ui.focus(page == Page::Links     ? "links"
             : page == Page::Decks   ? "all"
             : page == Page::Answers ? "unknown"
                                     : "add files");
    ui.later([this, page] { page_ = page; });
}

void MergeDialog::drawSources(Ui& ui, Rect row) {
    const ButtonOptions options{.look = Look::Soft, .textSize = 15};
    if (ui.button("add files", "Add files", row.column(0, 3, 6), options))
        ui.stage().pickFile();
    if (ui.button("add links", "Add links", row.column(1, 3, 6), options))
        turnTo(ui, Page::Links);
    if (!ui.button("add decks", "Add decks", row.column(2, 3, 6), options))
        return;
    offered_.clear();
    offeredIds_.clear();
    for (const DeckSummary& deck : decks_.summaries()) {
        if (deck.id.empty() || deck.id == open_.id() || deck.condition != Condition::Sound ||
            deck.kind != &kindOf(*open_.deck()))
            continue;
        offered_.push_back({deck.title, sizeInWords(deck)});
        offeredIds_.push_back(deck.id);
    }
    turnTo(ui, Page::Decks);
}

void MergeDialog::drawRemarks(Ui& ui, Rect& body) {
    std::string words;
    for (const std::string& remark : merger_.remarks())
        words.append(words.empty() ? "" : "\n").append(remark);
    if (words.empty())
        return;
    const TextStyle style{merger_.hasRefusals() ? ui.colors().no.ink : ui.colors().muted, 14};
    const float height = std::min(ui.paint().textHeight(words, body.w - 12, style), body.h / 4);
    Rect flow = ui.beginScroll("remarks", "Remarks", body.cutTop(height, 6));
    flow.h = ui.paint().text(words, flow, style);
    ui.describe(words, flow, merger_.hasRefusals() ? "alert" : "text");
    ui.endScroll(flow.bottom());
}

void MergeDialog::drawChanges(Ui& ui, Rect body) {
    drawSources(ui, body.cutTop(touchSize, 10));
    Checklist& list = merger_.list();
    const std::string decks =
        counted(merger_.decksAdded(), merger_.holdsOnlyHandIns() ? "hand-in" : "deck");
    const std::string words =
        merger_.decksWaiting() > 0
            ? filledIn("Reading… $1 to go.", {withCommas(merger_.decksWaiting())})
        : merger_.decksAdded() == 0
            ? "Add other people's copies: their files, backups or Share links, or decks from your "
              "list. You will see what they bring before anything changes."
        : list.empty() ? filledIn("Nothing new in $1.", {decks})
                       : filledIn("$1 from $2.", {counted(list.size(), "change"), decks});
    const bool canDiscard = merger_.handedIn() > 0 && merger_.holdsOnlyHandIns();
    const TextStyle style{ui.colors().muted, 15};
    const float height = ui.paint().textHeight(words, body.w - (canDiscard ? 96 : 0), style);
    Rect summary = body.cutTop(std::max(height, canDiscard ? touchSize : 0), 6);
    const Rect side = canDiscard ? summary.cutRight(90, 6).centred(90, touchSize) : Rect{};
    ui.paint().text(words, summary.centred(summary.w, height), style);
    ui.describe(words, summary, "live", "summary");
    if (canDiscard && ui.button("discard", "Discard", side, {.look = Look::Ghost, .textSize = 15}))
        ui.later([this] { merger_.discardHandIns(); });
    drawRemarks(ui, body);
    drawOfferToAnswer(ui, body);
    if (!list.empty() && drawChecklist(ui, "Changes", list, body, "Merge"))
        ui.later([this] { merger_.finish(); });
}

void MergeDialog::drawOfferToAnswer(Ui& ui, Rect& body) {
    if (merger_.decksWaiting() == 0 && changed(decksAsked_, merger_.decksAdded()))
        missing_ = merger_.missingAnswers();
    if (missing_.empty() ||
        !ui.button("answer", filledIn("Missing answers ($1)", {withCommas(missing_.size())}),
                   body.cutTop(touchSize, 6),
                   {.look = Look::Soft, .hue = &ui.colors().gold, .textSize = 15}))
        return;
    ui.later([this] { missing_ = merger_.missingAnswers(); });
    turnTo(ui, Page::Answers);
}

void MergeDialog::drawAnswers(Ui& ui, Rect body) {
    if (missing_.empty())
        return turnTo(ui, Page::Changes);
    const MissingAnswer missing = missing_.front();
    const Rect foot = body.cutBottom(touchSize + 4, 10);
    Rect flow = ui.beginScroll("missing", "Missing answer", body);
    const std::string words = filledIn("For $1: $2", {inQuotes(missing.thing), missing.question});
    const float height = ui.paint().text(words, flow, {ui.colors().ink, 19, Weight::Bold});
    ui.describe(words, flow.cutTop(height, 10), "live", "question");
    ui.paragraph("No pupil was asked this. Without it, I ask for a thing by its name. Close "
                 "whenever you have had enough.",
                 flow, {ui.colors().muted, 14});
    ui.endScroll(flow.y);

    const auto give = [&](std::optional<bool> yes) {
        ui.later([this, missing = missing, yes] {
            merger_.answer(missing, yes);
            missing_ = merger_.missingAnswers();
        });
    };
    if (ui.button("missing yes", "Yes", foot.column(0, 3, 6),
                  {.look = Look::Solid, .hue = &ui.colors().yes}))
        give(true);
    if (ui.button("missing no", "No", foot.column(1, 3, 6),
                  {.look = Look::Solid, .hue = &ui.colors().no}))
        give(false);
    if (ui.button("unknown", "Don't know", foot.column(2, 3, 6), {.textSize = 15}))
        give(std::nullopt);
}

void MergeDialog::drawLinks(Ui& ui, Rect body) {
    const Rect foot = body.cutBottom(touchSize + 4, 10);
    ui.field("links", "Links", pasted_, body,
             {.placeholder = "One link a line. A name may stand before each.", .multiline = true});
    if (!ui.button("add", "Add", foot, {.look = Look::Solid, .disabled = trimmed(pasted_).empty()}))
        return;
    ui.later([this] { merger_.addText(std::exchange(pasted_, {})); });
    turnTo(ui, Page::Changes);
}

void MergeDialog::drawDecks(Ui& ui, Rect body) {
    if (offered_.empty())
        return ui.paragraph("You have no other deck of this kind.", body, {ui.colors().muted, 15});
    if (!drawChecklist(ui, "Your decks", offered_, body, "Add"))
        return;
    ui.later([this] {
        for (std::size_t i = 0; i < offered_.size(); ++i)
            if (offered_[i].isTicked)
                merger_.addDeck(offeredIds_[i], offered_[i].text);
    });
    turnTo(ui, Page::Changes);
}

} // namespace twenty
