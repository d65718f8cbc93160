// The Stage that the shell provides.
#pragma once

#include "browser/bridge.hpp"

namespace twenty {

class BrowserStage : public Stage {
public:
    WrappedText wrap(std::string_view text, const TextStyle& style, float width) override {
        return bridge::wrap(text, style.size, style.weight, width, style.maxLines);
    }
    std::string rasterise(const LinePicture& picture) override {
        return bridge::rasterise(picture);
    }
    void showMirror(const std::vector<MirrorNode>& nodes, WidgetId focus) override {
        bridge::showMirror(nodes, focus);
    }
    void showText(const std::vector<PlacedText>& texts) override { bridge::showText(texts); }
    void pickFile() override { bridge::pickFile(); }
    void showLicences() override { bridge::showLicences(); }
    bool canDraw(std::string_view picture) override { return bridge::canDraw(picture); }
    void speak(std::string_view text) override { bridge::speak(text); }
    double now() override { return bridge::seconds(); }
};

} // namespace twenty
