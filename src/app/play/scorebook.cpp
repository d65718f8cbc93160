#include "app/play/scorebook.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "knowledge/branches.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::string_view gamePrefix = "play/visit/";

std::string lineOf(const ScoredGame& game) {
    return game.deck + (game.playerWon ? " player " : " computer ") + typedLine(game.taught) + '\n';
}

ScoredGame takeGame(std::string_view& body) {
    std::string_view line = takeUntil(body, '\n');
    const std::string deck(takeUntil(line, ' '));
    const bool playerWon = takeUntil(line, ' ') == "player";
    return {deck, playerWon, std::string(line)};
}

std::string taughtIn(const PlayRecord& record) {
    std::string_view body = record.body;
    return takeGame(body).taught;
}

} // namespace

void Scorebook::put(const std::string& round, const std::optional<ScoredGame>& game) {
    const std::string key = std::string(gamePrefix) + round;
    const PlayRecord held = store_.at(key);
    if (std::string body = game ? lineOf(*game) : ""; body != held.body) {
        own_.insert(round);
        store_.put(key, {held.rank + 1, std::move(body)});
    }
}

void Scorebook::finish(const std::string& round, const ScoredGame& game,
                       std::optional<EditId> lesson) {
    // A tab that began as another did, and did not teach what that did, has played another game.
    const std::string other = taughtIn(store_.at(std::string(gamePrefix) + round));
    const bool isAnother = !other.empty() && other != game.taught;
    const std::string name = isAnother ? round + '-' + std::to_string(traceOf(game.taught)) : round;
    put(name, game);
    if (lesson)
        awards_.insert_or_assign(name, Award{game, *lesson});
}

void Scorebook::update(const std::string& round, const std::optional<ScoredGame>& game) {
    const bool wasFinishedHere = awards_.erase(round) > 0;
    const PlayRecord held = store_.at(std::string(gamePrefix) + round);
    if (held.body.empty() || (own_.contains(round) && (wasFinishedHere || taughtIn(held).empty())))
        put(round, game);
}

void Scorebook::follow(const History& history) {
    for (auto& [round, award] : awards_)
        if (history.holds(award.lesson) && history.stands(award.lesson) != award.counts) {
            award.counts = !award.counts;
            put(round, award.counts ? std::optional(award.game) : std::nullopt);
        }
}

// Oldest first.
const std::vector<ScoredGame>& Scorebook::gamesOn(std::string_view deck) const {
    if (lastReading_.deck == deck && lastReading_.revision == store_.revision())
        return lastReading_.games;
    lastReading_ = {std::string(deck), store_.revision()};
    for (const auto& [key, record] : store_.records())
        for (std::string_view body = record.body; key.starts_with(gamePrefix) && !body.empty();)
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

std::map<std::string, std::string> Scorebook::namesNow(std::string_view name,
                                                       const Deck& deck) const {
    std::set<std::string> wanted;
    for (const ScoredGame& game : gamesOn(name))
        if (!game.taught.empty())
            wanted.insert(game.taught);
    std::map<std::string, std::string> names;
    const Branches branches(deck);
    if (!wanted.empty())
        walk(branches, [&](Visited node) {
            if (const std::string text(branches.text(node.id)); wanted.erase(text) > 0)
                names[text] = text;
        });

    std::multimap<std::int32_t, std::string> reworded;
    for (const std::string& thing : wanted)
        reworded.emplace(deck.past().laterTrace(traceOf(thing)), thing);
    if (!reworded.empty())
        walk(branches, [&](Visited node) {
            auto [thing, end] = reworded.equal_range(traceOf(branches.text(node.id)));
            for (; thing != end; ++thing)
                names[thing->second] = branches.text(node.id);
        });
    return names;
}

std::vector<std::string> Scorebook::taught(std::string_view name, const Deck& deck) const {
    const std::map<std::string, std::string> names = namesNow(name, deck);
    std::set<std::string> listed;
    std::vector<std::string> things;
    for (const ScoredGame& game : std::views::reverse(gamesOn(name)))
        if (const auto now = names.find(game.taught);
            now != names.end() && listed.insert(now->second).second)
            things.push_back(now->second);
    return things;
}

PlayRecord withGames(std::string_view key, PlayRecord record,
                     const std::function<bool(ScoredGame&)>& change) {
    if (!key.starts_with(gamePrefix))
        return record;
    PlayRecord changed{record.rank};
    for (std::string_view body = record.body; !body.empty();)
        if (ScoredGame game = takeGame(body); change(game))
            changed.body += lineOf(game);
    return changed;
}

} // namespace twenty
