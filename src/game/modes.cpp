#include "game/modes.hpp"

#include <array>
#include <type_traits>

#include "game/asking/asking_game.hpp"
#include "game/name_game.hpp"
#include "game/question_tree.hpp"
#include "game/smart_game.hpp"
#include "knowledge/deck_kind.hpp"

namespace twenty {
namespace {

struct Rules {
    bool (*canPlay)(const Deck&);
    std::unique_ptr<Game> (*make)(UserInterface&, Deck&, std::optional<Style>);
};

template <class Kind>
std::unique_ptr<Game> make(UserInterface& ui, Deck& deck, std::optional<Style> style) {
    if constexpr (std::is_constructible_v<Kind, UserInterface&, Deck&, std::optional<Style>>)
        return std::make_unique<Kind>(ui, deck, style);
    else
        return std::make_unique<Kind>(ui, deck);
}

template <class Kind>
constexpr Rules rulesOf{Kind::canPlay, make<Kind>};

struct ModeEntry {
    std::string_view name;
    std::string_view title;
    Rules rules;
    std::string_view refusal = {};
    const DeckKind* kind = &deckOfThings;
    bool playerAsks = false;
    std::optional<Mode> betweenDays = {}; // Only of a daily mode.
};

constexpr std::string_view knowsTooLittle = "This deck knows too little to answer your questions.";

// In the order of Mode.
constexpr std::array modes{
    ModeEntry{"classic", "Classic", rulesOf<QuestionTree>},
    ModeEntry{"smart", "Smart", rulesOf<SmartGame>,
              "This deck is too big for Smart mode, so it plays Classic."},
    ModeEntry{.name = "names", .title = "Names", .rules = rulesOf<NameGame>, .kind = &deckOfNames},
    ModeEntry{.name = "asking",
              .title = "You guess",
              .rules = rulesOf<AskingGame>,
              .refusal = knowsTooLittle,
              .playerAsks = true},
    ModeEntry{.name = "today",
              .title = "Today's thing",
              .rules = rulesOf<DailyGame>,
              .playerAsks = true,
              .betweenDays = Mode::Asking},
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

bool isDaily(Mode mode) {
    return entryOf(mode).betweenDays.has_value();
}

Mode modeForTopic(Mode mode) {
    return playerAsks(mode) ? Mode::Asking : Mode::Smart;
}

Mode modeAfter(Mode mode) {
    return entryOf(mode).betweenDays.value_or(mode);
}

bool canPlay(Mode mode, const Deck& deck) {
    return entryOf(mode).rules.canPlay(deck);
}

std::string_view refusalOf(Mode mode) {
    return entryOf(mode).refusal;
}

std::vector<Mode> modesFor(const Deck& deck) {
    std::vector<Mode> found;
    for (std::size_t index = 0; index < modes.size(); ++index)
        if (modes[index].kind == &kindOf(deck) && !modes[index].playerAsks)
            found.push_back(static_cast<Mode>(index));
    return found;
}

std::unique_ptr<Game> makeGame(Mode mode, UserInterface& ui, Deck& deck,
                               std::optional<Style> style) {
    return canPlay(mode, deck) ? entryOf(mode).rules.make(ui, deck, style) : nullptr;
}

} // namespace twenty
