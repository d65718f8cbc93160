// Passes, input, motion and text.
#include "ui/widgets/ui.hpp"

#include <cmath>
#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

#include "ui/paint/style.hpp"

namespace twenty {

void Ui::prepareContext() {
    ImGui::GetIO().IniFilename = nullptr;
    // Each of the pointer's events gets a pass of its own, and must take effect in it.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    Typesetter::prepareAtlas();
}

// It covers the screen. The browser scrolls and keeps the focus, and the canvas clears itself.
void Ui::beginWindow(const char* name, int extraFlags) {
    ImGui::SetNextWindowPos({0, 0});
    ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoSavedSettings | extraFlags);
}

void Ui::setViewport(const Viewport& viewport) {
    viewport_ = viewport;
    colors_ = viewport.forced.active ? palette(viewport.forced) : palette(viewport.dark);
}

void Ui::beginPass(bool drawing, UiEvent event) {
    now_ = stage_->now();
    event_ = std::move(event);
    moving_ = false;
    ImGui::GetIO().DisplaySize = {static_cast<float>(viewport_.devicePixels(viewport_.width)),
                                  static_cast<float>(viewport_.devicePixels(viewport_.height))};
    applyStyle(colors());
    ImGui::NewFrame();
    beginWindow("Page", ImGuiWindowFlags_NoBringToFrontOnFocus);
    painter_.begin(drawing, viewport_);
    mirror_.clear();
}

void Ui::endPass() {
    ImGui::End();
    const std::pair hoveredAndHeld{GImGui->HoveredId, ImGui::GetActiveID()};
    if (painter_.drawing()) {
        drawnHoveredAndHeld_ = hoveredAndHeld;
        ImGui::Render();
    } else {
        moving_ |= hoveredAndHeld != drawnHoveredAndHeld_;
        ImGui::EndFrame();
    }
    std::erase_if(eased_,
                  [](const auto& each) { return each.second.lastPass != ImGui::GetFrameCount(); });
    for (const auto& action : std::exchange(later_, {})) {
        action();
        moving_ = true;
    }
}

void Ui::publish() {
    const WidgetId focus = wantedFocus_ ? mirror_.find(*wantedFocus_) : 0;
    wantedFocus_.reset();
    if (mirror_.nodes() != published_ || focus != 0) {
        published_ = mirror_.nodes();
        stage_->showMirror(published_, focus);
    }
    if (!painter_.drawing())
        return;
    for (PlacedText& placed : painter_.placedTexts())
        mirror_.findHolder(placed);
    stage_->showText(painter_.placedTexts());
}

void Ui::noteDrag(WidgetId id, Point pan, float zoom, Point centre) {
    if (std::exchange(dragged_, id) != id)
        drag_ = {};
    drag_.pan = drag_.pan + pan;
    drag_.zoom *= zoom;
    drag_.zoomCentre = centre;
}

float Ui::progress(double start, float seconds) {
    const auto share = static_cast<float>((now_ - start) / seconds);
    if (viewport_.reducedMotion || share >= 1)
        return 1;
    keepDrawing();
    return std::max(0.F, share);
}

float Ui::ease(WidgetKey key, float target, float seconds) {
    const Eased atRest{target, target, now_ - seconds - 1};
    Eased& eased = eased_.try_emplace(ImGui::GetID(key.hash()), atRest).first->second;
    const auto value = [&] {
        const float left = 1 - progress(eased.start, seconds);
        return std::lerp(eased.to, eased.from, left * left * left);
    };
    if (target != eased.to)
        eased = {value(), target, now_};
    eased.lastPass = ImGui::GetFrameCount();
    return value();
}

float Ui::text(std::string_view text, Rect area, const TextStyle& style) {
    area.h = painter_.text(text, area, style);
    describe(text, area);
    return area.h;
}

void Ui::paragraph(std::string_view text, Rect& area, const TextStyle& style, float gap) {
    area.cutTop(this->text(text, area, style), gap);
}

void Ui::heading(std::string_view text, Rect& area, float size, int level) {
    const float height = painter_.text(text, area, {colors().ink, size, Weight::Bold});
    describe(text, area.cutTop(height, 8), "h" + std::to_string(level));
}

void Ui::label(std::string_view text, Rect area, const TextStyle& style) {
    painter_.label(text, area, style);
    describe(text, area);
}

void Ui::describe(std::string_view words, Rect rect, std::string_view role, WidgetKey key) {
    mirror_.add(key, role, words, rect);
}

void Ui::status(std::string_view words, Rect rect, bool quiet) {
    describe(words, rect, "status", "status");
    mirror_.set("aria-live", quiet ? "off" : "polite");
}

void Ui::card(Rect rect) {
    const Color border = styleColor(ImGuiCol_Border);
    painter_.fill(rect.moved(0, 3).cutBottom(std::min(rect.h, 2 * cardRadius + 4)), border,
                  cardRadius);
    painter_.fill(rect, styleColor(ImGuiCol_ChildBg), cardRadius);
    painter_.outline(rect, border, cardRadius);
}

} // namespace twenty
