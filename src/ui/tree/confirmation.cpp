#include "ui/tree/confirmation.hpp"

#include <utility>

namespace twenty {
namespace {

constexpr float gap = 8;

TextStyle styleOfWords(const Ui& ui) {
    return {ui.colors().gold.ink, 15, Weight::Bold};
}

} // namespace

void Confirmation::ask(Ui& ui, Proposal proposal, const Deck& deck) {
    proposal_ = std::move(proposal);
    words_ = sideEffectsText(proposal_);
    revision_ = deck.revision();
    // A second Enter must not agree to what hasn't been read.
    ui.focus("cancel");
}

float Confirmation::height(Ui& ui, float width) const {
    return ui.paint().textHeight(words_, width, styleOfWords(ui)) + touchSize + 2 * gap;
}

Confirmation::Choice Confirmation::draw(Ui& ui, Rect& area) {
    Rect box = area.cutTop(height(ui, area.w));
    // The group's name is read out as the focus enters it.
    ui.beginGroup("confirmation", "group", words_, box);
    ui.paragraph(words_, box, styleOfWords(ui), gap);
    const Rect row = box.cutTop(touchSize);
    Choice choice = Choice::None;
    if (ui.button("cancel", "Cancel", row.column(0, 2, gap)))
        choice = Choice::Cancel;
    if (ui.button("go ahead", "Go ahead", row.column(1, 2, gap), {.look = Look::Solid}))
        choice = Choice::GoAhead;
    ui.endGroup();
    if (choice != Choice::None)
        revision_.reset();
    return choice;
}

std::string sideEffectsText(const Proposal& proposal) {
    std::string text;
    for (const std::string& sentence : proposal.sideEffects)
        text.append(text.empty() ? "" : " ").append(sentence);
    return text;
}

} // namespace twenty
