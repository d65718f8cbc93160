// The widgets that a player operates. Each is an ImGui item: an id, a rectangle, a behaviour, and
// then drawing.
#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

#include "ui/paint/style.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {
namespace {

constexpr float iconSize = 22;
constexpr float iconGap = 7;

struct Pointing {
    bool hovered = false;
    bool held = false;
};

// ImGui's own verdict of "pressed" is dropped. The item's element fires it, as it does for a key or
// a screen reader, so nothing fires twice.
Pointing pointingAtItem() {
    Pointing pointing;
    ImGui::ButtonBehavior(GImGui->LastItemData.Rect, ImGui::GetItemID(), &pointing.hovered,
                          &pointing.held, ImGuiButtonFlags_NoNavFocus);
    pointing.held &= pointing.hovered;
    return pointing;
}

struct ButtonColors {
    Color face;
    Color edge;
    Color ink;
};

ButtonColors colorsOf(const ButtonOptions& options, const Palette& colors, Pointing pointing) {
    const float tint = pointing.held ? 1 : pointing.hovered ? 0.5F : 0;
    const Hue& hue = options.hue != nullptr ? *options.hue : colors.accent;
    const Color plainInk = options.hue != nullptr ? hue.ink : colors.ink;
    switch (options.look) {
    case Look::Solid: {
        // Moving away from the label's colour keeps its contrast.
        const Color away = hue.on.rgb == 0xFFFFFF ? Color{0} : Color{0xFFFFFF};
        return {mix(hue.solid, away, tint * 0.16F), mix(hue.solid, {0}, 0.3F), hue.on};
    }
    case Look::Soft:
        return {mix(hue.soft, hue.solid, tint * 0.14F), mix(hue.soft, hue.solid, 0.3F), hue.ink};
    case Look::Outline:
        return {mix(colors.card, hue.soft, std::min(1.F, tint * 1.5F)), colors.line, plainInk};
    case Look::Ghost:
        break;
    }
    return {colors.ink.faded(tint * 0.13F), colors.line.faded(0), plainInk};
}

TextStyle labelStyle(const ButtonOptions& options, Color ink = {}) {
    return {ink, options.textSize, Weight::Bold, Align::Centre, 2};
}

float iconSizeBeside(const ButtonOptions& options) {
    return std::max(iconSize, options.textSize * 1.37F);
}

void drawButtonFace(Painter& paint, std::string_view label, Rect face, const ButtonOptions& options,
                    Color ink) {
    if (options.iconOnly) {
        drawIcon(paint, options.icon, face.centre(), ink, iconSize);
        return;
    }
    TextStyle style = labelStyle(options, ink);
    style.maxLines = face.h < 2 * style.lineHeight() || options.icon != Icon::None ? 1 : 2;
    Rect content = face.inset(6, 0);
    if (options.icon != Icon::None) {
        const float size = iconSizeBeside(options);
        const float width = paint.textWidth(label, style) + size + iconGap;
        content = content.centred(width, content.h);
        drawIcon(paint, options.icon, content.cutLeft(size, iconGap).centre(), ink, size - 2);
    }
    paint.label(label, content, style);
}

void drawKeyHint(Painter& paint, std::string_view key, Rect face, float labelWidth, Color ink) {
    const TextStyle style{ink, 12, Weight::Bold, Align::Centre};
    const float width = std::max(20.F, paint.textWidth(key, style) + 10);
    if (face.w < labelWidth + 2 * (width + 12))
        return;
    const Rect cap = face.inset(9, 0).cutRight(width).centred(width, 20);
    paint.outline(cap, ink.faded(0.45F), 6, 1);
    paint.label(key, cap, style);
}

} // namespace

MirrorNode& Ui::addItem(WidgetKey key, std::string_view role, std::string_view name, Rect rect,
                        bool disabled) {
    MirrorNode& node = mirror_.add(key, role, name, rect);
    const ImVec4 corners{rect.x, rect.y, rect.right(), rect.bottom()};
    ImGui::ItemAdd(ImRect(corners * viewport_.pixelRatio), node.id, nullptr,
                   ImGuiItemFlags_NoNav | (disabled ? ImGuiItemFlags_Disabled : 0));
    if (disabled)
        mirror_.setFlag("aria-disabled", true);
    return node;
}

bool Ui::itemFired(UiEvent::Kind kind) const {
    return event_.kind == kind && event_.id == ImGui::GetItemID() &&
           (ImGui::GetItemFlags() & ImGuiItemFlags_Disabled) == 0;
}

bool Ui::button(WidgetKey key, std::string_view label, Rect rect, const ButtonOptions& options) {
    MirrorNode& node =
        addItem(key, "button", options.name.empty() ? label : options.name, rect, options.disabled);
    node.repeatable = options.repeatable;
    node.home = options.home;
    if (!options.keys.empty())
        mirror_.set("aria-keyshortcuts", options.keys);
    if (options.iconOnly)
        mirror_.set("title", label);
    if (options.pressed)
        mirror_.setFlag("aria-pressed", *options.pressed);

    const Pointing pointing = pointingAtItem();
    if (painter_.shows(rect)) {
        auto [faceColor, edge, ink] = colorsOf(options, colors(), pointing);
        if (options.disabled) {
            ink = mix(colors().muted, colors().card, 0.4F);
            faceColor = colors().sunken.faded(faceColor.alpha);
            edge = colors().line.faded(edge.alpha);
        }
        const float lip = options.look == Look::Ghost ? 0 : rect.h > 56 ? 5 : 3;
        const float radius = rect.h > 56 ? controlRadius + 4 : controlRadius;
        const Rect face{rect.x, rect.y + (pointing.held ? lip : 0), rect.w, rect.h - lip};
        painter_.fill(face.moved(0, rect.y + lip - face.y), edge, radius);
        painter_.fill(face, faceColor, radius);
        if (options.look == Look::Outline || viewport_.forced.active)
            painter_.outline(face, viewport_.forced.active ? ink : edge, radius);
        drawButtonFace(painter_, label, face, options, ink);
        if (!options.keyHint.empty() && !viewport_.touch)
            drawKeyHint(painter_, options.keyHint, face, buttonWidth(label, options) - 32, ink);
    }
    return itemFired(UiEvent::Kind::Activate);
}

