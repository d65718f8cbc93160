#include "ui/offers.hpp"

#include <algorithm>

#include "ui/changed.hpp"

namespace twenty {
namespace {

constexpr float gap = 8;
constexpr std::size_t mostOffers = 4;
constexpr double searchSecondsPerPass = 0.005;

} // namespace

void Offers::find(Ui& ui, const Deck& deck, Suggestions::Of kind, const std::string& typed) {
    const bool isNew = changed(key_, std::tuple{&deck, deck.revision(), kind});
    if (isNew)
        suggestions_ = std::make_unique<Suggestions>(deck, kind);
    const bool retyped = changed(lookedFor_, typed);
    if (isNew || retyped)
        suggestions_->lookFor(typed, mostOffers);
    if (retyped || ui.paint().drawing()) {
        const double deadline = ui.stage().now() + searchSecondsPerPass;
        while (!suggestions_->isDone() && ui.stage().now() < deadline)
            suggestions_->advance();
    }
    if (suggestions_->isDone())
        offers_ = suggestions_->best();
    else
        ui.keepDrawing();
}

std::optional<std::string> Offers::draw(Ui& ui, Rect area) const {
    if (offers_.empty())
        return std::nullopt;
    const ButtonOptions options{.look = Look::Soft, .textSize = 15};
    std::optional<std::string> chosen;
    ui.beginGroup("offers", "group", "Ones that I already have", area);
    Rect row;
    for (const std::string& offer : offers_) {
        const float width = std::min(ui.buttonWidth(offer, options), area.w);
        if (width > row.w && area.h < touchSize - 1)
            break;
        if (width > row.w)
            row = area.cutTop(touchSize, gap);
        if (ui.button(offer, offer, row.cutLeft(width, gap), options))
            chosen = offer;
    }
    ui.endGroup();
    return chosen;
}

} // namespace twenty
