#include "ui/play/topic_buttons.hpp"

#include <algorithm>

namespace twenty {
namespace {

constexpr float gap = 4;
constexpr float tileHeight = 62;
constexpr float leastChipWidth = 100;

bool drawTile(Ui& ui, Rect tile, const DeckTopic& topic, bool isPlayed) {
    const bool chosen = ui.row({topic.id, 0}, topic.name, tile, {.selected = isPlayed}).activated;
    const Color ink = isPlayed ? ui.colors().accent.ink : ui.colors().ink;
    tile = tile.inset(1, 4);
    TextStyle style{ink, 13, Weight::Bold, Align::Centre};
    if (ui.paint().textWidth(topic.name, style) > tile.w)
        style.size = 11;
    ui.paint().label(topic.name, tile.cutBottom(20), style);
    ui.paint().label(topic.picture, tile, {ink, 24, Weight::Regular, Align::Centre});
    return chosen;
}

} // namespace

std::optional<std::string> drawTopicRow(Ui& ui, Rect row, const Session& session) {
    const DeckTopic* playing = session.topic();
    const auto most = static_cast<std::size_t>(std::clamp(row.w / (leastChipWidth + 24), 3.F, 5.F));
    std::vector<const DeckTopic*> shown;
    for (const DeckTopic& topic : deckTopics())
        if (shown.size() < most && session.offers(topic))
            shown.push_back(&topic);
    if (playing != nullptr && std::ranges::count(shown, playing) == 0)
        shown.back() = playing;

    ButtonOptions options{.textSize = row.w < 330 ? 13.F : 15.F};
    const auto labelOf = [](const DeckTopic* topic) {
        return std::string(topic->picture) + ' ' + std::string(topic->name);
    };
    float needed = 0;
    for (const DeckTopic* topic : shown)
        needed += ui.buttonWidth(labelOf(topic), options) + gap;
    const float spare =
        (row.w + gap - needed) / static_cast<float>(std::max<std::size_t>(shown.size(), 1));

    std::optional<std::string> chosen;
    for (const DeckTopic* topic : shown) {
        options.look = topic == playing ? Look::Soft : Look::Ghost;
        options.name = topic->name;
        options.pressed = topic == playing;
        const Rect chip = row.cutLeft(ui.buttonWidth(labelOf(topic), options) + spare, gap);
        if (ui.button({topic->id, 0}, labelOf(topic), chip, options))
            chosen = topic == playing ? "" : topic->id;
    }
    return chosen;
}

std::optional<std::string> drawTopicTiles(Ui& ui, Rect& flow,
                                          std::optional<std::string_view> playing) {
    static const DeckTopic whole{"", "Anything", "✨", "", {}};
    const int columns = flow.w < 400 ? 3 : 4;
    std::optional<std::string> chosen;
    Rect row;
    for (int place = 0; place <= std::ssize(deckTopics()); ++place) {
        const DeckTopic& topic = place == 0 ? whole : deckTopics()[place - 1];
        if (place % columns == 0)
            row = flow.cutTop(tileHeight, 2);
        if (drawTile(ui, row.column(place % columns, columns, 0), topic, playing == topic.id))
            chosen = topic.id;
    }
    return chosen;
}

} // namespace twenty
