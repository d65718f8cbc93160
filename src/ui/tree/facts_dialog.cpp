// What the deck knows of one thing, each answer open to correction.
#include "app/tree/thing_facts.hpp"
#include "game/editing/corrections.hpp"
#include "knowledge/phrases.hpp"
#include "ui/tree/dialogs.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

constexpr float rowHeight = 68;

class FactsDialog : public TreeDialog {
public:
    explicit FactsDialog(TreeTab& tab)
        : TreeDialog(tab, "Facts: " + briefText(tab.view().branches(), tab.view().selected())),
          thing_(tab.view().branches().text(tab.view().selected())) {}

private:
    bool scrollsItself() const override { return true; }

    // A correction may move the thing, and the selection moves with it.
    NodeId node() const { return tab().view().selected(); }
    bool stillApplies() const override {
        return node() != noNode && !index().branches().isQuestion(node()) &&
               index().branches().text(node()) == thing_;
    }

    void drawBody(Ui& ui, Rect& area) override {
        const bool typed = ui.field("filter", "Find a question", filter_, area.cutTop(touchSize, 8),
                                    {.placeholder = "Find a question"})
                               .changed;
        // The focus would go to the field, and raise a keyboard over the list.
        if (revision_ == 0 && ui.viewport().touch)
            ui.focus("close");
        if (typed || revision_ == 0) {
            rows_ = factsAbout(index(), node(), filter_);
            ui.reveal("facts", 0, 0);
        } else if (revision_ != index().deck().revision()) {
            updateRows();
        }
        revision_ = index().deck().revision();

        if (rows_.empty()) {
            ui.paragraph("There is no such question.", area, {ui.colors().muted, 15});
            return;
        }
        const ListView list = ui.beginList("facts", "Facts", area, rows_.size(), rowHeight);
        for (std::size_t i = list.first; i < list.end; ++i)
            drawRow(ui, i, list.row(i));
        ui.endList();
    }

    // The rows keep their order, so that none slips away from under a finger.
    void updateRows() {
        TextTable rowOf;
        for (ThingFact& row : rows_) {
            rowOf.add(row.question);
            row = {row.question};
        }
        for (ThingFact& fact : factsAbout(index(), node(), filter_))
            if (const auto row = rowOf.find(fact.question))
                rows_[*row] = std::move(fact);
    }

    void drawRow(Ui& ui, std::size_t row, Rect rect) {
        const ThingFact& fact = rows_[row];
        const Palette& colors = ui.colors();
        const std::string question = shortened(fact.question, 240);
        ui.paint().fill(Rect(rect).cutBottom(1), colors.line);
        ui.beginGroup({"fact", row}, "group", question, rect);
        Rect buttons = rect.cutRight(104, 6).centred(104, touchSize);
        Rect words = rect.inset(0, 4);
        const TextStyle style{.color = colors.ink, .size = 15, .maxLines = 2};
        const float height = ui.paint().textHeight(question, words.w, style);
        words = words.centred(words.w, height + 17);
        ui.paint().label(question, words.cutTop(height), style);
        ui.label(fact.source(), words, {colors.muted, 12});

        for (const bool yes : {true, false}) {
            const bool held = fact.answer() == yes;
            const std::string label = yes ? "Yes" : "No";
            if (ui.button(label, label, buttons.cutLeft(48, 4),
                          {.look = held ? Look::Solid : Look::Outline,
                           .hue = held ? &hueOfReply(colors, yes) : nullptr,
                           .name = label + " for " + shortened(thing_, 40),
                           .textSize = 14,
                           .pressed = held}))
                ui.later([this, asked = fact.question, yes] {
                    tab().apply(proposeCorrection(index(), thing_, asked, yes, node()));
                });
        }
        ui.endGroup();
    }

    std::string thing_;
    std::string filter_;
    std::vector<ThingFact> rows_;
    std::uint64_t revision_ = 0;
};

} // namespace

TreeDialogPtr factsDialog(TreeTab& tab) {
    return std::make_unique<FactsDialog>(tab);
}

} // namespace twenty
