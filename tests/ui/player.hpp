// The whole front end, in a fake browser and on a fake page.
#pragma once

#include <catch2/generators/catch_generators.hpp>

#include "support/tab.hpp"
#include "ui/app_frame.hpp"
#include "ui/fake_page.hpp"

namespace twenty::test {

inline const std::string fourThings = "Q:Is it an animal?\nQ:Can it fly?\nA:parrot\nA:mouse\n"
                                      "Q:Does it have wheels?\nA:bicycle\nA:teapot\n";

class PagePlayer : public FakePage {
public:
    /// Opens `file`, as if it had been uploaded as pets.txt, in a browser that was left as
    /// `earlier`.
    explicit PagePlayer(const Viewport& viewport, const std::string& file = fourThings,
                        FakeBrowser earlier = {})
        : FakePage(
              viewport, [this] { return update(); }, [this](Ui& ui) { frame_.draw(ui); }),
          browser(std::move(earlier)) {
        upload(file);
    }

    void upload(const std::string& bytes, const std::string& name = "pets.txt") {
        tab.upload(bytes, name);
        settle();
    }

    void answer(const Names& buttons) {
        for (const std::string& name : buttons)
            press(name);
    }

    std::string prompt() const { return find("status").name; }

    /// The open deck, as a Q:/A: file.
    std::string file() const { return writeDeck(tab.deck(), Format::Qa).bytes; }

    FakeBrowser browser;
    Tab tab{browser};

private:
    bool update() {
        test::settle(browser);
        return frame_.update();
    }

    AppFrame frame_{tab.app, 1};
};

} // namespace twenty::test
