// What the deck knows of one thing, each answer open to correction.
#include "app/tree/thing_facts.hpp"
#include "editing/corrections.hpp"
#include "language/phrases.hpp"
#include "ui/tree/dialogs.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

constexpr float buttonsWidth = 192;

// In a narrow list a question has the whole width, with its buttons beneath it.
bool isNarrow(Rect area) {
    return area.w < 400;
}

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
        Rect top = area.cutTop(touchSize, 8);
        const Rect undo = top.cutRight(touchSize, 6);
        const bool typed =
            ui.field("filter", "Find a question", filter_, top, {.placeholder = "Find a question"})
                .changed;
        drawUndo(ui, undo);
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

        // What comes and goes is at the foot, where it moves no row.
        const bool asking = move_.isAsking(index().deck());
        Rect foot = area.cutBottom(asking ? move_.height(ui, area.w) : 20, 6);
        drawList(ui, area);
        ui.describe(hasNews_ ? tab().news() : "", {foot.x, foot.y, 1, 1}, "live", "news");
        if (asking && move_.draw(ui, foot) == Confirmation::Choice::GoAhead)
            apply(ui, move_.proposal());
        else if (!asking && hasNews_)
            ui.paint().label(tab().news(), foot, {ui.colors().accent.ink, 14, Weight::Bold});
    }

    // It reaches only what was done here, since an earlier edit may be about anything.
    void drawUndo(Ui& ui, Rect rect) {
        if (!ui.button("undo", "Undo", rect,
                       {.icon = Icon::Undo,
                        .iconOnly = true,
                        .keys = "Control+Z",
                        .disabled = editsMade_ == 0,
                        .repeatable = true}))
            return;
        --editsMade_;
        ui.later([this] { tab().step(Direction::Undo); });
    }

    void apply(Ui& ui, Proposal proposal) {
        ui.later([this, made = std::move(proposal)] {
            editsMade_ += tab().apply(made) ? 1 : 0;
            hasNews_ = hasNews_ || editsMade_ > 0;
        });
    }

    void applyOrAsk(Ui& ui, Proposal proposal) {
        move_ = {};
        if (proposal.sideEffects.empty())
            apply(ui, std::move(proposal));
        else
            move_.ask(ui, std::move(proposal), index().deck());
    }

    void drawList(Ui& ui, Rect area) {
        if (rows_.empty()) {
            ui.paragraph("There is no such question.", area, {ui.colors().muted, 15});
            return;
        }
        const ListView list =
            ui.beginList("facts", "Facts", area, rows_.size(), isNarrow(area) ? 100 : 68);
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
        const TextStyle style{.color = colors.ink, .size = 15, .maxLines = 2};
        const bool narrow = isNarrow(rect);
        Rect reply = narrow ? rect.cutBottom(touchSize + 12) : rect;
        const Rect buttons = reply.cutRight(buttonsWidth, 6).centred(buttonsWidth, touchSize);
        Rect words = narrow ? rect : reply;
        const float height = ui.paint().textHeight(question, words.w, style);
        words = narrow ? words.cutBottom(height) : words.centred(words.w, height + 17);
        ui.paint().label(question, words.cutTop(height), style);
        ui.label(fact.source(), narrow ? reply : words,
                 {.color = colors.muted, .size = 12, .maxLines = narrow ? 3 : 1});
        drawReplies(ui, fact, buttons);
        ui.endGroup();
    }

    void drawReplies(Ui& ui, const ThingFact& fact, Rect buttons) {
        const auto nameOf = [&](std::string_view reply) {
            return filledIn("$1 for $2", {reply, shortened(thing_, 40)});
        };
        for (const bool yes : {true, false}) {
            const bool held = fact.answer() == yes;
            const std::string label = yes ? "Yes" : "No";
            if (ui.button(label, label, buttons.cutLeft(48, 4),
                          {.look = held ? Look::Solid : Look::Outline,
                           .hue = held ? &hueOfReply(ui.colors(), yes) : nullptr,
                           .name = nameOf(label),
                           .textSize = 14,
                           .pressed = held}))
                applyOrAsk(ui, proposeCorrection(index(), thing_, fact.question, yes, node()));
        }
        // What the thing's place says can't be forgotten, only corrected.
        if (ui.button("unknown", "Not known", buttons,
                      {.look = fact.isKnown() ? Look::Outline : Look::Soft,
                       .name = nameOf("Not known"),
                       .textSize = 14,
                       .disabled = fact.isKnown() && fact.said == Votes{},
                       .pressed = !fact.isKnown()}))
            applyOrAsk(ui, proposeNotKnowing(index().deck(), thing_, fact.question));
    }

    std::string thing_;
    std::string filter_;
    std::vector<ThingFact> rows_;
    std::uint64_t revision_ = 0;
    Confirmation move_;
    int editsMade_ = 0;
    bool hasNews_ = false;
};

} // namespace

TreeDialogPtr factsDialog(TreeTab& tab) {
    return std::make_unique<FactsDialog>(tab);
}

} // namespace twenty
