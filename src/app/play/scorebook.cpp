#include "app/play/scorebook.hpp"

#include <algorithm>
#include <set>

#include "knowledge/branches.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::string_view visitPrefix = "play/visit/";

std::string lineOf(const ScoredGame& game) {
    return game.deck + (game.playerWon ? " player " : " computer ") + typedLine(game.taught) + '\n';
}

ScoredGame takeGame(std::string_view& body) {
    std::string_view line = takeUntil(body, '\n');
    const std::string deck(takeUntil(line, ' '));
    const bool playerWon = takeUntil(line, ' ') == "player";
    return {deck, playerWon, std::string(line)};
}

} // namespace

void Scorebook::add(const ScoredGame& game) {
    games_.push_back(game);
    store();
}

void Scorebook::remove(const ScoredGame& game) {
    if (const auto found = std::ranges::find(games_, game); found != games_.end())
        games_.erase(found);
    store();
}

void Scorebook::store() {
    if (key_.empty())
        key_ = std::string(visitPrefix) + std::to_string(host_.now()) + '-' + host_.uniqueName();
    PlayRecord record{++changes_};
    for (const ScoredGame& game : games_)
        record.body += lineOf(game);
    store_.put(key_, std::move(record));
}

// Oldest first.
const std::vector<ScoredGame>& Scorebook::gamesOn(std::string_view deck) const {
    if (lastReading_.deck == deck && lastReading_.revision == store_.revision())
        return lastReading_.games;
    lastReading_ = {std::string(deck), store_.revision()};
    for (const auto& [key, record] : store_.records())
        for (std::string_view body = record.body; key.starts_with(visitPrefix) && !body.empty();)
            if (ScoredGame game = takeGame(body); game.deck == deck)
                lastReading_.games.push_back(std::move(game));
    return lastReading_.games;
}

Score Scorebook::score(std::string_view deck) const {
    Score score;
    for (const ScoredGame& game : gamesOn(deck))
        ++(game.playerWon ? score.player : score.computer);
    return score;
}

std::vector<std::string> Scorebook::taught(std::string_view name, const Deck& deck) const {
    const std::vector<ScoredGame>& games = gamesOn(name);
    std::set<std::string> wanted;
    for (const ScoredGame& game : games)
        if (!game.taught.empty())
            wanted.insert(game.taught);
    if (wanted.empty())
        return {};
    std::set<std::string> held;
    const Branches branches(deck);
    walk(branches, [&](Visited node) {
        if (const std::string text(branches.text(node.id)); wanted.contains(text))
            held.insert(text);
    });
    std::vector<std::string> things;
    for (std::size_t index = games.size(); index-- > 0;)
        if (held.erase(games[index].taught) > 0)
            things.push_back(games[index].taught);
    return things;
}

PlayRecord withGames(std::string_view key, PlayRecord record,
                     const std::function<bool(ScoredGame&)>& change) {
    if (!key.starts_with(visitPrefix))
        return record;
    PlayRecord changed{record.rank};
    for (std::string_view body = record.body; !body.empty();)
        if (ScoredGame game = takeGame(body); change(game))
            changed.body += lineOf(game);
    return changed;
}

} // namespace twenty
