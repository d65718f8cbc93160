// The dialogs that reword, remove, swap and add.
#include <array>
#include <utility>

#include "knowledge/suggestions.hpp"
#include "language/phrases.hpp"
#include "ui/tree/dialogs.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

constexpr std::size_t longestQuote = 80;

void hintAtQuestionMark(Ui& ui, Rect& area, const std::string& question) {
    if (!trimmed(question).empty() && !endsWithQuestionMark(question))
        ui.paragraph("Questions usually end with a question mark.", area,
                     {ui.colors().gold.ink, 14}, 10);
}

class NodeDialog : public TreeDialog {
public:
    NodeDialog(TreeTab& tab, std::string title)
        : TreeDialog(tab, std::move(title)), node(tab.view().selected()),
          text(tab.view().branches().text(node)), places(tab.view().index().placesOf(node).size()) {
    }

protected:
    bool stillApplies() const override {
        return index().holds(node) && index().branches().text(node) == text;
    }

    NodeId node;
    std::string text;
    std::size_t places;
};

class RewordDialog : public NodeDialog {
public:
    explicit RewordDialog(TreeTab& tab) : NodeDialog(tab, "Reword"), typed_(text) {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        const bool entered = labelledField(ui, area, "New wording", typed_, true);
        if (index().branches().isQuestion(node))
            hintAtQuestionMark(ui, area, typed_);
        drawRefusal(ui, area);
        if (action(ui, area, places > 1 ? "Save here only" : "Save", {.look = Look::Solid}) ||
            entered)
            submit(ui, proposeRewording(index(), node, typed_, Reach::Here));
        if (places > 1 && action(ui, area, "Save in all " + counted(places, "place"), {}))
            submit(ui, proposeRewording(index(), node, typed_, Reach::Everywhere));
    }

    std::string typed_;
};

class RemoveDialog : public NodeDialog {
public:
    explicit RemoveDialog(TreeTab& tab) : NodeDialog(tab, "Remove") {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        const Branches& branches = index().branches();
        const Palette& colors = ui.colors();
        const bool asks = branches.isQuestion(node);
        ui.paragraph("Remove " + inQuotes(text, longestQuote) +
                         (asks ? " and the " + beneathText(index(), node) + " it?" : "?"),
                     area, {colors.ink, 17, Weight::Bold});
        if (std::exchange(revision_, index().deck().revision()) != index().deck().revision())
            here_ = proposeRemoval(index(), node, Reach::Here);
        if (!here_.sideEffects.empty())
            ui.paragraph(sideEffectsText(here_), area, {colors.muted, 15});
        ui.paragraph("You can undo this.", area, {colors.muted, 15}, 16);
        drawRefusal(ui, area);

        const bool several = places > 1 && !asks;
        if (action(ui, area, several ? "Remove here only" : "Remove it",
                   {.look = Look::Solid, .hue = &colors.no}))
            submit(ui, here_, here_.sideEffects);
        if (several &&
            action(ui, area, "Remove from all " + counted(places, "place"), {.hue = &colors.no}))
            submit(ui, proposeRemoval(index(), node, Reach::Everywhere));
    }

    Proposal here_;
    std::uint64_t revision_ = 0;
};

class SwapDialog : public TreeDialog {
public:
    SwapDialog(TreeTab& tab, Proposal swap)
        : TreeDialog(tab, "Swap yes and no"), swap_(std::move(swap)),
          revision_(tab.view().deck().revision()) {}

private:
    bool stillApplies() const override { return revision_ == index().deck().revision(); }

    void drawBody(Ui& ui, Rect& area) override {
        ui.paragraph(sideEffectsText(swap_), area, {ui.colors().ink, 17, Weight::Bold});
        ui.paragraph("You can undo this.", area, {ui.colors().muted, 15}, 16);
        if (action(ui, area, "Swap them", {.look = Look::Solid}))
            submit(ui, swap_, swap_.sideEffects);
    }

    Proposal swap_;
    std::uint64_t revision_;
};

