#include "ui/tree/picture_paint.hpp"

#include <array>
#include <cmath>

#include "language/phrases.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

// Further out than this, text can't be read and there are many more nodes, so they are plain.
constexpr double leastDetailedZoom = 0.4;

class PicturePainter {
public:
    PicturePainter(Ui& ui, const ViewState& state, const Camera& camera, Rect window)
        : paint_(&ui.paint()), colors_(&ui.colors()), state_(&state), view_(camera.view()),
          window_(window), zoom_(static_cast<float>(camera.zoom)),
          detailed_(camera.zoom >= leastDetailedZoom) {}

    void paintGlow(const Placed& node) {
        const TreeIndex& index = state_->index();
        if (index.leadsTo(node.id, state_->roundEnd()))
            paintRoute(node, mix(colors_->card, colors_->gold.solid, 0.6F), 12);
        else if (index.leadsTo(node.id, state_->selected()))
            paintRoute(node, mix(colors_->card, colors_->accent.solid, 0.3F), 12);
    }

    void paintEdge(const Placed& node) {
        const Hue& hue = hueOfReply(*colors_, node.first);
        paintRoute(node, mix(hue.solid, colors_->card, 0.25F), 2);
        if (!detailed_)
            return;
        paint_->fill(around(node.parentX(), node.forkY() - forkDrop / 2, 2, forkDrop + 2),
                     outlineColor());
        const Branches& branches = state_->branches();
        paintPill(*paint_, branches.reply(node.first),
                  around(node.replyX(), node.forkY(), branches.kind().replyWidth, 20), hue.soft,
                  hue.ink, zoom_);
    }

    void paintNode(const Placed& node) {
        const Rect box = around(node.x(), node.y(), boxWidth, boxHeight);
        if (!box.inset(-static_cast<float>(handleReach) * zoom_).overlaps(window_))
            return;
        const bool asks = state_->branches().isQuestion(node.id);
        const bool selected = node.id == state_->selected();
        const Hue& accent = colors_->accent;
        if (!detailed_) {
            const Color answer = mix(accent.soft, accent.solid, 0.4F);
            const Color plain = isMarked(node) ? colors_->gold.solid
                                : asks         ? colors_->line
                                               : answer;
            paint_->fill(box, selected ? accent.solid : plain);
            return;
        }

        const float radius = (asks ? 12 : 22) * zoom_;
        if (isMarked(node))
            paint_->fill(box.inset(-4 * zoom_), colors_->gold.solid, radius + 4 * zoom_);
        paint_->fill(box, selected ? accent.solid : asks ? colors_->ground : accent.soft, radius);
        if (!selected && !isMarked(node))
            paint_->outline(box, asks ? outlineColor() : mix(accent.soft, accent.solid, 0.45F),
                            radius);
        const Color ink = selected ? accent.on : asks ? colors_->ink : accent.ink;
        paint_->label(briefText(state_->branches(), node.id), box.inset(6 * zoom_, 0),
                      {ink, 14, asks ? Weight::Regular : Weight::Bold, Align::Centre, 3}, zoom_);
        paintHandle(node);
        if (isMarked(node))
            paintTag(node);
    }

private:
    // Far-off points are drawn just outside the window, where a float still holds them exactly.
    Point at(double x, double y) const {
        const double near = std::clamp(x, view_.left - 2 * boxWidth, view_.right + 2 * boxWidth);
        return {window_.x + static_cast<float>(near - view_.left) * zoom_,
                window_.y + static_cast<float>(y - view_.top) * zoom_};
    }

    Rect around(double x, double y, float width, float height) const {
        const Point corner = at(x, y) - Point{width, height} * (zoom_ / 2);
        return {corner.x, corner.y, width * zoom_, height * zoom_};
    }

    Color outlineColor() const { return mix(colors_->line, colors_->muted, 0.3F); }

    bool isMarked(const Placed& node) const {
        return node.id == state_->roundEnd() || node.id == state_->newest();
    }

    void paintRoute(const Placed& node, Color color, float thickness) {
        const float width = std::max(1.F, thickness * zoom_);
        const Point start = at(node.parentX(), node.forkY() - forkDrop);
        const Point fork = at(node.parentX(), node.forkY());
        const Point end = at(node.x(), node.box().top);
        const float bend = detailed_ ? 12 * zoom_ : 0;
        const float turn = end.x + (node.first ? bend : -bend);
        const auto bar = [&](Point from, Point to) {
            paint_->fill({std::min(from.x, to.x) - width / 2, from.y - width / 2,
                          std::abs(to.x - from.x) + width, to.y - from.y + width},
                         color);
        };
        bar(start, fork);
        if (!detailed_) {
            bar(fork, {end.x, fork.y});
            bar({end.x, fork.y}, end);
            return;
        }
        const auto onBend = [&](float across, float down) {
            return Point{std::lerp(turn, end.x, across), fork.y + bend * down};
        };
        const std::array points{fork,
                                onBend(0, 0),
                                onBend(0.38F, 0.08F),
                                onBend(0.71F, 0.29F),
                                onBend(0.92F, 0.62F),
                                onBend(1, 1),
                                end};
        paint_->stroke(points, color, width, false);
    }

    void paintHandle(const Placed& node) {
        const double y = node.box().bottom + 10;
        if (node.folded) {
            const std::string count = '+' + withCommas(state_->index().countBeneath(node.id));
            const float width = 18 + 7.F * static_cast<float>(count.size());
            paintPill(*paint_, count, around(node.x(), y, width, 22), colors_->ink, colors_->card,
                      zoom_);
        } else if (state_->branches().hasChildren(node.id)) {
            const Point centre = at(node.x(), y);
            paint_->circle(centre, 9 * zoom_, outlineColor());
            paint_->circle(centre, 7.5F * zoom_, colors_->card);
            paint_->fill(around(node.x(), y, 8, 2), colors_->muted);
        }
    }

    void paintTag(const Placed& node) {
        paintPill(*paint_, node.id == state_->newest() ? "Newest" : "This round",
                  around(node.x(), node.box().top - 6, 80, 17), colors_->gold.solid,
                  colors_->gold.on, zoom_);
    }

    Painter* paint_;
    const Palette* colors_;
    const ViewState* state_;
    Region view_;
    Rect window_;
    float zoom_;
    bool detailed_;
};

} // namespace

void paintPicture(Ui& ui, ViewState& state, const Camera& camera, Rect window) {
    if (!ui.paint().drawing())
        return;
    const std::vector<const Placed*> nodes = state.layout().within(camera.view());
    PicturePainter painter(ui, state, camera, window);
    ui.paint().pushClip(window);
    for (const auto layer : {&PicturePainter::paintGlow, &PicturePainter::paintEdge})
        for (const Placed* node : nodes)
            if (node->depth > 0)
                (painter.*layer)(*node);
    for (const Placed* node : nodes)
        painter.paintNode(*node);
    ui.paint().popClip();
}

} // namespace twenty
