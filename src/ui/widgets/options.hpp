// What can be asked of each widget, and what each gives back.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ui/paint/icons.hpp"
#include "ui/stage.hpp"

namespace twenty {

enum class Look : std::uint8_t {
    Solid,   ///< The main thing to do.
    Soft,    ///< Tinted.
    Outline, ///< An ordinary button.
    Ghost,   ///< Bare until it is pointed at.
};

struct ButtonOptions {
    Look look = Look::Outline;
    const Hue* hue = nullptr; ///< By default the accent for Solid and Soft, and else plain ink.
    Icon icon = Icon::None;
    bool iconOnly = false;      ///< The label is then only its accessible name and tooltip.
    std::string_view name = {}; ///< A fuller accessible name than the label, such as "Rename Pets".
    std::string_view keys = {}; ///< Shortcuts, as in aria-keyshortcuts: "Y 1" or "Control+Z".
    std::string_view keyHint = {}; ///< A key to show on it, where there is a keyboard.
    float textSize = 16;
    bool disabled = false;
    bool repeatable = false;          ///< A double click or a held key fires it again.
    bool home = false;                ///< Takes the focus when whatever had it goes away.
    std::optional<bool> pressed = {}; ///< For a button that stays down: whether it is.
};

struct RowOptions {
    /// "button", or "treeitem" in a "tree", or "option" in a "listbox". The last two are one tab
    /// stop, with the arrow keys moving between them.
    /// A "checkbox" is ticked if it is `selected`.
    std::string_view role = "button";
    bool selected = false;
    std::optional<bool> expanded = {};
    int level = 0; ///< A tree item's, from 1.
    float radius = 12;
    bool current = false;              ///< Read out as the chosen one, but not highlighted.
    std::string_view description = {}; ///< Read out after its name.
};

struct RowResult {
    bool activated = false;
    std::string key = {}; ///< "ArrowLeft" or "ArrowRight", pressed on a tree item.

    explicit operator bool() const { return activated; }
};

struct FieldOptions {
    std::string_view placeholder = {};
    bool search = false;    ///< A searchbox, with its icon.
    bool multiline = false; ///< Enter then starts a new line.
    bool autofocus = false; ///< Takes the focus when it appears.
};

struct FieldResult {
    bool changed = false;
    bool submitted = false; ///< By Enter.
};

/// What a pointer or the keyboard did on a surface since the last pass.
struct Gesture {
    Point pan;        ///< By dragging.
    float zoom = 1;   ///< By the wheel or a pinch,
    Point zoomCentre; ///< about this point on the screen.
    std::optional<Point> tap;
    std::string
        key; ///< An arrow, Home, End, Enter, " ", "+", "=", "-" or "0", as the DOM names it.
};

/// The rows of a long list that are in view, and a few either side.
struct ListView {
    std::size_t first = 0;
    std::size_t end = 0;
    Rect firstRow;

    Rect row(std::size_t index) const { return firstRow.moved(0, (index - first) * firstRow.h); }
};

struct DialogView {
    Rect body;
    bool dismissed = false; ///< By its Close button, Escape, Back or a tap outside.
};

/// Something that the player did to one of the mirror's elements.
struct UiEvent {
    enum class Kind : std::uint8_t { None, Activate, Input, Submit, Key, Tap };

    Kind kind = Kind::None;
    WidgetId id = 0;
    std::string text = {}; ///< A field's value, or a key's name.
    Point point = {};
};

} // namespace twenty
