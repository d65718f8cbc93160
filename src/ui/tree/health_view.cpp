#include "ui/tree/health_view.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/phrases.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

constexpr std::array<std::string_view, 6> titles{
    "Health",           "Repeated things",         "", "Asked twice on one path",
    "No question mark", "Strict check of the file"};
constexpr float linkHeight = 48;

// Reading every word of a larger tree would hold up Health after each edit.
constexpr std::size_t mostNodesSearchedUnasked = 50'000;

struct Figure {
    std::string label;
    std::string value;
};

std::vector<Figure> figuresOf(const Health& health, const DeckKind& kind) {
    const Depths& depths = health.depths;
    if (!kind.hasQuestions)
        return {{"Names", withCommas(health.things)},
                {"Most guesses", withCommas(depths.height)},
                {"Mean guesses", twoDecimals(depths.mean)}};
    return {{"Nodes", withCommas(health.nodes)},   {"Answers", withCommas(depths.answers)},
            {"Things", withCommas(health.things)}, {"Questions", withCommas(health.questions)},
            {"Height", withCommas(depths.height)}, {"Mean depth", twoDecimals(depths.mean)}};
}

void drawFigures(Ui& ui, const std::vector<Figure>& figures, Rect& area) {
    const Palette& colors = ui.colors();
    Rect row;
    for (std::size_t i = 0; i < figures.size(); ++i) {
        if (i % 3 == 0)
            row = area.cutTop(58, 6);
        const auto& [label, value] = figures[i];
        const Rect tile = row.column(static_cast<int>(i % 3), 3, 6);
        Rect inside = tile.inset(2, 7);
        ui.paint().fill(tile, colors.ground, controlRadius);
        ui.paint().label(value, inside.cutTop(26),
                         {colors.ink, value.size() > 7 ? 14.F : 19.F, Weight::Bold, Align::Centre});
        ui.paint().label(label, inside, {colors.muted, 12, Weight::Regular, Align::Centre});
        ui.describe(std::string(label).append(": ").append(value), tile);
    }
}

void drawHistogram(Ui& ui, const Depths& depths, std::string_view title, Rect& area) {
    const std::vector<DepthBar> bars = histogram(depths, 26);
    if (bars.empty())
        return;
    const Palette& colors = ui.colors();
    const std::size_t tallest = std::ranges::max(bars, {}, &DepthBar::answers).answers;
    ui.heading(title, area, 15);
    const Rect whole = area.cutTop(112, 12);
    Rect chart = whole;
    Rect axis = chart.cutBottom(18);
    const TextStyle tick{colors.muted, 12, Weight::Bold, Align::Right};
    Rect scale = chart.cutLeft(ui.paint().textWidth(withCommas(tallest), tick) + 1, 6);
    ui.paint().label(withCommas(tallest), scale.cutTop(14), tick);
    ui.paint().label("0", scale.cutBottom(14), tick);
    ui.paint().fill(chart.cutBottom(1), colors.line);

    const int count = static_cast<int>(bars.size());
    const int labelEvery = (count - 1) / (depths.height < 1000 ? 7 : 3) + 1;
    std::string words(title);
    for (int i = 0; i < count; ++i) {
        const DepthBar& bar = bars[i];
        Rect column = chart.column(i, count, 2).centred(40, chart.h);
        const float height = chart.h * static_cast<float>(bar.answers) / tallest;
        if (bar.answers > 0)
            ui.paint().fill(column.cutBottom(std::max(2.F, height)), colors.accent.solid, 2);
        if (i % labelEvery == 0)
            ui.paint().label(withCommas(bar.least), {column.centre().x - 40, axis.y, 80, axis.h},
                             {colors.muted, 12, Weight::Bold, Align::Centre});
        words += (i == 0 ? ". " : "; ") + bar.label() + ": " + withCommas(bar.answers);
    }
    ui.describe(words, whole, "img");
}

