#include "ui/paint/icons.hpp"

#include <array>
#include <numbers>

#include "ui/paint/painter.hpp"

namespace twenty {
namespace {

// Strokes on a grid of 24, separated by semicolons. Each is a run of x and y pairs or, after an
// "a", an arc's centre, radius and two angles in degrees. In the order of Icon.
constexpr std::array<std::string_view, 29> drawings{
    "",
    "12 15 12 4;7 9 12 4 17 9;4 15 4 20 20 20 20 15",
    "12 4 12 15;7 10 12 15 17 10;4 15 4 20 20 20 20 15",
    "8 5 4 9 8 13;4 9 15 9;a15 14 5 270 450;15 19 9 19",
    "16 5 20 9 16 13;20 9 9 9;a9 14 5 90 270;9 19 15 19",
    "6 6 18 18;18 6 6 18",
    "5 13 10 18 19 7",
    "12 5 12 19;5 12 19 12",
    "5 12 19 12",
    "a11 11 6 0 360;16 16 20 20",
    "4 20 5 15 16 4 20 8 9 19 4 20;13 7 17 11",
    "4 7 20 7;9 7 9 4 15 4 15 7;6 7 7 20 17 20 18 7;12 11 12 16",
    "9 9 20 9 20 20 9 20 9 9;5 15 4 15 4 4 15 4 15 5",
    "10 7 7 7;a7 12 5 90 270;7 17 10 17;14 7 17 7;a17 12 5 270 450;17 17 14 17;8 12 16 12",
    "4 8 20 8;16 4 20 8 16 12;20 16 4 16;8 12 4 16 8 20",
    "a5 12 1 0 360;a12 12 1 0 360;a19 12 1 0 360",
    "4 9 4 4 9 4;15 4 20 4 20 9;20 15 20 20 15 20;9 20 4 20 4 15",
    "a12 12 7 0 360;a12 12 1 0 360;12 2 12 5;12 19 12 22;2 12 5 12;19 12 22 12",
    "a12 12 8 205 520;4 4 4 9 9 9",
    "a7 7 3 0 360;a17 7 3 0 360;a7 17 3 0 360;a17 17 3 0 360",
    "a12 5 2 0 360;a5 19 2 0 360;a19 19 2 0 360;12 7 12 12;5 17 5 12 19 12 19 17",
    "15 6 9 12 15 18",
    "9 6 15 12 9 18",
    "6 15 12 9 18 15",
    "6 9 12 15 18 9",
    "a6 12 3 0 360;a18 5 3 0 360;a18 19 3 0 360;9 10 15 7;9 14 15 17",
    "2 9 6 9 11 5 11 19 6 15 2 15 2 9;16 9 22 15;22 9 16 15",
    "2 9 6 9 11 5 11 19 6 15 2 15 2 9;a12 12 5 315 405;a12 12 10 315 405",
    "a12 8 5 190 430;14 13 12 14 12 16;12 20 12 21",
};

std::vector<float> numbersIn(std::string_view text) {
    std::vector<float> numbers{0};
    for (const char character : text) {
        if (character == ' ')
            numbers.push_back(0);
        else if (character != 'a')
            numbers.back() = numbers.back() * 10 + (character - '0');
    }
    return numbers;
}

} // namespace

void drawIcon(Painter& paint, Icon icon, Point centre, Color color, float size) {
    constexpr float radian = std::numbers::pi_v<float> / 180;
    const float unit = size / 24;
    const float thickness = 2.2F * unit;
    const auto at = [&](float x, float y) { return centre + Point{x - 12, y - 12} * unit; };
    std::string_view rest = drawings.at(static_cast<std::size_t>(icon));
    while (paint.drawing() && !rest.empty()) {
        const std::string_view stroke = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(rest.size(), stroke.size() + 1));
        const std::vector<float> n = numbersIn(stroke);
        if (stroke.starts_with('a')) {
            paint.arc(at(n[0], n[1]), n[2] * unit, n[3] * radian, n[4] * radian, color, thickness);
            continue;
        }
        for (std::size_t i = 0; i + 3 < n.size(); i += 2) {
            const std::array ends{at(n[i], n[i + 1]), at(n[i + 2], n[i + 3])};
            paint.stroke(ends, color, thickness);
        }
    }
}

} // namespace twenty
