// The Tree tab's dialogs. Those about a node act on the one that was selected when they were made.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/decks/deck_list.hpp"
#include "app/decks/exporter.hpp"
#include "app/tree/tree_tab.hpp"
#include "ui/tree/confirmation.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class TreeDialog {
public:
    /// `tab` must outlive the dialog.
    TreeDialog(TreeTab& tab, std::string title) : tab_(&tab), title_(std::move(title)) {}
    virtual ~TreeDialog() = default;

    /// Call it last in a pass, while it `isOpen`.
    void draw(Ui& ui);
    bool isOpen() const { return open_ && stillApplies(); }

protected:
    /// Draws what scrolls, cutting it off the top of `area`.
    virtual void drawBody(Ui& ui, Rect& area) = 0;

    /// A dialog that does its own scrolling is given all the height there is.
    virtual bool scrollsItself() const { return false; }

    /// False once a change from elsewhere has taken away what the dialog is about.
    virtual bool stillApplies() const { return true; }

    /// Whether closing would lose something that the player has entered.
    virtual bool holdsWork() const { return wasTypedIn_; }

    TreeTab& tab() const { return *tab_; }
    const TreeIndex& index() const { return tab_->view().index(); }
    void close() { open_ = false; }

    /// Closes and applies the proposal, or stays open and keeps its refusal for `drawRefusal`. One
    /// with side effects is first put to the player in place of the body, unless the body has
    /// `shown` just those.
    void submit(Ui& ui, Proposal proposal, const std::vector<std::string>& shown = {});
    void drawRefusal(Ui& ui, Rect& area);

    /// Each cuts a widget off the top of `area`. A field gives true on Enter.
    static bool action(Ui& ui, Rect& area, std::string_view label, const ButtonOptions& options);
    bool labelledField(Ui& ui, Rect& area, std::string_view label, std::string& value,
                       bool autofocus);

private:
    void drawConfirmation(Ui& ui, Rect& area);
    void closeAndApply(Ui& ui, Proposal proposal);

    TreeTab* tab_;
    std::string title_;
    std::string refusal_;
    Confirmation confirmation_;
    float bodyHeight_ = 200;
    bool open_ = true;
    bool fresh_ = true;
    bool wasTypedIn_ = false;
};

using TreeDialogPtr = std::unique_ptr<TreeDialog>;

/// Each needs a selected node; `factsDialog` needs a thing.
TreeDialogPtr rewordDialog(TreeTab& tab);
TreeDialogPtr removeDialog(TreeTab& tab);
TreeDialogPtr addThingDialog(TreeTab& tab);
TreeDialogPtr factsDialog(TreeTab& tab);
TreeDialogPtr pathDialog(TreeTab& tab);

/// Needs a selected question. A swap with no side effects is made at once, and gives null.
TreeDialogPtr swapOrAsk(Ui& ui, TreeTab& tab);

TreeDialogPtr addNameDialog(TreeTab& tab);
TreeDialogPtr looseQuestionDialog(TreeTab& tab, const std::string& question);
TreeDialogPtr rebuildDialog(TreeTab& tab, DeckList& decks);
TreeDialogPtr cleanUpDialog(TreeTab& tab, const std::string& title, std::vector<Blemish> blemishes);

/// Applies a proposal that has no side effects and gives null, or gives a dialog with its refusal.
TreeDialogPtr mendOrRefuse(Ui& ui, TreeTab& tab, Proposal proposal);

/// Ways to get about, and files to save. `view` is what the picture shows, if it has been shown.
TreeDialogPtr moreDialog(TreeTab& tab, Exporter& exporter, std::optional<Region> view);

} // namespace twenty
