#include "ui/play/help.hpp"

#include <array>

namespace twenty {
namespace {

struct Part {
    std::string_view title;
    std::array<std::string_view, 4> paragraphs;
};

constexpr std::array helpParts{
    Part{
        "I guess",
        {"Think of something, and answer my questions. If you aren't sure, say so: one wrong "
         "answer won't stop me. Press Nearly when my guess is almost right.",
         "You win if I can't find it in 20 questions. Then teach me, and I'll know it next time."}},
    Part{"You guess",
         {"I think of something, and you have 20 turns to find it. Type a question, pick one of "
          "my ideas, or type your guess."}},
    Part{"More to play",
         {"The button with the game's name opens the list of games. It has topics, a new thing "
          "each day, and a way to send a friend a thing of your own.",
          "If there is a speaker button, it makes me read aloud."}},
    Part{"For teachers",
         {"For one topic, such as animals, choose it and press Share on any ending. Or add "
          "?topic=animals to this page's address.",
          "For a deck of your own, go to Decks. Start from a list of things, or paste cells from a "
          "spreadsheet. Share on its card gives a QR code for the class.",
          "Pupils play it, teach it and press Hand in on its card. Scan their codes with your "
          "camera, and Merge brings their work into your copy. Save prints it as a key.",
          "There are no accounts. What pupils type stays on their device until they share it."}},
};

} // namespace

void drawHelp(Ui& ui, Rect area) {
    Rect flow = ui.beginScroll("help", "How to play", area);
    for (const auto& [title, paragraphs] : helpParts) {
        ui.heading(title, flow, 18, 3);
        for (const std::string_view paragraph : paragraphs)
            if (!paragraph.empty())
                ui.paragraph(paragraph, flow, {ui.colors().ink, 16});
        flow.cutTop(8);
    }
    ui.endScroll(flow.y);
}

} // namespace twenty
