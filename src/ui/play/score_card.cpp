#include "ui/play/score_card.hpp"

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float tileHeight = 84;
constexpr float rowHeight = 36;

void drawTile(Ui& ui, Rect tile, std::string_view name, std::size_t number, const Hue& hue) {
    ui.paint().fill(tile, hue.soft, controlRadius);
    ui.describe(filledIn("$1: $2", {name, withCommas(number)}), tile, "text", name);
    tile = tile.inset(2, 8);
    ui.paint().label(name, tile.cutBottom(22), {hue.ink, 14, Weight::Bold, Align::Centre});
    ui.paint().label(withCommas(number), tile,
                     {hue.ink, number < 1000 ? 34.F : 22.F, Weight::Bold, Align::Centre});
}

} // namespace

std::string scoreInWords(Score score) {
    return filledIn("You $1 · Computer $2",
                    {std::to_string(score.player), std::to_string(score.computer)});
}

float ScoreCard::height() const {
    return tileHeight + 52 + rowHeight * std::clamp<float>(taught.size(), 2, 8);
}

void ScoreCard::draw(Ui& ui, Rect area) const {
    const Palette& colors = ui.colors();
    const Rect tiles = area.cutTop(tileHeight, 16);
    drawTile(ui, tiles.column(0, 3, 8), "You", score.player, colors.yes);
    drawTile(ui, tiles.column(1, 3, 8), "Computer", score.computer, colors.accent);
    drawTile(ui, tiles.column(2, 3, 8), "Day streak", streak, colors.gold);
    ui.heading("Things you taught me", area, 18, 3);
    if (taught.empty())
        return ui.paragraph("Nothing in this deck yet. Think of something that I can't guess!",
                            area, {colors.muted, 15});
    const ListView list =
        ui.beginList("taught", "Things you taught me", area, taught.size(), rowHeight, "list");
    for (std::size_t index = list.first; index < list.end; ++index) {
        Rect row = list.row(index);
        ui.describe(taught[index], row, "listitem", {"thing", index});
        ui.paint().label("⭐", row.cutLeft(30), {colors.gold.ink, 16});
        ui.paint().label(taught[index], row, {colors.ink, 17});
    }
    ui.endList();
}

} // namespace twenty
