// The picture of the tree, which pans, zooms and folds by mouse, touch and keyboard.
#pragma once

#include <optional>

#include "app/tree/camera.hpp"
#include "app/tree/view_state.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class PictureView {
public:
    void draw(Ui& ui, ViewState& state, Rect area);

    /// What was last in view. Nothing if the picture has not been shown.
    std::optional<Region> view() const;

private:
    void resize(Rect window);
    void follow(Ui& ui, ViewState& state);
    void glideFrom(Ui& ui, const Camera& from);
    Camera shown(Ui& ui) const;
    void takeKey(Ui& ui, ViewState& state, const std::string& key);
    void takeTap(Ui& ui, ViewState& state, Point offset);
    void changeFolds(Ui& ui, ViewState& state, NodeId id, bool select);
    void drawControls(Ui& ui, ViewState& state, Rect area);

    Camera camera_; // Where it is, or is gliding to.
    Camera glideStart_;
    double glideTime_ = -1;
    std::optional<unsigned> requestsSeen_;
};

} // namespace twenty
