#include "ui/play/face.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace twenty {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr Color white{0xFFFFFF};
constexpr Color dark{0x241C3D};
constexpr Color blush{0xFF8FB1};

// Every expression is a blend of these, so any one can turn smoothly into any other.
struct Pose {
    float lookX = 0; // Where the pupils are, from -1 to 1.
    float lookY = 0;
    float lids = 0;      // How far the eyelids have come down.
    float browSlope = 0; // Positive is determined, and negative sad.
    float browLift = 0;  // Of the right brow alone.
    float smile = 0.6F;  // Negative frowns.
    float gape = 0;
    float lean = 0;  // In radians.
    float droop = 0; // Of the antenna, in radians.
    float joy = 0;   // Past a half, the eyes close into arcs.
};

Pose poseFor(const Feeling& feeling) {
    const float sure = feeling.sureness;
    const float side = feeling.turn % 2 == 0 ? 1 : -1;
    switch (feeling.mood) {
    case Mood::Thinking:
        return {.lookX = side * 0.75F * (1 - sure),
                .lookY = -0.65F * (1 - sure),
                .lids = 0.38F * sure,
                .browSlope = sure,
                .browLift = 1 - 0.5F * sure,
                .smile = 0.3F + 0.8F * sure,
                .lean = side * 0.06F * (1 - sure)};
    case Mood::Guessing:
        return {.browSlope = -0.1F, .browLift = 0.5F, .smile = 1, .gape = 0.6F, .droop = -0.1F};
    case Mood::Curious:
        return {.lookY = 0.6F, .browSlope = -0.3F, .smile = 0.2F, .gape = 0.35F, .lean = -0.1F};
    case Mood::Gloating:
        return {.smile = 1.3F, .gape = 1, .lean = 0.08F, .droop = -0.15F, .joy = 1};
    case Mood::Cheering:
        break;
    }
    return {.browSlope = -0.4F, .smile = 1.3F, .gape = 1, .lean = -0.1F, .droop = 0.2F};
}

Point turned(Point point, float angle) {
    return {point.x * std::cos(angle) - point.y * std::sin(angle),
            point.x * std::sin(angle) + point.y * std::cos(angle)};
}

// Draws in units of the body's half width, from its middle.
class Portrait {
public:
    Portrait(Painter& paint, Point middle, float unit, const Pose& pose, const Palette& colors)
        : paint_(paint), middle_(middle), unit_(unit), pose_(pose), skin_(colors.accent.solid),
          spark_(colors.gold.solid) {}

    void draw() {
        drawAntenna();
        drawBody(1, {0, 0}, mix(skin_, dark, 0.25F));
        drawBody(0.965F, {-0.015F, -0.045F}, skin_);
        paint_.ellipse(at({-0.52F, -0.6F}), Point{0.11F, 0.06F} * unit_, mix(skin_, white, 0.35F));
        for (const float side : {-1.F, 1.F}) {
            paint_.ellipse(at({side * 0.66F, 0.27F}), Point{0.14F, 0.09F} * unit_,
                           mix(skin_, blush, 0.7F));
            drawEye(side);
        }
        drawMouth();
    }

private:
    Point at(Point point) const { return middle_ + turned(point, pose_.lean) * unit_; }

    // `count` + 1 points along `curve`, which takes a share from 0 to 1.
    template <class Curve>
    std::vector<Point> trace(int count, Curve curve) const {
        std::vector<Point> points;
        for (int step = 0; step <= count; ++step)
            points.push_back(at(curve(static_cast<float>(step) / count)));
        return points;
    }

    void drawBody(float scale, Point shift, Color color) {
        const auto squircle = [&](float share) {
            const auto bulge = [](float v) {
                return std::copysign(std::pow(std::abs(v), 0.8F), v);
            };
            const float y = bulge(std::sin(share * 2 * pi));
            return shift +
                   Point{bulge(std::cos(share * 2 * pi)) * (1 + 0.05F * y), y * 0.86F} * scale;
        };
        std::vector<Point> outline = trace(72, squircle);
        outline.pop_back();
        paint_.polygon(outline, color);
    }

    // A question mark, with the head for its dot.
    void drawAntenna() {
        const auto bent = [&](Point point) { return Point{0, -0.8F} + turned(point, pose_.droop); };
        std::vector<Point> curl = trace(20, [&](float share) {
            const float angle = std::lerp(0.35F * pi, -pi, share);
            return bent(Point{0, -0.46F} + Point{std::cos(angle), std::sin(angle)} * 0.2F);
        });
        curl.insert(curl.begin(),
                    {at(bent({0, 0})), at(bent({0, -0.15F})), at(bent({0.025F, -0.225F}))});
        paint_.stroke(curl, skin_, 0.11F * unit_);
        paint_.circle(curl.back(), 0.11F * unit_, spark_);
    }

