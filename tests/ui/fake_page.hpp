// A page in memory: a Stage, ImGui's context and renderer, and a player who finds controls in the
// mirror by role and name.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "ui/pass_loop.hpp"

namespace twenty::test {

inline constexpr Viewport desktop{.width = 1280, .height = 800, .reducedMotion = true};
inline constexpr Viewport phone{.width = 360,
                                .height = 740,
                                .pixelRatio = 2,
                                .dark = true,
                                .reducedMotion = true,
                                .touch = true};

using Names = std::vector<std::string>;

/// There can be only one at a time, since it owns ImGui's current context.
class FakePage : public Stage {
public:
    /// As for PassLoop. Nothing is drawn before `settle`.
    FakePage(const Viewport& viewport, std::function<bool()> update, std::function<void(Ui&)> draw);
    FakePage(const FakePage&) = delete;
    FakePage& operator=(const FakePage&) = delete;
    ~FakePage() override;

    /// Draws frames until none is wanted, and fails the test if the page never comes to rest.
    void settle();

    // In the rest, a `name` that ends in * stands for all that start so. While a dialog is open,
    // only what it holds can be found.

    std::vector<MirrorNode> all(std::string_view role, std::string_view name = "*") const;
    bool has(std::string_view role, std::string_view name = "*") const;
    Names names(std::string_view role) const;

    /// Fails the test unless there is exactly one.
    MirrorNode find(std::string_view role, std::string_view name = "*") const;

    /// Whether any node's name holds `words`.
    bool says(std::string_view words) const;

    /// Acts, and draws no frame.
    void handle(UiEvent event) { loop_.handle(std::move(event)); }

    /// Each of these acts, and then settles.
    void send(UiEvent event);
    void press(std::string_view name, std::string_view role = "button");
    void type(std::string_view name, std::string text, std::string_view role = "textbox");
    void submit(std::string_view name, std::string text, std::string_view role = "textbox");
    void scroll(const MirrorNode& node, double offset);

    /// Returns whether a frame was wanted.
    bool point(Point at, bool down = false);

    Ui& ui() { return loop_.ui(); }

    /// The same for two frames only if they have the same triangles.
    std::size_t picture() const { return picture_; }

    WrappedText wrap(std::string_view text, const TextStyle& style, float width) override;
    std::string rasterise(const LinePicture& picture) override;
    void showMirror(const std::vector<MirrorNode>& nodes, WidgetId focus) override;
    void showText(const std::vector<PlacedText>& texts) override { placed = texts; }
    void pickFile() override { ++filesAskedFor; }
    void showLicences() override { ++licencesShown; }
    bool canDraw(std::string_view picture) override { return picture != missingEmoji; }
    void speak(std::string_view text) override { spoken.emplace_back(text); }
    double now() override { return now_ += secondsPerLook; }

    WidgetId focused = 0;      ///< The last node that was given the focus by name.
    double secondsPerLook = 0; ///< How far the clock moves each time that it is read.
    std::vector<PlacedText> placed;
    Names spoken;
    std::string missingEmoji;
    int filesAskedFor = 0;
    int licencesShown = 0;

private:
    void render();

    PassLoop loop_;
    std::vector<MirrorNode> nodes_;
    std::size_t picture_ = 0;
    double now_ = 100;
};

/// Empty if the node lacks it.
std::string attribute(const MirrorNode& node, std::string_view name);

} // namespace twenty::test
