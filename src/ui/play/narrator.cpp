#include "ui/play/narrator.hpp"

#include <utility>

#include "ui/changed.hpp"

namespace twenty {
namespace {

std::string inSentences(std::initializer_list<std::string_view> parts) {
    std::string text;
    for (const std::string_view part : parts)
        if (!part.empty())
            text += (text.empty() ? "" : " ") + asSentence(std::string(part));
    return text;
}

} // namespace

void Narrator::follow(Ui& ui, const Scene& scene, const Session& session, const Replay& replay) {
    const std::vector<Exchange>& exchanges = replay.exchanges();
    const bool replied = std::exchange(replies_, exchanges.size()) + 1 == exchanges.size();
    if (!setting_.isOn() || !ui.viewport().canSpeak)
        return;
    const std::string& complaint = session.complaint();
    const std::string words =
        complaint.empty() ? inSentences({scene.lead, scene.prompt, scene.hint}) : complaint;
    const bool isFirst = said_.empty();
    if (!changed(said_, words) && !replied)
        return;
    // A player who can't read hears which button that was. The scene repeats any other reply.
    const bool echoes = replied && !isFirst && !session.asking() && !exchanges.back().wasTyped();
    ui.stage().speak(inSentences({echoes ? wordsOf(exchanges.back().reply) : "", words}));
}

void Narrator::drawButton(Ui& ui, Rect rect) {
    const bool isOn = setting_.isOn();
    if (!ui.button("aloud", "Read aloud", rect,
                   {.look = isOn ? Look::Solid : Look::Ghost,
                    .icon = isOn ? Icon::Speaking : Icon::Speaker,
                    .iconOnly = true,
                    .keys = "V",
                    .pressed = isOn}))
        return;
    setting_.toggle();
    said_.clear();
    ui.stage().speak("");
}

} // namespace twenty
