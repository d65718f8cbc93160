#include "browser/page.hpp"

#include <utility>

#include "formats/text/decoding.hpp"

namespace twenty {

Page::Page() {
    encodingLibrary = {[](std::string_view bytes) { return bridge::detectEncoding({bytes}); },
                       [](std::string_view bytes, const std::string& encoding) {
                           return bridge::toUtf8({bytes}, encoding);
                       }};
    listenToMirror();
    listenToWindow();
    wire::afterEachMessage([this] { afterMessage(); });
    app_.start();
}

void Page::listenToMirror() {
    using enum UiEvent::Kind;
    const auto withText = [this](UiEvent::Kind kind) {
        return [this, kind](WidgetId id, std::string text) {
            loop_.handle({kind, id, std::move(text)});
        };
    };
    bridge::activate.listen([this](WidgetId id) { loop_.handle({Activate, id}); });
    bridge::input.listen(withText(Input));
    bridge::submit.listen(withText(Submit));
    bridge::key.listen(withText(Key));
    bridge::tap.listen([this](WidgetId id, Point at) { loop_.handle({Tap, id, {}, at}); });
    bridge::drag.listen(std::bind_front(&Ui::noteDrag, &loop_.ui()));
    bridge::scroll.listen(std::bind_front(&Ui::noteScroll, &loop_.ui()));
    bridge::pointer.listen([this](Point at, bool down) { looksTheSame_ = !loop_.point(at, down); });
}

void Page::listenToWindow() {
    bridge::frame.listen([this] {
        frameRequested_ = false;
        frameDue_ = true;
    });
    bridge::viewport.listen([this](const Viewport& viewport) {
        // This is the first event. Starting WebGL only now lets storage be read meanwhile.
        if (!canvas_)
            canvas_.emplace(viewport.devicePixels(viewport.width),
                            viewport.devicePixels(viewport.height));
        loop_.ui().setViewport(viewport);
    });
    bridge::canvasLost.listen([this] { canvas_->rebuild(); });
    bridge::filesChosen.listen(std::bind_front(&Page::upload, this));
    bridge::updateReady.listen([this] {
        app_.notices.show({.text = "A new version of the game is ready. Your round will carry on.",
                           .actionName = "Update",
                           .action = [] { bridge::applyUpdate(); }});
    });
    bridge::installedEmpty.listen([this] {
        app_.notices.show({.text = "Decks from your browser don't come along to this app. Back "
                                   "them up on its Decks tab, then restore them here.",
                           .actionName = "Restore a backup",
                           .action = [] { bridge::pickFile(); }});
    });
}

void Page::upload(const std::vector<OfferedFile>& offered) {
    std::vector<ChosenFile> files;
    for (const OfferedFile& file : offered) {
        const auto read = [this, number = file.number](ChosenFile::OnBytes done) {
            bridge::readChosenFile(
                number, [this, done = std::move(done)](std::optional<std::string> bytes) {
                    done(std::move(bytes));
                    loop_.handle({});
                });
        };
        files.push_back({file.name, static_cast<std::uint64_t>(file.size), read});
    }
    app_.takeFiles(files);
}

void Page::afterMessage() {
    if (std::exchange(looksTheSame_, false))
        return;
    if (!frameDue_) {
        frame_.update();
        requestFrame();
    } else if (loop_.drawFrame()) {
        frameDue_ = false;
        canvas_->show(loop_.ui().viewport().pixelRatio);
        if (loop_.ui().wantsFrame())
            requestFrame();
    }
}

void Page::requestFrame() {
    if (!std::exchange(frameRequested_, true))
        bridge::requestFrame();
}

} // namespace twenty
