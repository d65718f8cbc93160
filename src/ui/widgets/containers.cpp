// The widgets that hold others. The page's own elements do the scrolling, so dragging, momentum,
// the wheel and the keyboard all behave as they do everywhere else.
#include <cmath>

#include <imgui.h>
#include <imgui_internal.h>

#include "ui/paint/style.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {
namespace {

// Browsers cap an element's height, so a longer list is scrolled in proportion.
constexpr double tallestContent = 8'000'000;
constexpr float scrollbarWidth = 12;
// The arrow keys need elements to move to.
constexpr int rowsBeyondView = 3;
constexpr float discardHeight = touchSize + 44;

// How far the content moves for each pixel that the page scrolls.
double gearing(double contentHeight, float viewHeight) {
    return contentHeight <= tallestContent
               ? 1
               : (contentHeight - viewHeight) / (tallestContent - viewHeight);
}

} // namespace

void Ui::beginGroup(WidgetKey key, std::string_view role, std::string_view name, Rect rect) {
    ImGui::PushOverrideID(mirror_.add(key, role, name, rect).id);
    mirror_.open({rect.x, rect.y});
}

void Ui::endGroup() {
    mirror_.close();
    ImGui::PopID();
}

void Ui::reveal(WidgetKey key, double top, double bottom) {
    toReveal_[key.hash()] = {top, bottom};
    keepDrawing();
}

Ui::Scroll& Ui::openScroll(WidgetKey key, std::string_view name, Rect area, std::string_view role) {
    const WidgetId id = mirror_.add(key, role, name, area).id;
    Scroll& scroll = scrolls_[id];
    scroll.key = key.hash();
    scroll.viewHeight = area.h;
    scroll.contentTop = area.y - static_cast<float>(scroll.offset);
    ImGui::PushOverrideID(id);
    mirror_.open({area.x, scroll.contentTop});
    painter_.pushClip(area);
    openScrolls_.push_back(&scroll);
    return scroll;
}

void Ui::closeScroll() {
    Scroll& scroll = *openScrolls_.back();
    openScrolls_.pop_back();
    painter_.popClip();
    ImGui::PopID();

    const double gear = gearing(scroll.contentHeight, scroll.viewHeight);
    double top = scroll.offset * gear;
    if (const auto wanted = toReveal_.extract(scroll.key))
        top = std::min(wanted.mapped().first,
                       std::max(top, wanted.mapped().second - scroll.viewHeight));
    top = std::clamp(top, 0.0, std::max(0.0, scroll.contentHeight - scroll.viewHeight));
    if (std::abs(top / gear - scroll.offset) >= 1) {
        scroll.offset = top / gear;
        ++scroll.jumps;
        keepDrawing();
    }
    MirrorNode& node = *mirror_.close();
    node.scrolls = true;
    node.contentHeight = std::min(scroll.contentHeight, tallestContent);
    node.scrollTop = scroll.offset;
    node.jumps = scroll.jumps;
}

Rect Ui::contentOf(const Scroll& scroll, Rect area) const {
    const bool hasBar = scroll.contentHeight > area.h + 1 && !viewport_.touch;
    return {area.x, scroll.contentTop, area.w - (hasBar ? scrollbarWidth : 0), 1e6F};
}

Rect Ui::beginScroll(WidgetKey key, std::string_view name, Rect area, std::string_view role) {
    return contentOf(openScroll(key, name, area, role), area);
}

