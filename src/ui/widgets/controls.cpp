// The widgets that a player operates.
#include <utility>

#include "ui/widgets/ui.hpp"

namespace twenty {
namespace {

constexpr float iconSize = 22;
constexpr float iconGap = 7;

struct ButtonColors {
    Color face;
    Color edge;
    Color ink;
};

ButtonColors colorsOf(const ButtonOptions& options, const Palette& colors, float warmth) {
    const Hue& hue = options.hue != nullptr ? *options.hue : colors.accent;
    const Color plainInk = options.hue != nullptr ? hue.ink : colors.ink;
    switch (options.look) {
    case Look::Solid: {
        // Moving away from the label's colour keeps its contrast.
        const Color away = hue.on.rgb == 0xFFFFFF ? Color{0} : Color{0xFFFFFF};
        return {mix(hue.solid, away, warmth * 0.16F), mix(hue.solid, {0}, 0.3F), hue.on};
    }
    case Look::Soft:
        return {mix(hue.soft, hue.solid, warmth * 0.14F), mix(hue.soft, hue.solid, 0.3F), hue.ink};
    case Look::Outline:
        return {mix(colors.card, hue.soft, std::min(1.F, warmth * 1.5F)), colors.line, plainInk};
    case Look::Ghost:
        break;
    }
    return {colors.ink.faded(warmth * 0.13F), colors.line.faded(0), plainInk};
}

TextStyle labelStyle(const ButtonOptions& options, Color ink = {}) {
    return {ink, options.textSize, Weight::Bold, Align::Centre, 2};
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
        const float width = paint.textWidth(label, style) + iconSize + iconGap;
        content = content.centred(width, content.h);
        drawIcon(paint, options.icon, content.cutLeft(iconSize, iconGap).centre(), ink,
                 iconSize - 2);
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

bool Ui::button(std::string_view id, std::string_view label, Rect rect,
                const ButtonOptions& options) {
    const std::string own =
        mirror_.add(id, "button", options.name.empty() ? label : options.name, rect);
    if (!options.keys.empty())
        mirror_.set("aria-keyshortcuts", options.keys);
    if (options.iconOnly)
        mirror_.set("title", label);
    for (const auto& [key, on] : {std::pair{"aria-disabled", options.disabled},
                                  {"repeatable", options.repeatable},
                                  {"home", options.home}})
        if (on)
            mirror_.setFlag(key, true);

    if (painter_.drawing() && rect.overlaps(painter_.clip())) {
        const float warm = options.disabled ? 0 : warmth(own);
        auto [faceColor, edge, ink] = colorsOf(options, colors(), warm);
        if (options.disabled) {
            ink = mix(colors().muted, colors().card, 0.4F);
            faceColor = colors().sunken.faded(faceColor.alpha);
            edge = colors().line.faded(edge.alpha);
        }
        const float lip = options.look == Look::Ghost ? 0 : rect.h > 56 ? 5 : 3;
        const float radius = rect.h > 56 ? controlRadius + 4 : controlRadius;
        const Rect face{rect.x, rect.y + (warm == 1 ? lip : 0), rect.w, rect.h - lip};
        painter_.fill(face.moved(0, rect.y + lip - face.y), edge, radius);
        painter_.fill(face, faceColor, radius);
        if (options.look == Look::Outline)
            painter_.outline(face, edge, radius);
        drawButtonFace(painter_, label, face, options, ink);
        if (!options.keyHint.empty() && !viewport_.touch)
            drawKeyHint(painter_, options.keyHint, face, buttonWidth(label, options) - 32, ink);
    }
    return !options.disabled && fired(own, UiEvent::Kind::Activate);
}

float Ui::buttonWidth(std::string_view label, const ButtonOptions& options) {
    if (options.iconOnly)
        return touchSize;
    const float icon = options.icon == Icon::None ? 0 : iconSize + iconGap;
    return std::max(touchSize, painter_.textWidth(label, labelStyle(options)) + icon + 32);
}

bool Ui::segmented(std::string_view id, std::string_view name,
                   std::span<const std::string_view> labels, std::size_t& chosen, Rect rect,
                   bool tabs) {
    const int count = static_cast<int>(labels.size());
    const std::size_t before = chosen;
    const Rect first = rect.column(0, count, 0);
    const Rect thumb = first.moved(first.w * ease(id, chosen), 0).inset(4);
    painter_.fill(rect, colors().sunken, rect.h / 2);
    painter_.fill(thumb, tabs ? colors().accent.solid : colors().card, thumb.h / 2);
    if (!tabs)
        painter_.outline(thumb, colors().accent.ink, thumb.h / 2);

    beginGroup(id, tabs ? "tablist" : "radiogroup", name, rect);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Rect cell = rect.column(static_cast<int>(index), count, 0);
        const std::string own = mirror_.add(std::string(id) + '/' + std::string(labels[index]),
                                            tabs ? "tab" : "radio", labels[index], cell);
        mirror_.setFlag(tabs ? "aria-selected" : "aria-checked", index == before);
        const Color lit = tabs ? colors().accent.on : colors().accent.ink;
        const Color unlit = warmth(own) > 0 ? colors().ink : colors().muted;
        painter_.label(
            labels[index], cell.inset(4, 0),
            {thumb.contains(cell.centre()) ? lit : unlit, 15, Weight::Bold, Align::Centre});
        if (fired(own, UiEvent::Kind::Activate))
            chosen = index;
    }
    endGroup();
    return chosen != before;
}

RowResult Ui::row(std::string_view id, std::string_view name, Rect rect,
                  const RowOptions& options) {
    const std::string own = mirror_.add(id, options.role, name, rect);
    if (options.role != "button")
        mirror_.setFlag("aria-selected", options.selected);
    else if (options.selected)
        mirror_.setFlag("aria-current", true);
    if (options.expanded)
        mirror_.setFlag("aria-expanded", *options.expanded);
    if (options.level > 0)
        mirror_.set("aria-level", std::to_string(options.level));
    if (options.selected)
        painter_.fill(rect, colors().accent.soft, options.radius);
    painter_.fill(rect, colors().accent.solid.faded(warmth(own) * 0.14F), options.radius);
    return {fired(own, UiEvent::Kind::Activate), fired(own, UiEvent::Kind::Key) ? event_.text : ""};
}

FieldResult Ui::field(std::string_view id, std::string_view name, std::string& value, Rect rect,
                      const FieldOptions& options) {
    const std::string own = mirror_.add(id,
                                        options.search      ? "searchbox"
                                        : options.multiline ? "textarea"
                                                            : "textbox",
                                        name, rect);
    FieldResult result{.submitted = fired(own, UiEvent::Kind::Submit)};
    if (result.submitted || fired(own, UiEvent::Kind::Input)) {
        result.changed = value != event_.text;
        value = event_.text;
    }
    mirror_.set("value", value);
    mirror_.set("placeholder", options.placeholder);
    if (options.autofocus)
        mirror_.setFlag("autofocus", true);

    painter_.fill(rect, colors().card, controlRadius);
    painter_.outline(rect, mix(colors().muted, colors().card, 0.2F), controlRadius);
    if (options.search)
        drawIcon(painter_, Icon::Search, {rect.x + 23, rect.centre().y}, colors().muted, 20);
    return result;
}

Gesture Ui::surface(std::string_view id, std::string_view name, Rect rect) {
    const std::string own = mirror_.add(id, "surface", name, rect);
    Gesture gesture = own == draggedId_ ? std::exchange(drag_, {}) : Gesture{};
    if (fired(own, UiEvent::Kind::Tap))
        gesture.tap = event_.point;
    if (fired(own, UiEvent::Kind::Key))
        gesture.key = event_.text;
    return gesture;
}

} // namespace twenty