class AddThingDialog : public NodeDialog {
public:
    explicit AddThingDialog(TreeTab& tab) : NodeDialog(tab, "Add a thing") {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        const Branches& branches = index().branches();
        const Palette& colors = ui.colors();
        ui.paragraph("A new question will tell it from " +
                         std::string(branches.isQuestion(node) ? "everything under " : "") +
                         inQuotes(text, longestQuote) + '.',
                     area, {colors.muted, 15}, 10);
        if (labelledField(ui, area, "New thing", thing_, true))
            ui.focus("New question");
        if (isHeld())
            ui.paragraph("The tree already holds that. It can stand in both places.", area,
                         {colors.gold.ink, 14}, 10);
        const bool entered = labelledField(ui, area, "New question", question_, false);
        hintAtQuestionMark(ui, area, question_);

        static constexpr std::array<std::string_view, 2> sides{"Yes for it", "No for it"};
        ui.segmented("side", "The answer for the new thing", sides, side_,
                     area.cutTop(touchSize, 14));
        drawRefusal(ui, area);
        if (action(ui, area, "Add it", {.look = Look::Solid}) || entered)
            submit(ui, proposeThing(index(), node, thing_, question_, side_ == 0));
    }

    bool isHeld() {
        if (std::exchange(checked_, thing_) != thing_)
            held_ = partingFrom(index().deck().tree(), index().pathTo(node), thing_).has_value();
        return held_;
    }

    std::string thing_;
    std::string question_;
    std::size_t side_ = 0;
    std::string checked_;
    bool held_ = false;
};

class AddNameDialog : public TreeDialog {
public:
    explicit AddNameDialog(TreeTab& tab) : TreeDialog(tab, "Add a name") {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        const bool entered = labelledField(ui, area, "New name", name_, true);
        drawRefusal(ui, area);
        if (action(ui, area, "Add it", {.look = Look::Solid}) || entered)
            submit(ui, proposeName(index().deck(), name_));
    }

    std::string name_;
};

class LooseQuestionDialog : public TreeDialog {
public:
    LooseQuestionDialog(TreeTab& tab, const std::string& question)
        : TreeDialog(tab, "Reword"), question_(question), typed_(question) {}

private:
    void drawBody(Ui& ui, Rect& area) override {
        ui.paragraph("This question is not in the tree. Only Smart mode asks it.", area,
                     {ui.colors().muted, 15}, 10);
        const bool entered = labelledField(ui, area, "New wording", typed_, true);
        hintAtQuestionMark(ui, area, typed_);
        drawRefusal(ui, area);
        if (action(ui, area, "Save", {.look = Look::Solid}) || entered)
            submit(ui, proposeLooseRewording(index().deck(), question_, typed_));
        if (action(ui, area, "Forget this question", {.hue = &ui.colors().no}))
            submit(ui, proposeForgetting(index().deck(), question_));
    }

    std::string question_;
    std::string typed_;
};

} // namespace

TreeDialogPtr rewordDialog(TreeTab& tab) {
    return std::make_unique<RewordDialog>(tab);
}

TreeDialogPtr removeDialog(TreeTab& tab) {
    return std::make_unique<RemoveDialog>(tab);
}

TreeDialogPtr addThingDialog(TreeTab& tab) {
    return std::make_unique<AddThingDialog>(tab);
}

TreeDialogPtr swapOrAsk(Ui& ui, TreeTab& tab) {
    Proposal swap = proposeSwap(tab.view().index(), tab.view().selected());
    if (!swap.sideEffects.empty())
        return std::make_unique<SwapDialog>(tab, std::move(swap));
    ui.later([&tab, made = std::move(swap)] { tab.apply(made); });
    return nullptr;
}

TreeDialogPtr addNameDialog(TreeTab& tab) {
    return std::make_unique<AddNameDialog>(tab);
}

TreeDialogPtr looseQuestionDialog(TreeTab& tab, const std::string& question) {
    return std::make_unique<LooseQuestionDialog>(tab, question);
}

} // namespace twenty
