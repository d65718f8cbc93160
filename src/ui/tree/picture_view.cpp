#include "ui/tree/picture_view.hpp"

#include <cmath>

#include "ui/tree/picture_paint.hpp"

namespace twenty {
namespace {

constexpr double zoomStep = 1.4142135623730951;
constexpr double keyStep = 90;
constexpr float glideSeconds = 0.22F;

} // namespace

std::optional<Region> PictureView::view() const {
    return requestsSeen_ ? std::optional(camera_.view()) : std::nullopt;
}

void PictureView::draw(Ui& ui, ViewState& state, Rect area) {
    ui.card(area);
    const Rect window = area.inset(6);
    resize(window);
    follow(ui, state);

    const Gesture gesture = ui.surface(
        "picture", "Picture of the tree. Arrow keys move it, plus and minus zoom, and Enter folds.",
        window);
    if (gesture.pan.x != 0 || gesture.pan.y != 0 || gesture.zoom != 1) {
        const Point about = gesture.zoomCentre - window.centre();
        camera_ = shown(ui);
        glideTime_ = -1;
        camera_.pan(gesture.pan.x, gesture.pan.y);
        camera_.zoomBy(gesture.zoom, about.x, about.y);
    }
    if (gesture.tap)
        takeTap(ui, state, *gesture.tap - window.centre());
    if (!gesture.key.empty())
        takeKey(ui, state, gesture.key);
    camera_.keepNear(state.layout().bounds());

    paintPicture(ui, state, shown(ui), window);
    drawControls(ui, state, area.inset(10));
}

// The top stays put, so that nothing jumps when a panel opens beneath the picture.
void PictureView::resize(Rect window) {
    for (Camera* camera : {&camera_, &glideStart_}) {
        camera->pan(0, (camera->height - window.h) / 2);
        camera->width = window.w;
        camera->height = window.h;
    }
}

void PictureView::follow(Ui& ui, ViewState& state) {
    const ViewState::Request request = state.request();
    if (requestsSeen_ == request.count)
        return;
    const Layout& layout = state.layout();
    const Placed* node = layout.find(request.node);
    const Camera from = shown(ui);
    if (!requestsSeen_ || !node)
        camera_.fit(layout.bounds(), camera_.readableZoom());
    if (node)
        camera_.show(*node, state.isOpen(node->id));
    if (requestsSeen_)
        glideFrom(ui, from);
    requestsSeen_ = request.count;
}

// A long way would be a blur, and would set the type of every node passed.
void PictureView::glideFrom(Ui& ui, const Camera& from) {
    const double distance = std::hypot(camera_.x - from.x, camera_.y - from.y) * camera_.zoom;
    glideStart_ = from;
    glideTime_ = distance < 2 * (camera_.width + camera_.height) ? ui.now() : -1;
}

Camera PictureView::shown(Ui& ui) const {
    const double left = glideTime_ < 0 ? 0 : 1 - ui.progress(glideTime_, glideSeconds);
    Camera camera = camera_;
    for (const auto member : {&Camera::x, &Camera::y, &Camera::zoom})
        camera.*member += (glideStart_.*member - camera_.*member) * left * left * left;
    return camera;
}

void PictureView::takeKey(Ui& ui, ViewState& state, const std::string& key) {
    const Camera from = shown(ui);
    const auto step = [&](const char* forward, const char* back) {
        return key == forward ? keyStep : key == back ? -keyStep : 0;
    };
    camera_.pan(step("ArrowLeft", "ArrowRight"), step("ArrowUp", "ArrowDown"));
    const Region& bounds = state.layout().bounds();
    const NodeId selected = state.selected();
    if (key == "+" || key == "=")
        camera_.zoomBy(zoomStep);
    else if (key == "-")
        camera_.zoomBy(1 / zoomStep);
    else if (key == "0")
        camera_.fit(bounds, Camera::leastZoom);
    else if (key == "Home")
        camera_.fit(bounds, camera_.readableZoom());
    else if (key == "End" && selected != noNode)
        ui.later([&state, selected] { state.goTo(selected); });
    else if (key == "Enter" || key == " ")
        changeFolds(ui, state, camera_.nearest(state.layout()), true);
    glideFrom(ui, from);
}

void PictureView::takeTap(Ui& ui, ViewState& state, Point offset) {
    const Camera camera = shown(ui);
    const double x = camera.x + offset.x / camera.zoom;
    const double y = camera.y + offset.y / camera.zoom;
    const double reach = std::min(touchSize / camera.zoom, rowPitch - boxHeight);
    for (const Placed* node : state.layout().within(camera.view())) {
        const Region box = node->box();
        const Region handle{node->x() - reach / 2, box.bottom, node->x() + reach / 2,
                            box.bottom + reach};
        const bool onHandle =
            handle.overlaps({x, y, x, y}) && state.branches().hasChildren(node->id);
        if (onHandle || box.overlaps({x, y, x, y}))
            changeFolds(ui, state, node->id, !onHandle);
    }
}

// The node stays where it is while the others make room.
void PictureView::changeFolds(Ui& ui, ViewState& state, NodeId id, bool select) {
    if (id == noNode)
        return;
    ui.later([this, &state, id, select] {
        const double before = state.layout().find(id)->x();
        if (select)
            state.activate(id);
        else
            state.setOpen(id, !state.isOpen(id));
        const double moved = state.layout().find(id)->x() - before;
        camera_.x += moved;
        glideStart_.x += moved;
    });
}

void PictureView::drawControls(Ui& ui, ViewState& state, Rect area) {
    struct Control {
        const char* label;
        Icon icon;
        const char* key;
    };
    Rect bar = area.cutTop(touchSize).cutRight(3 * touchSize + 12);
    for (const auto& [label, icon, key] : {Control{"Zoom out", Icon::Minus, "-"},
                                           {"Zoom in", Icon::Plus, "+"},
                                           {"Fit the picture", Icon::Fit, "0"}})
        if (ui.button(label, label, bar.cutLeft(touchSize, 6),
                      {.icon = icon, .iconOnly = true, .repeatable = true}))
            takeKey(ui, state, key);
}

} // namespace twenty
