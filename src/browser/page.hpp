// The running page: it passes the shell's events to the screens, and draws only when something has
// happened or is still moving.
#pragma once

#include <optional>

#include "app/app.hpp"
#include "browser/bridge.hpp"
#include "browser/browser_host.hpp"
#include "browser/browser_stage.hpp"
#include "browser/canvas.hpp"
#include "ui/app_frame.hpp"

namespace twenty {

/// There is one, and it lasts as long as the page.
class Page {
public:
    Page();

private:
    void listenToMirror();
    void listenToWindow();
    void readChosenFile(const bridge::Strings& numberNameAndSize);
    void refuse(const std::string& file, const std::string& cause);
    void pass(ImDrawList* list, UiEvent event = {});
    void handle(UiEvent event);
    void drawFrame();
    void requestFrame();

    std::optional<Canvas> canvas_;
    BrowserHost host_;
    BrowserStage stage_;
    App app_{host_};
    Ui ui_{stage_};
    AppFrame frame_{app_};
    std::uint64_t refusal_ = 0; ///< Its notice goes when another file is chosen.
    bool shown_ = false;
    bool frameRequested_ = false;
};

} // namespace twenty
