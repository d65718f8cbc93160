#include "ui/play/talk.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace twenty {
namespace {

constexpr float gap = 8;
constexpr float smallestFace = 60;
constexpr float largestFace = 230;

struct Words {
    TextStyle lead;
    TextStyle prompt;
    TextStyle note;
    float between = 0;
    float leadHeight = 0;
    float promptHeight = 0;
    float noteHeight = 0;

    float height() const { return leadHeight + promptHeight + noteHeight; }
};

Words setWords(Ui& ui, Rect area, const Scene& scene, std::string_view note, Color noteInk,
               float between) {
    const float small = area.w < 420 || area.h < 200 ? 15 : 18;
    Words words{{ui.colors().muted, small, Weight::Regular, Align::Centre},
                {ui.colors().ink, 0, Weight::Bold, Align::Centre},
                {noteInk, 15, Weight::Regular, Align::Centre},
                between};
    Painter& paint = ui.paint();
    const auto measure = [&] {
        if (!scene.lead.empty())
            words.leadHeight = paint.textHeight(scene.lead, area.w, words.lead) + between;
        if (!note.empty())
            words.noteHeight = paint.textHeight(note, area.w, words.note) + between;
        words.promptHeight = paint.textHeight(scene.prompt, area.w, words.prompt);
    };
    for (const float size : {36.F, 31.F, 27.F, 23.F, 20.F, 17.F}) {
        if (size > 17 && size > area.w / std::clamp<float>(scene.prompt.size(), 5, 11.5F))
            continue;
        words.prompt.size = size;
        measure();
        const bool brief = size <= 23 || words.promptHeight < 3.5F * words.prompt.lineHeight();
        if (brief && words.height() <= area.h)
            break;
    }
    // A large font gives way before the prompt is cut off, and the prompt's own gives way last.
    for (TextStyle* style : {&words.lead, &words.note, &words.prompt}) {
        const float least =
            std::min(style->size, style == &words.prompt ? 17.F : 15.F) / ui.viewport().textScale;
        while (words.height() > area.h && style->size > least) {
            style->size = std::max(least, style->size * 0.9F);
            measure();
        }
    }
    return words;
}

void drawPromptAndNote(Ui& ui, Rect& flow, std::string_view prompt, std::string_view note,
                       const Words& words, double changedAt) {
    // The new prompt can be read from its first frame, and only grows firmer.
    ui.paint().setOpacity(std::lerp(0.45F, 1.F, ui.progress(changedAt, 0.16F)));
    flow.cutTop(ui.paint().text(prompt, flow, words.prompt));
    ui.paint().setOpacity(1);
    const float noteHeight =
        note.empty() ? 0 : ui.paint().text(note, flow.moved(0, words.between), words.note);
    ui.describe(note, flow.cutTop(note.empty() ? 0 : noteHeight + words.between), "live", "note");
}

void drawName(Painter& paint, Rect room, const std::string& name, TextStyle style) {
    // Two lines hold less than twice as much, since they break between words.
    const bool wraps = style.maxLines > 1 && name.find(' ', 3) != std::string::npos;
    const float fits = room.w * (wraps ? 1.5F : 1) / (paint.textWidth(name, style) + 6);
    style.size = std::max(12.F, std::floor(style.size * std::min(1.F, fits)));
    paint.label(name, room, style);
}

void drawThing(Ui& ui, Rect card, const Scene& scene, double changedAt) {
    Painter& paint = ui.paint();
    const Hue& hue = scene.feeling.mood == Mood::Cheering ? ui.colors().gold : ui.colors().accent;
    const float size = card.h;
    const std::string name =
        scene.picture.empty() ? scene.thing : scene.picture + ' ' + scene.thing;
    ui.describe(name, card, "img", "thing");
    const float hop = std::sin(ui.progress(changedAt, 0.35F) * std::numbers::pi_v<float>);
    card = card.moved(0, -size * 0.1F * hop);
    paint.fill(card, hue.soft, size * 0.16F);
    paint.outline(card, hue.solid.faded(0.5F), size * 0.16F, 2);

    card = card.inset(8, size * 0.05F);
    if (scene.picture.empty())
        return drawName(paint, card, scene.thing,
                        {hue.ink, size * 0.26F, Weight::Bold, Align::Centre, 2});
    const bool isNamed = size >= 100;
    paint.label(
        scene.picture, card.cutTop(isNamed ? size * 0.68F : card.h),
        {hue.ink, std::round(size * (isNamed ? 0.5F : 0.6F)), Weight::Regular, Align::Centre});
    if (isNamed)
        drawName(paint, card, scene.thing, {hue.ink, size * 0.14F, Weight::Bold, Align::Centre});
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

float leastTalkHeight(Ui& ui, float width, const Scene& scene, std::string_view note) {
    return setWords(ui, {0, 0, width, 0}, scene, note, {}, gap).height();
}

Point drawTalk(Ui& ui, Rect area, const Scene& scene, std::string_view note, Color noteInk,
               double changedAt) {
    const Words words = setWords(ui, area, scene, note, noteInk, gap);

    // The words get at least a fixed share, so the face stays put from one question to the next.
    const float kept =
        std::max(words.height(), scene.thing.empty() ? std::min(area.h * 0.45F, 170.F) : 0);
    float face = std::min({area.h - kept - gap, largestFace, area.w * 0.6F});
    face = face < smallestFace ? 0 : face;
    area = area.centred(area.w, face + gap + kept + (area.h - face - kept) / 3);
    Rect top = area.cutTop(face, face > 0 ? gap : 0);
    Rect faceBox = top.centred(face, face);
    if (face > 0 && !scene.thing.empty()) {
        const float small = std::min(face * 0.8F, top.w * 0.32F);
        top = top.centred(small + gap + face * (scene.picture.empty() ? 1.9F : 1.3F), face);
        faceBox = top.cutLeft(small, gap).cutBottom(small);
        drawThing(ui, top, scene, changedAt);
    }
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
    Rect flow = ui.beginMeasuredScroll("words", "What the game says", block, words.height());
    if (!scene.lead.empty())
        flow.cutTop(ui.paint().text(scene.lead, flow, words.lead), gap);
    drawPromptAndNote(ui, flow, scene.prompt, note, words, changedAt);
    ui.endScroll(flow.y);
    return faceBox.centre();
}

float leastBubbleHeight(Ui& ui, float width, const Scene& scene) {
    // Beside the face, and inside the bubble's margins.
    const float forWords = std::min(width, 620.F) * 0.75F - gap - 32;
    return setWords(ui, {0, 0, forWords, 0}, scene, {}, {}, 2).height() + 12;
}

void drawBubble(Ui& ui, Rect area, const Scene& scene, double changedAt) {
    const Hue& hue = ui.colors().*scene.hue;
    const float height = std::max(160.F, leastBubbleHeight(ui, area.w, scene));
    const bool isBeside = area.h < height + 130;
    const float face = isBeside ? std::min({area.h, area.w * 0.25F, 130.F})
                                : std::min(area.h - height - 10, largestFace);
    area = area.centred(isBeside ? 620 : 520, isBeside ? height : face + height + 10);
    const Rect faceBox = isBeside ? area.cutLeft(face, gap) : area.cutTop(face, 14);
    drawFace(ui, faceBox.centred(face, face), scene.feeling, changedAt);
    const Point root =
        isBeside ? Point{area.x + 1, area.centre().y} : Point{area.centre().x, area.y + 1};
    const std::array tail{root + Point{0, -9}, root + Point{9, 0}, root + Point{0, 9},
                          root + Point{-9, 0}};
    ui.paint().polygon(tail, hue.soft);
    ui.paint().fill(area, hue.soft, 20);

    area = area.inset(area.w < 300 ? 8 : 16, 4);
    std::string_view note = scene.hint;
    Words words = setWords(ui, area, scene, note, ui.colors().muted, 2);
    if (words.height() > area.h) {
        note = {};
        words = setWords(ui, area, scene, note, ui.colors().muted, 2);
    }
    words.lead.color = ui.colors().ink;
    words.prompt.color = hue.ink;
    const Rect block = area.centred(area.w, words.height() + 1);
    // With its question, so that a second yes is read out too.
    ui.status(scene.lead.empty() ? scene.prompt : scene.lead + ' ' + scene.prompt, block, false);
    Rect flow = ui.beginMeasuredScroll("words", "What the game says", block, words.height());
    if (!scene.lead.empty())
        ui.paint().text(scene.lead, flow.cutTop(words.leadHeight), words.lead);
    drawPromptAndNote(ui, flow, scene.prompt, note, words, changedAt);
    ui.endScroll(flow.y);
}

} // namespace twenty
