#include "ui/checklist_view.hpp"

#include <algorithm>

#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr float boxSize = 24;
constexpr float optionWidth = 88;

void drawEntry(Ui& ui, std::size_t index, ChecklistEntry& entry, Rect rect, int lines) {
    const Palette& colors = ui.colors();
    const std::string detail = shortened(entry.detail, 400);
    if (ui.row({"entry", index}, entry.text, rect.inset(2),
               {.role = "checkbox", .selected = entry.isTicked, .description = detail}))
        entry.isTicked = !entry.isTicked;
    ui.paint().fill(Rect(rect).cutBottom(1), colors.line);
    rect = rect.inset(10, 0);
    paintTickBox(ui, entry.isTicked, rect);
    const TextStyle style{.color = colors.ink, .size = 15, .maxLines = lines};
    const float height = ui.paint().textHeight(entry.text, rect.w, style);
    rect = rect.centred(rect.w, height + 17);
    ui.paint().label(entry.text, rect.cutTop(height), style);
    ui.paint().label(detail, rect, {entry.isSuspect ? colors.no.ink : colors.muted, 12});
}

} // namespace

void paintTickBox(Ui& ui, bool isTicked, Rect& row) {
    const Palette& colors = ui.colors();
    const Rect box = row.cutLeft(boxSize, 12).centred(boxSize, boxSize);
    if (isTicked) {
        ui.paint().fill(box, colors.accent.solid, 7);
        drawIcon(ui.paint(), Icon::Check, box.centre(), colors.accent.on, 18);
    } else {
        ui.paint().outline(box, colors.muted, 7, 2);
    }
}

bool drawChecklist(Ui& ui, std::string_view name, Checklist& list, Rect area,
                   std::string_view action, const std::function<void(std::size_t)>& onOption) {
    Rect foot = area.cutBottom(touchSize + 4, 8);
    const int lines = area.w < 340 ? 3 : 2;
    const ListView view = ui.beginList(name, name, area, list.size(), 26.F + 20.F * lines);
    for (std::size_t i = view.first; i < view.end; ++i) {
        Rect row = view.row(i);
        const Rect side = list[i].option.empty() ? Rect{} : row.cutRight(optionWidth, 2);
        drawEntry(ui, i, list[i], row, lines);
        if (!list[i].option.empty() &&
            ui.button({"option", i}, list[i].option, side.centred(side.w, touchSize),
                      {.look = Look::Soft, .textSize = 13}))
            onOption(i);
    }
    ui.endList();

    const auto ticked =
        static_cast<std::size_t>(std::ranges::count(list, true, &ChecklistEntry::isTicked));
    const bool ticksAll = ticked == 0;
    if (ui.button("all", ticksAll ? "Tick all" : "Untick all", foot.cutLeft(108, 8),
                  {.textSize = 15}))
        for (ChecklistEntry& entry : list)
            entry.isTicked = ticksAll;
    return ui.button("do", filledIn("$1 ($2)", {action, withCommas(ticked)}), foot,
                     {.look = Look::Solid, .disabled = ticked == 0});
}

} // namespace twenty