TreeDialogPtr drawCleanUpLinks(Ui& ui, TreeTab& tab, Rect& area) {
    TreeDialogPtr dialog;
    for (const bool isRude : {true, false}) {
        const char* title = isRude ? "Rude entries" : "Nearly the same names";
        const auto found = [&]() -> auto& { return isRude ? tab.rudeEntries() : tab.sameThings(); };
        const bool isCounted = tab.view().branches().size() <= mostNodesSearchedUnasked;
        if (linkRow(ui, title, title, isCounted ? withCommas(found().size()) : "Search",
                    area.cutTop(touchSize)))
            dialog = cleanUpDialog(tab, title, found());
    }
    return dialog;
}

} // namespace

TreeDialogPtr HealthView::draw(Ui& ui, TreeTab& tab, Rect area) {
    if (page_ == Page::Overview)
        return drawOverview(ui, tab, area);
    const bool mends = page_ == Page::AskedTwice && !nodesListed(tab).empty();
    const Rect foot = mends ? area.cutBottom(touchSize, 6) : Rect{};
    drawList(ui, tab, area);
    return mends ? drawMendButtons(ui, tab, foot) : nullptr;
}

// Mend takes the selected question, or else the first.
TreeDialogPtr HealthView::drawMendButtons(Ui& ui, TreeTab& tab, Rect row) {
    const Deck& deck = tab.view().deck();
    const auto selected = std::ranges::find(nodes_, tab.view().selected());
    const NodeId question = selected == nodes_.end() ? nodes_.front() : *selected;
    const std::string name = editLabel("Mend $1", tab.view().branches().text(question));
    const bool one =
        ui.button("mend", "Mend", row.column(0, 2, 8), {.look = Look::Soft, .name = name});
    const bool all = ui.button("mend all", "Mend all", row.column(1, 2, 8));
    if (!one && !all)
        return nullptr;
    return mendOrRefuse(
        ui, tab, one ? proposeMending(deck, question) : proposeCleanUp(deck, findAskedTwice(deck)));
}

void HealthView::turnTo(Ui& ui, Page page) {
    if (page != Page::Overview && page != Page::Repeated)
        ui.reveal("nodes", 0, 0);
    ui.focus(page == Page::Overview ? WidgetKey("link", static_cast<std::size_t>(page_)) : "back");
    ui.later([this, page] {
        page_ = page;
        nodesRevision_ = 0;
    });
}

TreeDialogPtr HealthView::drawOverview(Ui& ui, TreeTab& tab, Rect area) {
    const Health& health = tab.health();
    const DeckKind& kind = kindOf(tab.view().deck());
    Rect rest = ui.beginScroll("health", "Health", area).inset(4);
    drawFigures(ui, figuresOf(health, kind), rest);
    rest.cutTop(6);
    drawHistogram(ui, health.depths, kind.entriesByDepth, rest);

    std::vector<std::pair<Page, std::size_t>> links;
    if (kind.hasQuestions)
        links = {{Page::Repeated, health.repeatedThings.size()},
                 {Page::AskedTwice, health.askedTwice.size()},
                 {Page::Unmarked, health.withoutQuestionMark.size()}};
    if (faults_)
        links.emplace_back(Page::Strict, faults_->count);
    TreeDialogPtr dialog;
    if (!links.empty()) {
        ui.heading("To work through", rest, 15);
        for (const auto& [page, count] : links)
            if (linkRow(ui, {"link", static_cast<std::size_t>(page)},
                        titles[static_cast<std::size_t>(page)], withCommas(count),
                        rest.cutTop(touchSize)))
                turnTo(ui, page);
        if (kind.hasQuestions)
            dialog = drawCleanUpLinks(ui, tab, rest);
        rest.cutTop(8);
    }
    const bool rebuilding = ui.button("rebuild", "Rebuild a shallower tree",
                                      rest.cutTop(touchSize, 4), {.look = Look::Soft});
    ui.endScroll(rest.y);
    return rebuilding ? rebuildDialog(tab, decks_) : std::move(dialog);
}

