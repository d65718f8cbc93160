// The tree as an indented list, for small screens, keyboards and screen readers.
#pragma once

#include <optional>

#include "app/tree/view_state.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class OutlineView {
public:
    void draw(Ui& ui, ViewState& state, Rect area);

    /// Call when something else has had its place, so that it finds the selection again.
    void hide() { requestsSeen_.reset(); }

private:
    std::optional<unsigned> requestsSeen_;
    bool tapped_ = false; // The next request is for the row that was tapped.
};

} // namespace twenty
