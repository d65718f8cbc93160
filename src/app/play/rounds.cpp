#include "app/play/rounds.hpp"

#include <algorithm>
#include <utility>

#include "app/storage/records.hpp"

namespace twenty {
namespace {

constexpr const char* placeKey = "visit";
constexpr std::string_view roundPrefix = "round/";
constexpr std::size_t mostSetAside = 10;

std::string keyOf(const std::string& deckId, Mode mode) {
    return std::string(roundPrefix) + deckId + '/' + std::string(modeName(mode));
}

std::string textOf(const std::vector<Round>& pile) {
    std::string text;
    for (const Round& round : pile)
        text += writeRound(round);
    return text;
}

bool holdsWork(const Round& round) {
    return !round.replies.empty() || !round.drafts.empty() || !round.thing.empty();
}

} // namespace

void Rounds::recall(std::function<void()> done) {
    host_.read({keysUnder(roundPrefix), onlyKey(placeKey)},
               [this, done = std::move(done)](std::optional<Records> records) {
                   for (const auto& [key, value] : std::move(records).value_or(Records{}))
                       key == placeKey ? takePlace(value, false) : take(readRounds(value), false);
                   takePlace(host_.tabNote(), true);
                   done();
               });
}

// A deck that was opened before storage answered has rounds of its own by now.
void Rounds::take(Pile pile, bool isOwn) {
    if (pile.empty() || pile.back().deckId == deckId_)
        return;
    const std::string key = keyOf(pile.back().deckId, pile.back().mode);
    if (isOwn || !piles_.contains(key))
        piles_[key] = std::move(pile);
}

void Rounds::takePlace(std::string_view text, bool isOwn) {
    Place place{std::string(takeUntil(text, '\n'))};
    if (place.deckId.empty() || !deckId_.empty())
        return;
    if (Pile pile = readRounds(text); !pile.empty() && pile.back().deckId == place.deckId) {
        place.mode = modes_[place.deckId] = pile.back().mode;
        take(std::move(pile), isOwn);
    }
    lastPlaces_.insert(lastPlaces_.begin(), std::move(place));
}

void Rounds::keepOnly(const std::set<std::string>& deckIds) {
    std::erase_if(piles_, [&](const auto& entry) {
        const bool isGone = !deckIds.contains(entry.second.back().deckId);
        if (isGone)
            unstored_.insert(entry.first);
        return isGone;
    });
}

void Rounds::goTo(const std::string& deckId) {
    deckId_ = deckId;
    unstored_.insert(placeKey);
    host_.setTabNote(placeText());
    store();
}

const Round* Rounds::find(const std::string& deckId, Mode mode) const {
    const auto pile = piles_.find(keyOf(deckId, mode));
    return pile == piles_.end() ? nullptr : &pile->second.back();
}

const Round* Rounds::latest(const std::string& deckId) const {
    const auto mode = modes_.find(deckId);
    return mode == modes_.end() ? nullptr : find(deckId, mode->second);
}

void Rounds::keep(const Round& round) {
    const std::string key = keyOf(round.deckId, round.mode);
    Pile& pile = piles_[key];
    pile.resize(std::max<std::size_t>(pile.size(), 1));
    // A tab that only looks at a game must not wipe out the round that another has begun.
    if (pile.back() != round && (holdsWork(pile.back()) || holdsWork(round)))
        unstored_.insert(key);
    pile.back() = round;
    modes_[round.deckId] = round.mode;
    goTo(round.deckId);
}

void Rounds::setAside(const std::string& deckId, Mode mode) {
    Pile& pile = piles_.at(keyOf(deckId, mode));
    if (pile.size() > mostSetAside)
        pile.erase(pile.begin());
    pile.push_back({deckId, mode});
    unstored_.insert(keyOf(deckId, mode));
}

bool Rounds::hasSetAside(const std::string& deckId, Mode mode) const {
    const auto pile = piles_.find(keyOf(deckId, mode));
    return pile != piles_.end() && pile->second.size() > 1;
}

Round Rounds::bringBack(const std::string& deckId, Mode mode) {
    Pile& pile = piles_.at(keyOf(deckId, mode));
    pile.pop_back();
    unstored_.insert(keyOf(deckId, mode));
    return pile.back();
}

void Rounds::finish(const Round& next) {
    piles_.erase(keyOf(next.deckId, next.mode));
    unstored_.insert(keyOf(next.deckId, next.mode));
    keep(next);
}

std::string Rounds::placeText() const {
    const Round* round = latest(deckId_);
    return deckId_ + '\n' +
           (round != nullptr ? textOf(piles_.at(keyOf(deckId_, round->mode))) : "");
}

void Rounds::store() {
    if (storing_ || unstored_.empty())
        return;
    Transaction change{.durable = false};
    for (const std::string& key : std::exchange(unstored_, {})) {
        const auto pile = piles_.find(key);
        if (key == placeKey)
            change.written.push_back({key, placeText()});
        else if (pile != piles_.end() && std::ranges::any_of(pile->second, holdsWork))
            change.written.push_back({key, textOf(pile->second)});
        else
            change.erased.push_back(onlyKey(key));
    }
    storing_ = true;
    host_.commit(std::move(change), [this](Outcome) {
        storing_ = false;
        store();
    });
}

} // namespace twenty
