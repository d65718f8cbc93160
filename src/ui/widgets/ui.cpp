// Passes, input, motion and text.
#include "ui/widgets/ui.hpp"

#include <cmath>
#include <utility>

namespace twenty {

void Ui::beginPass(ImDrawList* list, double now, UiEvent event) {
    now_ = now;
    event_ = std::move(event);
    moving_ = false;
    ++pass_;
    painter_.begin(list, viewport_);
    mirror_.clear();
}

void Ui::endPass() {
    event_ = {};
    std::erase_if(eased_, [&](const auto& entry) { return entry.second.lastPass != pass_; });
    for (const auto& action : std::exchange(later_, {})) {
        action();
        moving_ = true;
    }
}

void Ui::publish() {
    std::string json = mirror_.json(wantedFocus_);
    if (json != published_ || !wantedFocus_.empty())
        stage_->showMirror(json);
    published_ = std::move(json);
    wantedFocus_.clear();
}

void Ui::setPointer(std::string hoveredId, bool pressed) {
    hovered_ = std::move(hoveredId);
    pressed_ = pressed;
}

void Ui::noteDrag(const std::string& id, Point pan, float zoom, Point centre) {
    if (id != draggedId_)
        drag_ = {};
    draggedId_ = id;
    drag_.pan = drag_.pan + pan;
    drag_.zoom *= zoom;
    drag_.zoomCentre = centre;
}

bool Ui::fired(std::string_view id, UiEvent::Kind kind) const {
    return event_.kind == kind && event_.id == id;
}

// 0 at rest, a half when pointed at, and 1 when pressed.
float Ui::warmth(std::string_view id) const {
    return hovered_ != id ? 0 : pressed_ ? 1 : 0.5F;
}

float Ui::progress(double start, float seconds) {
    const auto share = static_cast<float>((now_ - start) / seconds);
    if (viewport_.reducedMotion || share >= 1)
        return 1;
    keepDrawing();
    return std::max(0.F, share);
}

float Ui::ease(std::string_view id, float target, float seconds) {
    auto entry = eased_.find(id);
    if (entry == eased_.end())
        entry = eased_.emplace(id, Eased{target, target, now_ - seconds - 1}).first;
    Eased& eased = entry->second;
    eased.lastPass = pass_;
    const auto value = [&] {
        const float left = 1 - progress(eased.start, seconds);
        return std::lerp(eased.to, eased.from, left * left * left);
    };
    if (target != eased.to)
        eased = {value(), target, now_, pass_};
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

void Ui::describe(std::string_view words, Rect rect, std::string_view role, std::string_view id) {
    mirror_.add(id, role, words, rect);
}

void Ui::card(Rect rect) {
    Rect lip = rect.moved(0, 3);
    painter_.fill(lip.cutBottom(std::min(rect.h, 2 * cardRadius + 4)), colors().line, cardRadius);
    painter_.fill(rect, colors().card, cardRadius);
    painter_.outline(rect, colors().line, cardRadius);
}

} // namespace twenty
