#include "app/decks/startup.hpp"

#include <algorithm>

namespace twenty {
namespace {

std::vector<std::string> decksToTry(const DeckStore& store, const Rounds& rounds) {
    std::vector<std::string> ids;
    for (const Rounds::Place& place : rounds.lastPlaces())
        if (store.headOf(place.deckId) && (ids.empty() || ids.back() != place.deckId))
            ids.push_back(place.deckId);
    // With no last place, a deck that can't be read may be the one that the player expects. Trying
    // it first tells them what became of it.
    if (ids.empty())
        for (const Catalogue::Entry& deck : store.list())
            ids.insert(deck.condition == Condition::Sound ? ids.end() : ids.begin(), deck.id);
    return ids;
}

} // namespace

void startVisit(Host& host, DeckStore& store, OpenDeck& open, Rounds& rounds, DailyThing& daily,
                AskingSetup& asking, Links& links, DeckList& decks) {
    // Both readings are under way at once, and whichever ends last goes on.
    const auto onRead = [&, readsLeft = std::make_shared<int>(2)] {
        if (--*readsLeft > 0)
            return;
        std::set<std::string> ids;
        for (const Catalogue::Entry& deck : store.list())
            ids.insert(deck.id);
        for (const BinnedDeck& deck : store.binned())
            ids.insert(deck.entry.id);
        // With no deck at all, it may be that storage didn't answer.
        if (!ids.empty())
            rounds.keepOnly(ids);
        host.watchLink([&] { links.follow([] {}); });
        if (open.anyOpenerMade())
            return;
        links.follow([&] {
            // With none to try, Anything opens, and that is what an invitation is to.
            decks.openFirstOf(host.invitation().empty() ? decksToTry(store, rounds)
                                                        : std::vector<std::string>(),
                              open.opener(OpenDeck::Reason::Resumed));
        });
    };
    rounds.recall([&, onRead] {
        const auto wasIn = [&](bool (*isOfKind)(Mode)) {
            return std::ranges::any_of(rounds.lastPlaces(), [&](const Rounds::Place& place) {
                return place.mode && isOfKind(*place.mode);
            });
        };
        if (wasIn(isDaily))
            return daily.load([&asking, onRead] { asking.load(onRead); });
        wasIn(playerAsks) ? asking.load(onRead) : onRead();
    });
    store.start(onRead);
}

} // namespace twenty
