#include "game/modes.hpp"

#include <array>
#include <type_traits>

#include "game/asking/asking_game.hpp"
#include "game/name_game.hpp"
#include "game/question_tree.hpp"
#include "game/smart_game.hpp"

namespace twenty {
namespace {

template <class Kind>
std::unique_ptr<Game> make(UserInterface& ui, Deck& deck, std::optional<Style> style) {
    if (!Kind::canPlay(deck))
        return nullptr;
    if constexpr (std::is_constructible_v<Kind, UserInterface&, Deck&, std::optional<Style>>)
        return std::make_unique<Kind>(ui, deck, style);
    else
        return std::make_unique<Kind>(ui, deck);
}

struct ModeEntry {
    std::string_view name;
    std::string_view title;
    bool playsNames;
    std::unique_ptr<Game> (*make)(UserInterface&, Deck&, std::optional<Style>);
    bool playerAsks = false;
};

// In the order of Mode.
constexpr std::array modes{
    ModeEntry{"classic", "Classic", false, make<QuestionTree>},
    ModeEntry{"smart", "Smart", false, make<SmartGame>},
    ModeEntry{"names", "Names", true, make<NameGame>},
    ModeEntry{"asking", "You guess", false, make<AskingGame>, true},
    ModeEntry{"today", "Today's thing", false, make<DailyGame>, true},
};

const ModeEntry& entryOf(Mode mode) {
    return modes.at(static_cast<std::size_t>(mode));
}

} // namespace

std::string_view modeName(Mode mode) {
    return entryOf(mode).name;
}

std::optional<Mode> modeNamed(std::string_view name) {
    for (std::size_t index = 0; index < modes.size(); ++index)
        if (modes[index].name == name)
            return static_cast<Mode>(index);
    return std::nullopt;
}

std::string_view modeTitle(Mode mode) {
    return entryOf(mode).title;
}

bool playerAsks(Mode mode) {
    return entryOf(mode).playerAsks;
}

std::vector<Mode> modesFor(const Deck& deck) {
    std::vector<Mode> found;
    for (std::size_t index = 0; index < modes.size(); ++index)
        if (modes[index].playsNames == deck.holdsNames() && !modes[index].playerAsks)
            found.push_back(static_cast<Mode>(index));
    return found;
}

std::unique_ptr<Game> makeGame(Mode mode, UserInterface& ui, Deck& deck,
                               std::optional<Style> style) {
    return entryOf(mode).make(ui, deck, style);
}

} // namespace twenty