    void drawEye(float side) {
        const Point centre{side * 0.36F, -0.1F};
        const auto rim = [&](float angle, float radius) {
            return centre + Point{std::cos(angle), std::sin(angle) * 1.12F} * radius;
        };
        if (pose_.joy > 0.5F) {
            const auto arch = [&](float t) {
                return rim(pi * (1.1F + 0.8F * t), 0.2F) + Point{0, 0.08F};
            };
            paint_.stroke(trace(12, arch), white, 0.1F * unit_);
            return;
        }
        paint_.ellipse(at(centre), Point{0.26F, 0.29F} * unit_, white);
        const Point pupil = centre + Point{pose_.lookX, pose_.lookY} * 0.11F;
        paint_.circle(at(pupil), 0.135F * unit_, dark);
        paint_.circle(at(pupil + Point{0.045F, -0.05F}), 0.045F * unit_, white);
        if (pose_.lids > 0.04F) {
            const float reach = std::acos(1 - 2 * pose_.lids);
            const float top = -pi / 2 - side * pose_.browSlope * 0.22F;
            const auto lid = [&](float t) { return rim(top + reach * (2 * t - 1), 0.285F); };
            paint_.polygon(trace(14, lid), skin_);
        }
        const float lift = (side > 0 ? pose_.browLift * 0.08F : 0) - pose_.lids * 0.25F;
        const auto brow = [&](float t) {
            const float outward = 2 * t - 1;
            return centre +
                   Point{side * outward * 0.15F, -0.43F - lift + 0.03F * outward * outward -
                                                     outward * pose_.browSlope * 0.055F};
        };
        paint_.stroke(trace(6, brow), dark, 0.065F * unit_);
    }

    void drawMouth() {
        const float width = 0.13F + 0.13F * std::abs(pose_.smile);
        const float top = 0.4F - 0.06F * pose_.smile - 0.07F * pose_.gape;
        if (pose_.gape < 0.15F) {
            const auto lips = [&](float t) {
                return Point{width * (2 * t - 1), top + pose_.smile * 0.5F * t * (1 - t)};
            };
            paint_.stroke(trace(12, lips), dark, 0.07F * unit_);
            return;
        }
        const float depth = 0.08F + 0.3F * pose_.gape;
        const auto jaw = [&](float t) {
            return Point{width * std::cos(t * pi), top + depth * std::sin(t * pi)};
        };
        paint_.polygon(trace(16, jaw), dark);
        paint_.ellipse(at({0, top + depth * 0.72F}), Point{width * 0.5F, depth * 0.22F} * unit_,
                       blush);
    }

    Painter& paint_;
    Point middle_;
    float unit_;
    Pose pose_;
    Color skin_;
    Color spark_;
};

// The body and the antenna together are about this many units high.
constexpr float unitsHigh = 2.55F;

Point middleOf(Rect box) {
    return {box.centre().x, box.bottom() - box.h / unitsHigh * 0.96F};
}

} // namespace

void drawFace(Ui& ui, Rect box, const Feeling& feeling, double changedAt) {
    static constexpr std::array parts{&Pose::lookX,    &Pose::lookY, &Pose::lids, &Pose::browSlope,
                                      &Pose::browLift, &Pose::smile, &Pose::gape, &Pose::lean,
                                      &Pose::droop,    &Pose::joy};
    Pose pose = poseFor(feeling);
    for (std::size_t index = 0; index < parts.size(); ++index)
        pose.*parts.at(index) = ui.ease({"face", index}, pose.*parts.at(index), 0.3F);

    const bool joyful = feeling.mood == Mood::Gloating || feeling.mood == Mood::Cheering;
    const float share = ui.progress(changedAt, joyful ? 0.9F : 0.28F);
    const float hop = std::abs(std::sin(share * pi * (joyful ? 3 : 1))) * (joyful ? 0.2F : 0.08F);
    if (!ui.paint().drawing())
        return;
    const float unit = box.h / unitsHigh;
    const Point middle = middleOf(box);
    ui.paint().ellipse(middle + Point{0, 0.87F * unit}, Point{0.8F - hop, 0.09F} * unit,
                       ui.colors().shadow);
    Portrait(ui.paint(), middle - Point{0, hop * unit}, unit, pose, ui.colors()).draw();
}

void drawLogo(Painter& paint, Rect box, const Palette& colors) {
    if (paint.drawing())
        Portrait(paint, middleOf(box), box.h / unitsHigh, {}, colors).draw();
}

} // namespace twenty
