#include "browser/page.hpp"

#include <cstdlib>
#include <utility>

#include <emscripten.h>

#include "knowledge/limits.hpp"

namespace twenty {
namespace {

using bridge::Strings;

double precise(const std::string& text) {
    return std::strtod(text.c_str(), nullptr);
}
float number(const std::string& text) {
    return static_cast<float>(precise(text));
}

} // namespace

Page::Page() {
    listenToMirror();
    listenToWindow();
    bridge::afterEachMessage([this](std::string_view kind) {
        frame_.update();
        if (app_.openDeck.deck() == nullptr)
            return;
        // The first frame has nothing to wait for.
        if (!std::exchange(shown_, true))
            drawFrame();
        else if (kind != "frame")
            requestFrame();
    });
    app_.start();
}

void Page::listenToMirror() {
    using enum UiEvent::Kind;
    bridge::listen("activate", [this](const Strings& a) { handle({Activate, a[0]}); });
    bridge::listen("input", [this](const Strings& a) { handle({Input, a[0], a[1]}); });
    bridge::listen("submit", [this](const Strings& a) { handle({Submit, a[0], a[1]}); });
    bridge::listen("key", [this](const Strings& a) { handle({Key, a[0], a[1]}); });
    bridge::listen(
        "tap", [this](const Strings& a) { handle({Tap, a[0], {}, {number(a[1]), number(a[2])}}); });
    bridge::listen("pointer", [this](const Strings& a) { ui_.setPointer(a[0], a[1] == "1"); });
    bridge::listen("scroll", [this](const Strings& a) { ui_.noteScroll(a[0], precise(a[1])); });
    bridge::listen("drag", [this](const Strings& a) {
        ui_.noteDrag(a[0], {number(a[1]), number(a[2])}, number(a[3]),
                     {number(a[4]), number(a[5])});
    });
}

void Page::listenToWindow() {
    bridge::listen("frame", [this](const Strings&) { drawFrame(); });
    bridge::listen("viewport", [this](const Strings& a) {
        // This is the first event. Starting WebGL only now lets storage be read meanwhile.
        if (!canvas_)
            canvas_.emplace();
        ui_.setViewport({number(a[0]), number(a[1]), number(a[2]), a[3] == "1", a[4] == "1",
                         a[5] == "1", a[6] == "1"});
    });
    bridge::listen("canvasLost", [this](const Strings&) { canvas_->rebuild(); });
    bridge::listen("fileChosen", [this](const Strings& a) { readChosenFile(a); });
    bridge::listen("updateReady", [this](const Strings&) {
        app_.notices.show({.text = "A new version of the game is ready. Your round will carry on.",
                           .actionName = "Update",
                           .action = [] { bridge::call("applyUpdate"); }});
    });
}

void Page::readChosenFile(const Strings& numberNameAndSize) {
    const std::string& file = numberNameAndSize[1];
    app_.notices.dismiss(refusal_);
    if (precise(numberNameAndSize[2]) > maxFileBytes) {
        refuse(file, "it is over the limit of " + std::to_string(maxFileBytes >> 20) + " MB");
        return;
    }
    bridge::request(
        "readChosenFile", {numberNameAndSize[0]}, [this, name = file](bool ok, Strings results) {
            if (ok)
                app_.importer.upload(name, std::move(results[0]));
            else
                refuse(name, "it could not be read. If it is a folder, choose a file in it");
            handle({});
        });
}

void Page::refuse(const std::string& file, const std::string& cause) {
    refusal_ = app_.notices.show(
        {.kind = Notice::Kind::Error, .text = "Couldn't open " + file + ": " + cause + '.'});
}

void Page::pass(ImDrawList* list, UiEvent event) {
    ui_.beginPass(list, emscripten_get_now() / 1000, std::move(event));
    frame_.draw(ui_);
}

// The mirror changes within the event itself: a second key then meets the next prompt, and a
// phone, which opens its keyboard only for a tap, opens it for the field that the tap brought.
void Page::handle(UiEvent event) {
    for (UiEvent next : {std::move(event), UiEvent{}}) {
        frame_.update();
        if (app_.openDeck.deck() == nullptr)
            return;
        pass(nullptr, std::move(next));
        ui_.endPass();
    }
    ui_.publish();
}

void Page::drawFrame() {
    frameRequested_ = false;
    pass(canvas_->beginFrame(ui_.viewport()));
    canvas_->endFrame(ui_.colors().ground);
    ui_.endPass();
    ui_.publish();
    if (ui_.moving())
        requestFrame();
}

void Page::requestFrame() {
    if (!std::exchange(frameRequested_, true))
        bridge::call("requestFrame");
}

} // namespace twenty