const std::vector<NodeId>& HealthView::nodesListed(TreeTab& tab) {
    const std::uint64_t revision = tab.view().deck().shapeRevision();
    if (std::exchange(nodesRevision_, revision) == revision)
        return nodes_;
    nodes_.clear();
    if (page_ == Page::Unmarked)
        nodes_ = tab.health().withoutQuestionMark;
    if (page_ == Page::AskedTwice)
        for (const AskedTwice& twice : tab.health().askedTwice)
            nodes_.push_back(twice.again);
    if (page_ == Page::Places) {
        const std::string key = matchKey(thing_);
        for (const std::vector<NodeId>& places : tab.health().repeatedThings)
            if (matchKey(tab.view().branches().text(places.front())) == key)
                nodes_ = places;
    }
    return nodes_;
}

void HealthView::drawList(Ui& ui, TreeTab& tab, Rect area) {
    const bool repeated = page_ == Page::Repeated;
    const std::vector<NodeId>& nodes = nodesListed(tab);
    const std::size_t count = page_ == Page::Strict ? faults_->count
                              : repeated            ? tab.health().repeatedThings.size()
                                                    : nodes.size();
    const std::string title = page_ == Page::Places
                                  ? "Places of " + shortened(thing_, 40)
                                  : std::string(titles[static_cast<std::size_t>(page_)]);
    Rect head = area.cutTop(touchSize, 2);
    if (ui.button("back", "Back", head.cutLeft(touchSize, 2),
                  {.look = Look::Ghost, .icon = Icon::Left, .iconOnly = true}))
        turnTo(ui, page_ == Page::Places ? Page::Repeated : Page::Overview);
    ui.label(title + " (" + withCommas(count) + ')', head, {ui.colors().ink, 15, Weight::Bold});
    if (count == 0) {
        ui.text("Nothing to mend here.", area.inset(12), {ui.colors().muted, 15});
        return;
    }
    if (page_ == Page::Strict)
        return drawFaults(ui, area);

    const ListView list = repeated
                              ? ui.beginList("things", title, area, count, linkHeight)
                              : ui.beginList("nodes", title, area, count, hitHeight, "listbox");
    for (std::size_t i = list.first; i < list.end; ++i) {
        if (repeated)
            drawRepeatedRow(ui, tab, i, list.row(i));
        else
            hitRow(ui, tab.view(), {"place", i}, nodes[i], list.row(i));
    }
    ui.endList();
}

void HealthView::drawFaults(Ui& ui, Rect area) const {
    Rect flow = ui.beginScroll("faults", "What a marker would fail", area, "list").inset(8, 0);
    std::size_t index = 0;
    const auto drawItem = [&](const std::string& words, Color color) {
        const Rect item = flow.cutTop(ui.paint().text(words, flow, {color, 15}), 12);
        ui.describe(words, item, "listitem", {"fault", index++});
    };
    for (const auto& [line, text] : faults_->listed)
        drawItem(
            filledIn(line == 0 ? "In the file: $2" : "Line $1: $2", {std::to_string(line), text}),
            ui.colors().ink);
    if (const std::size_t more = faults_->count - faults_->listed.size(); more > 0)
        drawItem(filledIn("And $1 more.", {withCommas(more)}), ui.colors().muted);
    ui.endScroll(flow.y);
}

void HealthView::drawRepeatedRow(Ui& ui, TreeTab& tab, std::size_t index, Rect rect) {
    const std::vector<NodeId>& places = tab.health().repeatedThings[index];
    if (linkRow(ui, {"thing", index}, briefText(tab.view().branches(), places.front()),
                counted(places.size(), "place"), rect)) {
        thing_ = tab.view().branches().text(places.front());
        turnTo(ui, Page::Places);
    }
}

} // namespace twenty
