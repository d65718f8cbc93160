// The widgets that hold others. The page's own elements do the scrolling, so dragging, momentum,
// the wheel and the keyboard all behave as they do everywhere else.
#include <cmath>
#include <utility>

#include "ui/widgets/ui.hpp"

namespace twenty {
namespace {

// Browsers cap an element's height, so a longer list is scrolled in proportion.
constexpr double tallestContent = 8'000'000;
constexpr float scrollbarWidth = 12;
constexpr std::size_t rowsBeyondView = 3;

// How far the content moves for each pixel that the page scrolls.
double gearing(double contentHeight, float viewHeight) {
    return contentHeight <= tallestContent
               ? 1
               : (contentHeight - viewHeight) / (tallestContent - viewHeight);
}

} // namespace

void Ui::beginGroup(std::string_view id, std::string_view role, std::string_view name, Rect rect) {
    mirror_.add(id, role, name, rect);
    mirror_.open();
}

void Ui::endGroup() {
    mirror_.close();
}

void Ui::noteScroll(const std::string& id, double offset) {
    scrolls_[id].offset = offset;
}

void Ui::reveal(std::string_view id, double top, double bottom) {
    scrolls_[std::string(id)].wanted = {top, bottom};
    keepDrawing();
}

Ui::Scroll& Ui::openScroll(std::string_view id, std::string_view name, Rect area,
                           std::string_view role) {
    Scroll& scroll = scrolls_[std::string(id)];
    scroll.viewHeight = area.h;
    mirror_.add(id, role, name, area);
    mirror_.open(scroll.offset);
    painter_.pushClip(area);
    openScrolls_.push_back(&scroll);
    return scroll;
}

void Ui::closeScroll() {
    Scroll& scroll = *openScrolls_.back();
    openScrolls_.pop_back();
    painter_.popClip();
    mirror_.close();

    const double gear = gearing(scroll.contentHeight, scroll.viewHeight);
    double top = scroll.offset * gear;
    if (const auto wanted = std::exchange(scroll.wanted, std::nullopt))
        top = std::min(wanted->first, std::max(top, wanted->second - scroll.viewHeight));
    top = std::clamp(top, 0.0, std::max(0.0, scroll.contentHeight - scroll.viewHeight));
    if (std::abs(top / gear - scroll.offset) >= 1) {
        scroll.offset = top / gear;
        ++scroll.jumps;
        keepDrawing();
    }
    mirror_.setNumber("contentHeight", std::min(scroll.contentHeight, tallestContent));
    mirror_.setNumber("scroll", scroll.offset);
    mirror_.setNumber("jumps", scroll.jumps);
}

Rect Ui::beginScroll(std::string_view id, std::string_view name, Rect area, std::string_view role) {
    Scroll& scroll = openScroll(id, name, area, role);
    scroll.contentTop = area.y - static_cast<float>(scroll.offset);
    const bool hasBar = scroll.contentHeight > area.h + 1 && !viewport_.touch;
    return {area.x, scroll.contentTop, area.w - (hasBar ? scrollbarWidth : 0), 1e6F};
}

void Ui::endScroll(float contentBottom) {
    Scroll& scroll = *openScrolls_.back();
    const auto overflows = [&] { return scroll.contentHeight > scroll.viewHeight + 1; };
    const bool overflowed = overflows();
    scroll.contentHeight = std::floor(contentBottom - scroll.contentTop + 0.01F);
    // The content's width depends on this, so it has to be laid out again.
    if (overflows() != overflowed)
        keepDrawing();
    closeScroll();
}

ListView Ui::beginList(std::string_view id, std::string_view name, Rect area, std::size_t rows,
                       float rowHeight, std::string_view role) {
    Scroll& scroll = openScroll(id, name, area, role);
    scroll.contentHeight = static_cast<double>(rows) * rowHeight;
    const double top = std::clamp(scroll.offset * gearing(scroll.contentHeight, area.h), 0.0,
                                  std::max(0.0, scroll.contentHeight - area.h));
    const auto topRow = static_cast<std::size_t>(top / rowHeight);
    const std::size_t first = topRow - std::min(topRow, rowsBeyondView);
    const auto inView = static_cast<std::size_t>(area.h / rowHeight) + 2;
    const bool hasBar = scroll.contentHeight > area.h + 1 && !viewport_.touch;
    return {first,
            std::min(rows, topRow + inView + rowsBeyondView),
            {area.x, area.y + static_cast<float>(static_cast<double>(first) * rowHeight - top),
             area.w - (hasBar ? scrollbarWidth : 0), rowHeight}};
}

void Ui::endList() {
    closeScroll();
}

DialogView Ui::beginDialog(std::string_view id, std::string_view title, float bodyWidth,
                           float bodyHeight) {
    // Above an on-screen keyboard there is no room for a title.
    const bool untitled = viewport_.height < 230;
    const float padding = untitled ? 9 : viewport_.width < 480 || viewport_.height < 480 ? 14 : 22;
    const float bar = touchSize + 8;
    Rect box = screen()
                   .inset(untitled ? 2 : 8)
                   .centred(bodyWidth + 2 * padding + (untitled ? bar : 0),
                            bodyHeight + bar + 2 * padding - 6);
    painter_.pushClip(screen(), true);
    painter_.fill(screen(), {0x0B0820, 0.55F});
    card(box);
    mirror_.openRoot();
    beginGroup(id, "dialog", title, box);

    box = box.inset(padding, padding - 3);
    Rect top = untitled ? box.cutRight(touchSize, 8).cutTop(touchSize) : box.cutTop(touchSize, 8);
    const bool dismissed =
        button(std::string(id) + "/close", "Close", top.cutRight(touchSize, 8),
               {.look = Look::Ghost, .icon = Icon::Close, .iconOnly = true, .keys = "Escape"});
    if (!untitled)
        painter_.label(title, top, {colors().ink, 21, Weight::Bold});
    describe(title, top, "h2");
    return {box, dismissed};
}

void Ui::endDialog() {
    endGroup();
    mirror_.close();
    painter_.popClip();
}

} // namespace twenty
