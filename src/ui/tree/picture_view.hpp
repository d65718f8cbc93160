// The picture of the tree, which pans, zooms and folds by mouse, touch and keyboard.
#pragma once

#include <optional>

#include "app/explore/camera.hpp"
#include "app/explore/workbench.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class PictureView {
public:
    void draw(Ui& ui, Workbench& bench, Rect area);

    /// What was last in view. Nothing if the picture has not been shown.
    std::optional<Region> view() const;

private:
    void resize(Rect window);
    void follow(Ui& ui, Workbench& bench);
    void glideFrom(Ui& ui, const Camera& from);
    Camera shown(Ui& ui) const;
    void takeKey(Ui& ui, Workbench& bench, const std::string& key);
    void takeTap(Ui& ui, Workbench& bench, Point offset);
    void changeFolds(Ui& ui, Workbench& bench, NodeId id, bool select);
    void drawControls(Ui& ui, Workbench& bench, Rect area);

    Camera camera_; // Where it is, or is gliding to.
    Camera glideStart_;
    double glideTime_ = -1;
    std::optional<unsigned> requestsSeen_;
};

} // namespace twenty
