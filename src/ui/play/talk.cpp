#include "ui/play/talk.hpp"

#include <cmath>

namespace twenty {
namespace {

constexpr float gap = 8;
constexpr float smallestFace = 60;
constexpr float largestFace = 230;

struct Words {
    TextStyle lead;
    TextStyle prompt;
    TextStyle note;
    float leadHeight = 0;
    float promptHeight = 0;
    float noteHeight = 0;

    float height() const { return leadHeight + promptHeight + noteHeight; }
};

Words setWords(Ui& ui, Rect area, const Scene& scene, std::string_view note, Color noteInk) {
    const float small = area.w < 420 || area.h < 200 ? 15 : 18;
    Words words{{ui.colors().muted, small, Weight::Regular, Align::Centre},
                {ui.colors().ink, 0, Weight::Bold, Align::Centre},
                {noteInk, 15, Weight::Regular, Align::Centre}};
    Painter& paint = ui.paint();
    if (!scene.lead.empty())
        words.leadHeight = paint.textHeight(scene.lead, area.w, words.lead) + gap;
    if (!note.empty())
        words.noteHeight = paint.textHeight(note, area.w, words.note) + gap;
    for (const float size : {36.F, 31.F, 27.F, 23.F, 20.F, 17.F}) {
        if (size > 17 && size > area.w / 11.5F)
            continue;
        words.prompt.size = size;
        words.promptHeight = paint.textHeight(scene.prompt, area.w, words.prompt);
        const bool brief = size <= 23 || words.promptHeight < 3.5F * words.prompt.lineHeight();
        if (brief && words.height() <= area.h)
            break;
    }
    return words;
}

} // namespace

void drawGauge(Ui& ui, Rect area, const Gauge& gauge) {
    const Palette& colors = ui.colors();
    Rect words = area.cutTop(20, 6);
    const TextStyle right{colors.muted, 15, Weight::Regular, Align::Right};
    const float rightWidth = std::min(ui.paint().textWidth(gauge.right, right), words.w * 0.6F);
    const Rect end = words.cutRight(rightWidth, gap);
    ui.label(gauge.left, words, {colors.accent.ink, 15, Weight::Bold});
    if (!gauge.right.empty())
        ui.label(gauge.right, end, right);

    const float from = ui.ease("gauge from", gauge.from, 0.35F);
    const float to = ui.ease("gauge to", gauge.to, 0.35F);
    const float length = area.w - area.h;
    ui.paint().fill(area, colors.sunken, area.h / 2);
    ui.paint().fill({area.x + from * length, area.y, (to - from) * length + area.h, area.h},
                    colors.accent.solid, area.h / 2);
}

Point drawTalk(Ui& ui, Rect area, const Scene& scene, std::string_view note, Color noteInk,
               double changedAt) {
    const Words words = setWords(ui, area, scene, note, noteInk);

    // The words get at least a fixed share, so the face stays put from one question to the next.
    const float kept = std::max(words.height(), std::min(area.h * 0.45F, 170.F));
    float face = std::min({area.h - kept - gap, largestFace, area.w * 0.6F});
    face = face < smallestFace ? 0 : face;
    area = area.centred(area.w, face + gap + kept + (area.h - face - kept) / 3);
    const Rect faceBox = area.cutTop(face, face > 0 ? gap : 0).centred(face, face);
    if (face > 0)
        drawFace(ui, faceBox, scene.feeling, changedAt);

    const Rect block = area.centred(area.w, words.height() + 1);
    // Coming just before the status, the lead is read out with it, even when that is quiet.
    ui.describe(scene.lead, Rect{block.x, block.y, block.w, words.leadHeight}.within(block), "live",
                "lead");
    // A prompt for typing is read out as the name of its field.
    ui.status(scene.prompt,
              Rect{block.x, block.y + words.leadHeight, block.w, words.promptHeight}.within(block),
              scene.typed);
    Rect flow = ui.beginScroll("words", "What the game says", block);
    if (!scene.lead.empty())
        flow.cutTop(ui.paint().text(scene.lead, flow, words.lead), gap);
    // The new prompt can be read from its first frame, and only grows firmer.
    ui.paint().setOpacity(std::lerp(0.45F, 1.F, ui.progress(changedAt, 0.16F)));
    flow.cutTop(ui.paint().text(scene.prompt, flow, words.prompt));
    ui.paint().setOpacity(1);
    const float noteHeight =
        note.empty() ? 0 : ui.paint().text(note, flow.moved(0, gap), words.note);
    ui.describe(note, flow.cutTop(note.empty() ? 0 : noteHeight + gap), "live", "note");
    ui.endScroll(flow.y);
    return faceBox.centre();
}

} // namespace twenty
