#include "ui/tree/dialogs.hpp"

#include <cmath>
#include <utility>

namespace twenty {
namespace {

constexpr float bodyWidth = 460;
constexpr float listHeight = 560;

// A scrolling area would cut off the focus ring of whatever touched its edge.
constexpr float ringRoom = 4;

} // namespace

void TreeDialog::draw(Ui& ui) {
    DialogView view = ui.beginDialog("tree", title_, bodyWidth,
                                     scrollsItself() ? listHeight : bodyHeight_, holdsWork());
    if (view.dismissed)
        close();
    if (scrollsItself()) {
        drawBody(ui, view.body);
    } else {
        if (std::exchange(fresh_, false))
            ui.reveal("body", 0, 0);
        const Rect whole = ui.beginScroll("body", title_, view.body.inset(-ringRoom, 0));
        Rect area = whole.inset(ringRoom);
        if (confirmation_.isAsking(index().deck()))
            drawConfirmation(ui, area);
        else
            drawBody(ui, area);
        ui.endScroll(area.y);
        const float height = std::ceil(area.y - whole.y - 0.01F);
        if (std::exchange(bodyHeight_, height) != height)
            ui.keepDrawing();
    }
    ui.endDialog();
}

void TreeDialog::submit(Ui& ui, Proposal proposal, const std::vector<std::string>& shown) {
    refusal_ = proposal.refusal;
    if (!refusal_.empty())
        return;
    if (proposal.sideEffects.empty() || proposal.sideEffects == shown)
        return closeAndApply(ui, std::move(proposal));
    confirmation_.ask(ui, std::move(proposal), index().deck());
    fresh_ = true;
}

void TreeDialog::drawConfirmation(Ui& ui, Rect& area) {
    if (confirmation_.draw(ui, area) == Confirmation::Choice::GoAhead)
        closeAndApply(ui, confirmation_.proposal());
}

void TreeDialog::closeAndApply(Ui& ui, Proposal proposal) {
    close();
    ui.later([tab = tab_, made = std::move(proposal)] { tab->apply(made); });
}

void TreeDialog::drawRefusal(Ui& ui, Rect& area) {
    if (refusal_.empty())
        return;
    const float height = ui.paint().text(refusal_, area, {ui.colors().no.ink, 15, Weight::Bold});
    ui.describe(refusal_, area.cutTop(height, 10), "alert", "refusal");
}

bool TreeDialog::action(Ui& ui, Rect& area, std::string_view label, const ButtonOptions& options) {
    return ui.button(label, label, area.cutTop(touchSize + 4, 8), options);
}

bool TreeDialog::labelledField(Ui& ui, Rect& area, std::string_view label, std::string& value,
                               bool autofocus) {
    area.cutTop(ui.paint().text(label, area, {ui.colors().muted, 14, Weight::Bold}), 4);
    const auto [changed, submitted] =
        ui.field(label, label, value, area.cutTop(touchSize + 4, 12), {.autofocus = autofocus});
    wasTypedIn_ |= changed;
    return submitted;
}

} // namespace twenty