float Ui::buttonWidth(std::string_view label, const ButtonOptions& options) {
    if (options.iconOnly)
        return touchSize;
    const float icon = options.icon == Icon::None ? 0 : iconSizeBeside(options) + iconGap;
    return std::max(touchSize, painter_.textWidth(label, labelStyle(options)) + icon + 32);
}

bool Ui::segmented(WidgetKey key, std::string_view name, std::span<const std::string_view> labels,
                   std::size_t& chosen, Rect rect, bool tabs) {
    const int count = static_cast<int>(labels.size());
    const std::size_t before = chosen;
    const Rect first = rect.column(0, count, 0);
    const Rect thumb = first.moved(first.w * ease(key, chosen), 0).inset(4);
    painter_.fill(rect, styleColor(ImGuiCol_Tab), rect.h / 2);
    painter_.fill(thumb, styleColor(tabs ? ImGuiCol_TabSelected : ImGuiCol_FrameBg), thumb.h / 2);
    if (!tabs)
        painter_.outline(thumb, colors().accent.ink, thumb.h / 2);

    beginGroup(key, tabs ? "tablist" : "radiogroup", name, rect);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Rect cell = rect.column(static_cast<int>(index), count, 0);
        addItem(labels[index], tabs ? "tab" : "radio", labels[index], cell);
        mirror_.setFlag(tabs ? "aria-selected" : "aria-checked", index == before);
        const Color lit = tabs ? colors().accent.on : colors().accent.ink;
        const Color unlit = pointingAtItem().hovered ? colors().ink : colors().muted;
        painter_.label(
            labels[index], cell.inset(4, 0),
            {thumb.contains(cell.centre()) ? lit : unlit, 15, Weight::Bold, Align::Centre});
        if (itemFired(UiEvent::Kind::Activate))
            chosen = index;
    }
    endGroup();
    return chosen != before;
}

RowResult Ui::row(WidgetKey key, std::string_view name, Rect rect, const RowOptions& options) {
    addItem(key, options.role, name, rect);
    const bool ticks = options.role == "checkbox";
    if (options.role != "button")
        mirror_.setFlag(ticks ? "aria-checked" : "aria-selected", options.selected);
    else if (options.selected || options.current)
        mirror_.setFlag("aria-current", true);
    if (!options.description.empty())
        mirror_.set("aria-description", options.description);
    if (options.expanded)
        mirror_.setFlag("aria-expanded", *options.expanded);
    if (options.level > 0)
        mirror_.set("aria-level", std::to_string(options.level));
    const auto [hovered, held] = pointingAtItem();
    if (options.selected && !ticks)
        painter_.fill(rect, styleColor(ImGuiCol_Header), options.radius);
    if (options.selected && viewport_.forced.active)
        painter_.outline(rect, colors().accent.solid, options.radius, 2);
    if (hovered)
        painter_.fill(rect, styleColor(held ? ImGuiCol_HeaderActive : ImGuiCol_HeaderHovered),
                      options.radius);
    return {itemFired(UiEvent::Kind::Activate), itemFired(UiEvent::Kind::Key) ? event_.text : ""};
}

FieldResult Ui::field(WidgetKey key, std::string_view name, std::string& value, Rect rect,
                      const FieldOptions& options) {
    const char* role = options.search ? "searchbox" : options.multiline ? "textarea" : "textbox";
    MirrorNode& node = addItem(key, role, name, rect);
    FieldResult result{.submitted = itemFired(UiEvent::Kind::Submit)};
    if (result.submitted || itemFired(UiEvent::Kind::Input)) {
        result.changed = value != event_.text;
        value = event_.text;
    }
    node.value = value;
    node.autofocus = options.autofocus;
    mirror_.set("placeholder", options.placeholder);

    painter_.fill(rect, styleColor(ImGuiCol_FrameBg), controlRadius);
    painter_.outline(rect, mix(colors().muted, colors().card, 0.2F), controlRadius);
    if (options.search)
        drawIcon(painter_, Icon::Search, {rect.x + 23, rect.centre().y}, colors().muted, 20);
    return result;
}

Gesture Ui::surface(WidgetKey key, std::string_view name, Rect rect) {
    const bool dragged = addItem(key, "surface", name, rect).id == dragged_;
    Gesture gesture = dragged ? std::exchange(drag_, {}) : Gesture{};
    if (itemFired(UiEvent::Kind::Tap))
        gesture.tap = event_.point;
    if (itemFired(UiEvent::Kind::Key))
        gesture.key = event_.text;
    return gesture;
}

} // namespace twenty
