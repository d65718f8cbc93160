// The small pieces in which the Tree tab's lists show a node and the replies that lead to it.
#pragma once

#include <string>
#include <string_view>

#include "app/tree/view_state.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

inline constexpr float hitHeight = 76;

inline const Hue& hueOfReply(const Palette& colors, bool first) {
    return first ? colors.yes : colors.no;
}

/// A node's text, cut to more than any list or box can show, so that setting it stays quick.
std::string briefText(const Branches& branches, NodeId id);

/// "1,204 answers beneath", or "names".
std::string beneathText(const TreeIndex& index, NodeId id);

/// Paints a short word on a rounded patch that fills `rect`.
void paintPill(Painter& paint, std::string_view text, Rect rect, Color ground, Color ink,
               float zoom = 1);

/// Paints as many of the last replies that lead to `id` as fit in one line.
void paintTrail(Ui& ui, const TreeIndex& index, NodeId id, Rect line);

/// The same in words: "yes, no, no".
std::string trailText(const TreeIndex& index, NodeId id);

/// A row, `hitHeight` high, that shows a node with its path and goes there when it is picked.
void hitRow(Ui& ui, ViewState& state, WidgetKey key, NodeId node, Rect rect);

/// A row that leads on to something else, with a count or a note at its right.
bool linkRow(Ui& ui, WidgetKey key, std::string_view text, std::string_view note, Rect rect);

} // namespace twenty
