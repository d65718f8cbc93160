// The running page: it passes the shell's events to the screens, and draws only when something has
// happened or is still moving.
#pragma once

#include <optional>
#include <string>

#include "app/app.hpp"
#include "browser/bridge.hpp"
#include "browser/browser_host.hpp"
#include "browser/browser_stage.hpp"
#include "browser/canvas.hpp"
#include "ui/app_frame.hpp"
#include "ui/pass_loop.hpp"

namespace twenty {

/// There is one, and it lasts as long as the page.
class Page {
public:
    Page();

private:
    void listenToMirror();
    void listenToWindow();
    void upload(const std::vector<OfferedFile>& offered);
    void afterMessage();
    void requestFrame();

    std::optional<Canvas> canvas_;
    BrowserHost host_;
    BrowserStage stage_;
    App app_{host_};
    AppFrame frame_{app_, std::hash<std::string>()(host_.uniqueName())};
    PassLoop loop_{stage_, [this] { return frame_.update(); }, [this](Ui& ui) { frame_.draw(ui); }};
    bool frameDue_ = true;      ///< The first frame has nothing to wait for.
    bool looksTheSame_ = false; ///< After the message that was just handled.
    bool frameRequested_ = false;
};

} // namespace twenty