Rect Ui::beginMeasuredScroll(WidgetKey key, std::string_view name, Rect area, float contentHeight) {
    Scroll& scroll = openScroll(key, name, area, "group");
    scroll.contentHeight = std::floor(contentHeight + 0.01F);
    return contentOf(scroll, area);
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

ListView Ui::beginList(WidgetKey key, std::string_view name, Rect area, std::size_t rows,
                       float rowHeight, std::string_view role) {
    Scroll& scroll = openScroll(key, name, area, role);
    scroll.contentHeight = static_cast<double>(rows) * rowHeight;
    const double top = std::clamp(scroll.offset * gearing(scroll.contentHeight, area.h), 0.0,
                                  std::max(0.0, scroll.contentHeight - area.h));
    // ImGui's floats are fine enough to choose the rows of a very long list, but not to place them.
    const float ratio = viewport_.pixelRatio;
    ImGui::GetCurrentWindow()->DC.CursorPos.y = static_cast<float>((area.y - top) * ratio);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows), rowHeight * ratio);
    clipper.Step();
    const std::size_t first = std::max(0, clipper.DisplayStart - rowsBeyondView);
    return {first,
            std::min<std::size_t>(rows, clipper.DisplayEnd + rowsBeyondView),
            {area.x, area.y + static_cast<float>(static_cast<double>(first) * rowHeight - top),
             contentOf(scroll, area).w, rowHeight}};
}

void Ui::endList() {
    closeScroll();
}

// Returns whether the player has agreed.
bool Ui::askToDiscard(Rect area) {
    painter_.fill(area, colors().gold.soft, controlRadius);
    area = area.inset(8);
    const Rect buttons = area.cutBottom(touchSize, 4);
    const std::string_view words = "Discard what you have entered?";
    painter_.label(words, area, {colors().gold.ink, 15, Weight::Bold, Align::Centre});
    describe(words, area, "alert", "discard?");
    const bool keeps = button("go on", "Keep it", buttons.column(0, 2, 8), {.look = Look::Solid});
    const bool discards =
        button("discard", "Discard", buttons.column(1, 2, 8), {.hue = &colors().no});
    if (!keeps && !discards)
        discardAskedIn_ = ImGui::GetFrameCount();
    return discards;
}

DialogView Ui::beginDialog(WidgetKey key, std::string_view title, float bodyWidth, float bodyHeight,
                           bool holdsWork) {
    const bool isAsking = holdsWork && discardAskedIn_ == ImGui::GetFrameCount() - 1;
    bodyHeight += isAsking ? discardHeight + 8 : 0;
    // Above an on-screen keyboard there is no room for a title.
    const bool untitled = viewport_.height < 230;
    const float padding = untitled ? 9 : viewport_.width < 480 || viewport_.height < 480 ? 14 : 22;
    const float bar = touchSize + 8;
    Rect box = screen()
                   .inset(untitled ? 2 : 8)
                   .centred(bodyWidth + 2 * padding + (untitled ? bar : 0),
                            bodyHeight + bar + 2 * padding - 6);
    // Lying over the page's window, this one keeps the pointer from it.
    beginWindow("Dialog", ImGuiWindowFlags_None);
    painter_.fill(screen(), styleColor(ImGuiCol_ModalWindowDimBg));
    card(box);
    mirror_.openPage();
    beginGroup(key, "dialog", title, box);

    box = box.inset(padding, padding - 3);
    Rect top = untitled ? box.cutRight(touchSize, 8).cutTop(touchSize) : box.cutTop(touchSize, 8);
    const bool closes =
        button("close", "Close", top.cutRight(touchSize, 8),
               {.look = Look::Ghost, .icon = Icon::Close, .iconOnly = true, .keys = "Escape"});
    if (!untitled)
        painter_.label(title, top, {colors().ink, 21, Weight::Bold});
    describe(title, top, "h2");
    if (closes && holdsWork && !isAsking) {
        discardAskedIn_ = ImGui::GetFrameCount();
        focus("go on");
    }
    // A second Escape or Back withdraws the question, so that no slip can lose the work.
    const bool asks = isAsking && !closes;
    const bool dismissed = asks ? askToDiscard(box.cutTop(discardHeight, 8)) : closes && !holdsWork;
    return {box, dismissed};
}

void Ui::endDialog() {
    endGroup();
    mirror_.close();
    ImGui::End();
}

} // namespace twenty
