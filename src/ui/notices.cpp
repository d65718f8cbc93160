#include "ui/notices.hpp"

namespace twenty {
namespace {

void drawNotice(Ui& ui, Rect& area, const Notice& notice, Notices& notices) {
    const Palette& colors = ui.colors();
    const bool error = notice.kind == Notice::Kind::Error;
    const Hue& hue = error                               ? colors.no
                     : notice.kind == Notice::Kind::Info ? colors.accent
                                                         : colors.gold;
    const ButtonOptions actionLook{.look = Look::Solid, .hue = &hue, .textSize = 15};
    const float width = std::min(area.w, 1232.F);
    const float actionWidth =
        notice.actionName.empty() ? 0 : ui.buttonWidth(notice.actionName, actionLook);
    const bool stacked = actionWidth > 0 && width - actionWidth < 300;

    const TextStyle style{.color = hue.ink, .size = 15};
    const float textWidth =
        width - 18 - touchSize - 4 - (stacked || actionWidth == 0 ? 0 : actionWidth + 8);
    // Half a line shows that there is more to scroll to.
    const float textHeight = std::min(ui.paint().textHeight(notice.text, textWidth, style),
                                      style.lineHeight() * (area.h < 330 ? 3.5F : 7.5F));
    const float topHeight = std::max(touchSize, textHeight + 10);
    Rect box = area.cutTop(topHeight + 8 + (stacked ? touchSize + 4 : 0), 10);
    box = box.centred(width, box.h);
    ui.paint().fill(box, hue.soft, controlRadius);
    ui.paint().outline(box, mix(hue.soft, hue.solid, 0.4F), controlRadius);

    box = box.inset(4);
    box.cutLeft(10);
    Rect top = box.cutTop(topHeight);
    const Rect close = top.cutRight(touchSize, 4).centred(touchSize, touchSize);
    const Rect words = top.cutLeft(textWidth, 8).centred(textWidth, textHeight);
    Rect flow = ui.beginScroll({"message", notice.id}, "Message", words);
    flow.h = ui.paint().text(notice.text, flow, style);
    ui.describe(notice.text, flow, error ? "alert" : "text");
    ui.endScroll(flow.bottom());
    const Rect action = (stacked ? box : top).cutLeft(actionWidth).centred(actionWidth, touchSize);
    if (actionWidth > 0 && ui.button({"action", notice.id}, notice.actionName, action, actionLook))
        ui.later(notice.action);
    if (ui.button({"dismiss", notice.id}, "Dismiss", close,
                  {.look = Look::Ghost, .hue = &hue, .icon = Icon::Close, .iconOnly = true}))
        ui.later([&notices, number = notice.id] { notices.dismiss(number); });
}

} // namespace

void drawNotices(Ui& ui, Rect& area, Notices& notices) {
    // The game must keep its room, so older notices wait until newer ones are dismissed.
    std::size_t room = area.h < 560 ? 1 : 2;
    const auto drawSome = [&](bool errors) {
        const std::vector<Notice>& all = notices.all();
        for (auto notice = all.rbegin(); notice != all.rend() && room > 0; ++notice) {
            if ((notice->kind == Notice::Kind::Error) != errors)
                continue;
            drawNotice(ui, area, *notice, notices);
            --room;
        }
    };
    drawSome(true);
    // An alert announces itself. The rest need a live region that was there before them.
    ui.beginGroup("notices", "log", "Messages", {area.x, area.y, area.w, 0});
    drawSome(false);
    ui.endGroup();
}

} // namespace twenty
