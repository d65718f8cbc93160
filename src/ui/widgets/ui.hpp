// The widgets. A screen is a function that calls them afresh in every pass. Each control is an item
// in a Dear ImGui window, and records itself in the mirror, so a screen gives roles and names but
// knows nothing of the page's elements and their attributes.
//
//     ui.card(area);
//     Rect inside = area.inset(16);
//     ui.paragraph("Remove this deck?", inside, {.color = ui.colors().ink});
//     if (ui.button("remove", "Remove", inside.cutTop(touchSize)))
//         ui.later([this] { remove(); });
//
// A pass is an ImGui frame, and every member but `focus`, `reveal` and `later` needs one. Widgets
// come in the order of their calls, for Tab and for screen readers. A `key` must be the same in
// every pass, and no other widget of the same container may have it. Nothing here throws.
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
    const Palette& colors() const { return colors_; }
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
    /// be "img", "listitem", "h1", "alert", or "live" for text read out as it comes or changes.
    void describe(std::string_view words, Rect rect, std::string_view role = "text",
                  WidgetKey key = "text");

    /// The page's one status, which is read out as it changes unless it is `quiet`.
    void status(std::string_view words, Rect rect, bool quiet);

    void card(Rect rect);

    // Controls.

    bool button(WidgetKey key, std::string_view label, Rect rect,
                const ButtonOptions& options = {});

    /// The width at which the label fits with room to spare.
    float buttonWidth(std::string_view label, const ButtonOptions& options = {});

    /// Radio buttons side by side, or tabs. Returns true if it changed `chosen`.
    bool segmented(WidgetKey key, std::string_view name, std::span<const std::string_view> labels,
                   std::size_t& chosen, Rect rect, bool tabs = false);

    /// Something to pick. It paints only its highlight: paint its content over that.
    RowResult row(WidgetKey key, std::string_view name, Rect rect, const RowOptions& options = {});

    /// A real input that keeps `value` up to date. Change `value` to change what it shows.
    FieldResult field(WidgetKey key, std::string_view name, std::string& value, Rect rect,
                      const FieldOptions& options = {});

    /// An area to pan and zoom. It paints nothing. Controls called after it may lie over it.
    Gesture surface(WidgetKey key, std::string_view name, Rect rect);

    // Containers. Each begin needs its end.

    /// `role` is any role that holds others, such as "group", "region" or "list".
    void beginGroup(WidgetKey key, std::string_view role, std::string_view name, Rect rect);
    void endGroup();

    /// Returns where the content goes: as wide as `area`, and as tall as it likes. `endScroll`
    /// takes the y at which the content ended.
    Rect beginScroll(WidgetKey key, std::string_view name, Rect area,
                     std::string_view role = "group");
    void endScroll(float contentBottom);

    /// `beginScroll` for content that was measured at the width of `area`. If that fits, no room is
    /// taken for a scrollbar, whatever stood here before.
    Rect beginMeasuredScroll(WidgetKey key, std::string_view name, Rect area, float contentHeight);

    /// A scrolling list of any number of rows of one height. Call widgets only for those in view.
    ListView beginList(WidgetKey key, std::string_view name, Rect area, std::size_t rows,
                       float rowHeight, std::string_view role = "group");
    void endList();

    /// Scrolls the next area or list that has this key as little as shows `top` to `bottom`,
    /// measured from its content's top.
    void reveal(WidgetKey key, double top, double bottom);

    /// A card over everything else, which is out of reach meanwhile; so call it last. The body is
    /// as large as asked if the screen allows. The focus moves in, and back when the calls stop.
    /// Its Close button has the key "close". Back and a tap outside press that too. One that
    /// `holdsWork`, which closing would lose, is dismissed only once the player agrees to that.
    DialogView beginDialog(WidgetKey key, std::string_view title, float bodyWidth, float bodyHeight,
                           bool holdsWork = false);
    void endDialog();

    // Focus, time and motion.

    /// Gives the focus to the first widget that has this key, in this pass or the next.
    void focus(WidgetKey key) { wantedFocus_ = key; }

    /// Runs `action` once this pass is over. Use it for whatever would change what the rest of the
    /// pass is reading.
    void later(std::function<void()> action) { later_.push_back(std::move(action)); }

    /// In seconds.
    double now() const { return now_; }

    /// A value that glides to `target` in about `seconds`, or jumps if motion is reduced.
    float ease(WidgetKey key, float target, float seconds = 0.2F);

    /// Rises from 0 to 1 over the `seconds` after `start`. Always 1 if motion is reduced.
    float progress(double start, float seconds);

    /// Asks for another frame. An idle screen must not call it.
    void keepDrawing() { moving_ = true; }

    // For the loop that runs the passes.

    /// Sets up the current ImGui context for these widgets. Call it once, before the first pass.
    static void prepareContext();

    void setViewport(const Viewport& viewport);
    void noteScroll(WidgetId id, double offset) { scrolls_[id].offset = offset; }
    void noteDrag(WidgetId id, Point pan, float zoom, Point centre);

    /// A pass that is `drawing` leaves its picture in ImGui's draw data.
    void beginPass(bool drawing, UiEvent event);
    void endPass();

    /// Shows the last pass's mirror, if it has changed, and any texts that a drawing pass left to
    /// it.
    void publish();

    /// Whether something is moving, or has been pointed at or pressed since the last frame.
    bool wantsFrame() const { return moving_; }

private:
    struct Scroll {
        double offset = 0; ///< As the page has it.
        double contentHeight = 0;
        float viewHeight = 0;
        float contentTop = 0; ///< On the screen, in this pass.
        int jumps = 0;        ///< Counts the times that we, not the player, moved it.
        int key = 0;
    };
    struct Eased {
        float from = 0;
        float to = 0;
        double start = 0;
        int lastPass = 0;
    };

    static void beginWindow(const char* name, int extraFlags);
    MirrorNode& addItem(WidgetKey key, std::string_view role, std::string_view name, Rect rect,
                        bool disabled = false);
    bool itemFired(UiEvent::Kind kind) const;
    Scroll& openScroll(WidgetKey key, std::string_view name, Rect area, std::string_view role);
    void closeScroll();
    Rect contentOf(const Scroll& scroll, Rect area) const;
    bool askToDiscard(Rect area);

    Stage* stage_;
    Painter painter_;
    Mirror mirror_;
    Viewport viewport_;
    Palette colors_ = palette(false);
    UiEvent event_;
    double now_ = 0;
    bool moving_ = false;
    std::pair<WidgetId, WidgetId> drawnHoveredAndHeld_;
    std::optional<WidgetKey> wantedFocus_;
    std::vector<MirrorNode> published_;
    int discardAskedIn_ = -2; ///< The last pass in which a dialog asked that.
    WidgetId dragged_ = 0;
    Gesture drag_;
    std::map<WidgetId, Scroll> scrolls_;
    std::vector<Scroll*> openScrolls_;
    std::map<int, std::pair<double, double>> toReveal_; ///< By key.
    std::map<WidgetId, Eased> eased_;
    std::vector<std::function<void()>> later_;
};

} // namespace twenty
