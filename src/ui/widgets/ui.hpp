// The widgets. A screen is a function that calls them afresh in every pass; each one draws itself
// and records itself in the mirror, so a screen knows nothing of the page's elements.
//
//     ui.card(area);
//     Rect inside = area.inset(16);
//     ui.paragraph("Remove this deck?", inside, {.color = ui.colors().ink});
//     if (ui.button("remove", "Remove", inside.cutTop(touchSize)))
//         ui.later([this] { remove(); });
//
// Each thing that the player does gets a pass of its own, outside any ImGui frame, in which one
// widget fires; more passes follow to show the result. Widgets come in the order of their calls,
// for Tab and for screen readers. An `id` must be unique on the screen and the same in every pass.
#pragma once

#include <functional>
#include <map>
#include <span>

#include "ui/paint/painter.hpp"
#include "ui/widgets/mirror.hpp"
#include "ui/widgets/options.hpp"

namespace twenty {

class Ui {
public:
    /// `stage` must outlive this.
    explicit Ui(Stage& stage) : stage_(&stage), painter_(stage) {}

    Stage& stage() { return *stage_; }
    Painter& paint() { return painter_; }
    const Palette& colors() const { return palette(viewport_.dark); }
    const Viewport& viewport() const { return viewport_; }
    Rect screen() const { return {0, 0, viewport_.width, viewport_.height}; }

    // Text and decoration.

    /// Wraps `text` to the width of `area`, from its top. Returns the height taken.
    float text(std::string_view text, Rect area, const TextStyle& style);

    /// The same, cutting that height and `gap` off the top of `area`.
    void paragraph(std::string_view text, Rect& area, const TextStyle& style, float gap = 8);

    /// A paragraph that is a heading, of level 2 unless told otherwise.
    void heading(std::string_view text, Rect& area, float size = 20, int level = 2);

    /// One line at the middle of `area`'s height, cut short with "…" if need be.
    void label(std::string_view text, Rect area, const TextStyle& style);

    /// Words for a screen reader alone, standing for what was painted in `rect`. The role may also
    /// be "img", "listitem", "h1", "status", "alert", or "live" for text read out as it changes.
    void describe(std::string_view words, Rect rect, std::string_view role = "text",
                  std::string_view id = {});

    void card(Rect rect);

    // Controls.

    bool button(std::string_view id, std::string_view label, Rect rect,
                const ButtonOptions& options = {});

    /// The width at which the label fits with room to spare.
    float buttonWidth(std::string_view label, const ButtonOptions& options = {});

    /// Radio buttons side by side, or tabs. Returns true if it changed `chosen`.
    bool segmented(std::string_view id, std::string_view name,
                   std::span<const std::string_view> labels, std::size_t& chosen, Rect rect,
                   bool tabs = false);

    /// Something to pick. It paints only its highlight: paint its content over that.
    RowResult row(std::string_view id, std::string_view name, Rect rect,
                  const RowOptions& options = {});

    /// A real input that keeps `value` up to date. Change `value` to change what it shows.
    FieldResult field(std::string_view id, std::string_view name, std::string& value, Rect rect,
                      const FieldOptions& options = {});

    /// An area to pan and zoom. It paints nothing. Controls called after it may lie over it.
    Gesture surface(std::string_view id, std::string_view name, Rect rect);

    // Containers. Each begin needs its end.

    /// `role` is any ARIA role that holds others, such as "group", "region" or "list".
    void beginGroup(std::string_view id, std::string_view role, std::string_view name, Rect rect);
    void endGroup();

    /// Returns where the content goes: as wide as `area`, and as tall as it likes. `endScroll`
    /// takes the y at which the content ended.
    Rect beginScroll(std::string_view id, std::string_view name, Rect area,
                     std::string_view role = "group");
    void endScroll(float contentBottom);

    /// A scrolling list of any number of rows of one height. Call widgets only for those in view.
    ListView beginList(std::string_view id, std::string_view name, Rect area, std::size_t rows,
                       float rowHeight, std::string_view role = "group");
    void endList();

    /// Scrolls an area or list as little as shows `top` to `bottom`, measured from its content's
    /// top.
    void reveal(std::string_view id, double top, double bottom);

    /// A card over everything else, which is out of reach meanwhile; so call it last. The body is
    /// as large as asked if the screen allows. The focus moves in, and back when the calls stop.
    DialogView beginDialog(std::string_view id, std::string_view title, float bodyWidth,
                           float bodyHeight);
    void endDialog();

    // Focus, time and motion.

    /// Gives the focus to a widget of this pass or the next.
    void focus(std::string_view id) { wantedFocus_ = id; }

    /// Runs `action` once this pass is over. Use it for whatever would change what the rest of the
    /// pass is reading.
    void later(std::function<void()> action) { later_.push_back(std::move(action)); }

    /// In seconds.
    double now() const { return now_; }

    /// A value that glides to `target` in about `seconds`, or jumps if motion is reduced.
    float ease(std::string_view id, float target, float seconds = 0.2F);

    /// Rises from 0 to 1 over the `seconds` after `start`. Always 1 if motion is reduced.
    float progress(double start, float seconds);

    /// Asks for another frame. An idle screen must not call it.
    void keepDrawing() { moving_ = true; }

    // For the loop that runs the passes.

    void setViewport(const Viewport& viewport) { viewport_ = viewport; }
    void setPointer(std::string hoveredId, bool pressed);
    void noteScroll(const std::string& id, double offset);
    void noteDrag(const std::string& id, Point pan, float zoom, Point centre);

    /// `list` is null for a pass that draws nothing.
    void beginPass(ImDrawList* list, double now, UiEvent event = {});
    void endPass();

    /// Shows the last pass's mirror, if it has changed.
    void publish();

    /// Whether the last pass wants another frame.
    bool moving() const { return moving_; }

    /// For a widget that needs a property of its own on its element.
    Mirror& mirror() { return mirror_; }

private:
    struct Scroll {
        double offset = 0; ///< As the page has it.
        double contentHeight = 0;
        float viewHeight = 0;
        float contentTop = 0; ///< On the screen, in this pass.
        int jumps = 0;        ///< Counts the times that we, not the player, moved it.
        std::optional<std::pair<double, double>> wanted;
    };
    struct Eased {
        float from = 0;
        float to = 0;
        double start = 0;
        unsigned lastPass = 0;
    };

    bool fired(std::string_view id, UiEvent::Kind kind) const;
    float warmth(std::string_view id) const;
    Scroll& openScroll(std::string_view id, std::string_view name, Rect area,
                       std::string_view role);
    void closeScroll();

    Stage* stage_;
    Painter painter_;
    Mirror mirror_;
    Viewport viewport_;
    UiEvent event_;
    double now_ = 0;
    unsigned pass_ = 0;
    bool moving_ = false;
    bool pressed_ = false;
    std::string hovered_;
    std::string wantedFocus_;
    std::string published_;
    std::string draggedId_;
    Gesture drag_;
    std::map<std::string, Scroll, std::less<>> scrolls_;
    std::vector<Scroll*> openScrolls_;
    std::map<std::string, Eased, std::less<>> eased_;
    std::vector<std::function<void()>> later_;
};

} // namespace twenty
