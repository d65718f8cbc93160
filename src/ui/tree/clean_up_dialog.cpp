// One of Health's lists with a tick for each entry, all mended in one edit.
#include <algorithm>
#include <utility>

#include "ui/checklist_view.hpp"
#include "ui/tree/dialogs.hpp"

namespace twenty {
namespace {

class CleanUpDialog : public TreeDialog {
public:
    CleanUpDialog(TreeTab& tab, const std::string& title, std::vector<Blemish> blemishes)
        : TreeDialog(tab, title), blemishes_(std::move(blemishes)) {
        for (const Blemish& blemish : blemishes_)
            list_.push_back(blemish.entry());
        asOffered_ = list_;
    }

private:
    bool scrollsItself() const override { return true; }

    bool holdsWork() const override {
        return !std::ranges::equal(list_, asOffered_, [](const auto& now, const auto& before) {
            return now.isTicked == before.isTicked && now.text == before.text;
        });
    }

    void drawBody(Ui& ui, Rect& area) override {
        const TextStyle hint{ui.colors().muted, 14};
        if (list_.empty())
            return ui.paragraph("Nothing to mend here.", area, hint);
        const bool unites = blemishes_[0].kind == Blemish::Kind::SameThing;
        if (area.h > 300)
            ui.paragraph(unites ? "The last name of each entry stays, with the facts of them all."
                                : "The things beneath a removed question are kept.",
                         area, hint);
        drawRefusal(ui, area);
        const auto keepOther = [this](std::size_t entry) {
            blemishes_[entry].keepNextName();
            list_[entry].text = blemishes_[entry].entry().text;
        };
        if (drawChecklist(ui, "Entries", list_, area, unites ? "Unite" : "Remove", keepOther))
            submit(ui, proposeCleanUp(index().deck(), tickedAmong(blemishes_, list_)));
    }

    std::vector<Blemish> blemishes_;
    Checklist list_;
    Checklist asOffered_;
};

// Shown only if the mending is refused.
class MendDialog : public TreeDialog {
public:
    MendDialog(Ui& ui, TreeTab& tab, Proposal proposal) : TreeDialog(tab, "Mend") {
        submit(ui, std::move(proposal));
    }

private:
    void drawBody(Ui& ui, Rect& area) override { drawRefusal(ui, area); }
};

} // namespace

TreeDialogPtr cleanUpDialog(TreeTab& tab, const std::string& title,
                            std::vector<Blemish> blemishes) {
    return std::make_unique<CleanUpDialog>(tab, title, std::move(blemishes));
}

TreeDialogPtr mendOrRefuse(Ui& ui, TreeTab& tab, Proposal proposal) {
    TreeDialogPtr dialog = std::make_unique<MendDialog>(ui, tab, std::move(proposal));
    return dialog->isOpen() ? std::move(dialog) : nullptr;
}

} // namespace twenty
