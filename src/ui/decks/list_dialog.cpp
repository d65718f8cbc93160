#include "ui/decks/list_dialog.hpp"

#include <algorithm>
#include <utility>

#include "language/phrases.hpp"
#include "language/text.hpp"
#include "ui/checklist_view.hpp"
#include "ui/decks/form.hpp"

namespace twenty {
namespace {

constexpr float narrowestColumn = 220;

// Returns whether it was pressed.
bool drawOffer(Ui& ui, std::size_t index, const ListDeck::Offer& offer, Rect cell) {
    const bool pressed = ui.row({"thing", index}, offer.name, cell.inset(2, 1),
                                {.role = "checkbox", .selected = offer.isListed})
                             .activated;
    cell = cell.inset(10, 0);
    paintTickBox(ui, offer.isListed, cell);
    ui.paint().label(offer.picture, cell.cutLeft(32, 2), {ui.colors().ink, 20});
    ui.paint().label(offer.name, cell, {ui.colors().ink, 16});
    return pressed;
}

} // namespace

void ListDialog::draw(Ui& ui) {
    if (!maker_.isOpen())
        return;
    const bool isAsking = maker_.picking() != nullptr;
    const bool isWide = page_ == Page::Things;
    const float height = isAsking ? 290 : isWide ? 640 : page_ == Page::Topics ? 330 : 500;
    const std::string_view title = page_ == Page::List     ? "A deck from a list"
                                   : page_ == Page::Topics ? "Choose a topic"
                                                           : topic_.c_str();
    const DialogView view = ui.beginDialog("list", title, isWide ? 760 : formWidth, height);
    if (isAsking)
        drawNeed(ui, view.body);
    else if (page_ == Page::List)
        drawList(ui, view.body);
    else if (page_ == Page::Topics)
        drawTopics(ui, view.body);
    else
        drawThings(ui, view.body);
    ui.endDialog();
    if (view.dismissed)
        goBack(ui);
}

void ListDialog::goBack(Ui& ui) {
    if (page_ != Page::List || maker_.picking())
        ui.focus("main");
    ui.later([this] {
        if (maker_.picking())
            maker_.backToList();
        else if (std::exchange(page_, Page::List) == Page::List)
            maker_.close();
    });
}

void ListDialog::drawList(Ui& ui, Rect area) {
    Rect body = ui.beginScroll("form", "Details", area.inset(-4, 0)).inset(4);
    const float top = body.y;
    ui.paragraph(maker_.wasOffered() ? "These look like things. I can make a deck of them."
                                     : "Name some things, and I will find the questions.",
                 body, hintStyle(ui), 8);
    if (!maker_.error().empty())
        drawError(ui, maker_.error(), body);
    const float beneath = touchSize + captionHeight + 2 * fieldHeight + 2 * formGap + 16;
    ui.field(
        "things", "Things", maker_.list,
        body.cutTop(std::max(96.F, area.h - (body.y - top) - beneath), 8),
        {.placeholder = "lion\nfrog\nshark", .multiline = true, .autofocus = !ui.viewport().touch});
    const Rect side = body.cutTop(touchSize, formGap);
    if (!maker_.wasOffered() &&
        ui.button("topics", "Tick from a topic", side, {.look = Look::Soft, .icon = Icon::Check})) {
        ui.focus({"topic", 0});
        ui.later([this] { page_ = Page::Topics; });
    }
    if (maker_.wasOffered() && ui.button("names", "No, they are first names", side))
        ui.later([this] { maker_.makeNameGame(); });
    drawCaption(ui, "Deck name", body);
    const bool submitted = ui.field("name", "Deck name", maker_.title,
                                    body.cutTop(fieldHeight, formGap), {.placeholder = "My list"})
                               .submitted;
    if (drawMainButton(ui, maker_.isWaiting() ? "Looking them up…" : "Make the deck", body) ||
        submitted)
        ui.later([this] { maker_.make(); });
    ui.endScroll(body.y + 3);
}

void ListDialog::drawTopics(Ui& ui, Rect area) {
    Rect body = ui.beginScroll("topics", "Topics", area.inset(-4, 0)).inset(4);
    const std::span<const DeckTopic> topics = maker_.topics();
    if (topics.empty() && maker_.error().empty())
        ui.paragraph("Fetching the topics…", body, hintStyle(ui));
    else if (topics.empty())
        drawError(ui, maker_.error(), body);
    Rect row;
    for (std::size_t topic = 0; topic < topics.size(); ++topic) {
        if (topic % 2 == 0)
            row = body.cutTop(touchSize, 8);
        if (!ui.button({"topic", topic}, topics[topic].name,
                       row.column(topic % 2 == 0 ? 0 : 1, 2, 8),
                       {.look = Look::Soft, .textSize = 15, .home = topic == 0}))
            continue;
        ui.focus(ui.viewport().touch ? "done" : "sought");
        ui.later([this, chosen = &topics[topic]] {
            page_ = Page::Things;
            topic_ = chosen->name;
            offers_ = maker_.offersIn(*chosen);
            sought_.clear();
            filter();
        });
    }
    ui.endScroll(body.y);
}

void ListDialog::filter() {
    const std::string key = searchKey(sought_);
    shown_.clear();
    for (std::size_t i = 0; i < offers_.size(); ++i)
        if (key.empty() || searchKey(offers_[i].name).find(key) != std::string::npos)
            shown_.push_back(i);
}

void ListDialog::drawThings(Ui& ui, Rect area) {
    // Done comes before the list, or the Tab key would have to pass every thing to reach it.
    Rect top = area.cutTop(fieldHeight, 8);
    const Rect done = top.cutRight(110, 8);
    if (ui.field("sought", "Find a thing", sought_, top, {.placeholder = "Find", .search = true})
            .changed) {
        filter();
        ui.reveal("offers", 0, 1);
    }
    const auto ticked =
        static_cast<std::size_t>(std::ranges::count(offers_, true, &ListDeck::Offer::isListed));
    if (ui.button("done", filledIn("Done ($1)", {withCommas(ticked)}), done, {.look = Look::Solid}))
        goBack(ui);
    if (shown_.empty())
        return ui.paragraph("Nothing here has that name.", area, hintStyle(ui));
    const auto columns = static_cast<std::size_t>(std::max(1.F, area.w / narrowestColumn));
    const ListView view = ui.beginList("offers", topic_, area,
                                       (shown_.size() + columns - 1) / columns, touchSize + 2);
    for (std::size_t i = view.first * columns; i < std::min(view.end * columns, shown_.size());
         ++i) {
        ListDeck::Offer& offer = offers_[shown_[i]];
        const Rect cell = view.row(i / columns)
                              .column(static_cast<int>(i % columns), static_cast<int>(columns), 0);
        if (drawOffer(ui, shown_[i], offer, cell)) {
            offer.isListed = !offer.isListed;
            maker_.setListed(offer.name, offer.isListed);
        }
    }
    ui.endList();
}

void ListDialog::drawNeed(Ui& ui, Rect area) {
    const Picking::Need& need = *maker_.picking()->need();
    Rect body = ui.beginScroll("need", "Details", area.inset(-4, 0)).inset(4);
    Rect words = body;
    words.cutTop(ui.paint().text(need.lead(), words, hintStyle(ui)), 6);
    words.cutTop(ui.paint().text(need.text(), words, {ui.colors().ink, 20, Weight::Bold}));
    // The buttons keep their place from one question to the next.
    ui.describe(need.lead() + ' ' + need.text(), body.cutTop(std::max(112.F, words.y - body.y), 8),
                "live", "need");
    drawReplies(ui, need, body);
    const std::string rest =
        filledIn("Skip the rest ($1)", {counted(maker_.picking()->namesLeft(), "name")});
    if (ui.button("skip", rest, body.cutTop(touchSize), {.look = Look::Ghost, .textSize = 15}))
        ui.later([this] { maker_.skipTheRest(); });
    ui.endScroll(body.y + 3);
}

void ListDialog::drawReplies(Ui& ui, const Picking::Need& need, Rect& body) {
    const Rect first = body.cutTop(fieldHeight, 8);
    const Rect second = body.cutTop(fieldHeight, 8);
    const auto answer = [&](std::optional<bool> yes) {
        question_.clear();
        ui.later([this, yes] { maker_.answer(yes); });
    };
    if (need.kind == Picking::Need::Kind::Question) {
        const bool submitted =
            ui.field("question", need.text(), question_, first, {.autofocus = true}).submitted;
        if (ui.button("by name", "Ask by name", second.column(0, 2, 8)))
            answer({});
        if (ui.button("tell", "Next", second.column(1, 2, 8), {.look = Look::Solid}) || submitted)
            ui.later([this] { maker_.tell(std::exchange(question_, {})); });
        return;
    }
    if (ui.button("yes", "Yes", first.column(0, 2, 8),
                  {.look = Look::Solid, .hue = &ui.colors().yes, .keys = "Y", .home = true}))
        answer(true);
    if (ui.button("no", "No", first.column(1, 2, 8),
                  {.look = Look::Solid, .hue = &ui.colors().no, .keys = "N"}))
        answer(false);
    if (need.kind == Picking::Need::Kind::Answer && ui.button("unsure", "Don't know", second))
        answer({});
}

} // namespace twenty
