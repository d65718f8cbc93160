// Every kind of prompt is shown whole, with long names, where there is least room for it.
#include <cmath>
#include <utility>

#include "support/bird_table.hpp"
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

// As shell/scale.ts reports 1280 x 720, 360 x 640, and each with twice the font.
Viewport tightWindow() {
    Viewport viewport =
        GENERATE(Viewport{.width = 1280, .height = 720}, Viewport{.width = 640, .height = 360},
                 Viewport{.width = 360, .height = 640, .touch = true},
                 Viewport{.width = 320, .height = 568, .textScale = 1.78F});
    viewport.reducedMotion = viewport.mirrorShowsText = true;
    return viewport;
}

// Each length breaks its lines in other places.
std::string nameOfLength(std::string_view start) {
    const std::size_t length = GENERATE(16, 23, 31, 40, 48);
    return (std::string(start) + " plushie with a very long tail and spotted ears")
        .substr(0, length);
}

class Onlooker : public PagePlayer {
public:
    explicit Onlooker(const std::string& file) : PagePlayer(tightWindow(), file) { read(); }

    void give(const Names& buttons) {
        for (const std::string& name : buttons) {
            press(name);
            read();
        }
    }

    void write(const std::string& text) {
        type("*", text);
        read();
        submit("*", text);
        read();
    }

    /// Refuses all, and gives `thing` and `question` where they are asked for.
    void lose(const std::string& thing, const std::string& question) {
        for (bool hasNamed = false; !has("button", "Play again");)
            if (has("textbox"))
                write(std::exchange(hasNamed, true) ? question : thing);
            else
                give({"No"});
    }

private:
    void read() {
        const Viewport& view = ui().viewport();
        CAPTURE(view.width, view.height, prompt());
        const MirrorNode words = find("group", "What the game says");
        CHECK(words.contentHeight <= words.rect.h + 1);
        const auto isSaid = [&](const PlacedText& text) {
            return text.style.maxLines == 0 && std::abs(text.clip.h - words.rect.h) < 2;
        };
        CHECK(std::ranges::any_of(placed, isSaid));
        for (const PlacedText& text : placed)
            if (isSaid(text))
                CHECK(
                    (text.box.y >= text.clip.y - 1 && text.box.bottom() <= text.clip.bottom() + 2));
    }
};

std::string longTree(const std::string& thing) {
    return "Q:Could you carry it up a flight of stairs without any help?\nA:" + thing +
           "\nQ:Is it found in most people's kitchens?\nA:a stainless steel pressure cooker\n"
           "A:a double-decker sightseeing bus with an open top\n";
}

} // namespace

TEST_CASE("no prompt of a lesson is clipped") {
    const std::string thing = nameOfLength("capybara");
    const std::string known = thing.substr(0, thing.size() - 2) + "xq";
    Onlooker onlooker(longTree(known));
    if (GENERATE(false, true))
        onlooker.press("Smart", "radio");
    // With no question mark, and then with a thing that it knows, each of which brings a hint.
    onlooker.lose(thing, "Is it soft enough to take to bed with you at night");
    onlooker.give({"Play again"});
    onlooker.lose(known, "Does it have a label that says how to wash it?");
    onlooker.give({"Play again", "Yes", "Yes"});
}

TEST_CASE("no prompt of the name game is clipped") {
    Onlooker onlooker("Bartholomew-Maximilian\nChristabella-Wilhelmina\nMaximiliana-Evangeline\n");
    while (onlooker.has("button", "After"))
        onlooker.give({"After"});
    onlooker.lose(nameOfLength("Zacharias"), "");
}

TEST_CASE("no answer that the game gives is clipped") {
    const std::string question = nameOfLength("Is it a") + " when it is fully grown and well fed?";
    Deck deck = birdTable();
    for (const std::string& bird : birdNames)
        deck.apply({{Tally{bird, 0, {{question, votesFor(Grade::Yes)}}}}});
    Onlooker onlooker(writeDeck(deck, Format::Deck).bytes);
    onlooker.give({"You guess", "Hint*"});
    onlooker.write(question);
    CHECK(onlooker.prompt().starts_with(question));
    onlooker.write("qqq qqq qqq qqq qqq qqq");
    onlooker.type("*", "");
    onlooker.give({"Give up", "Really give up?"});
}
