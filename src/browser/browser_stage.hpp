// The Stage that the shell provides.
#pragma once

#include "ui/stage.hpp"

namespace twenty {

class BrowserStage : public Stage {
public:
    WrappedText wrap(std::string_view text, const TextStyle& style, float width) override;
    std::string rasterise(const LinePicture& picture) override;
    void showMirror(const std::string& json) override;
    void pickFile() override;
    void showLicences() override;
};

} // namespace twenty
