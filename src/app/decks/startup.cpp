#include "app/decks/startup.hpp"

namespace twenty {
namespace {

std::vector<std::string> decksToTry(const DeckStore& store, const Bookmark& bookmark) {
    std::vector<std::string> ids;
    for (const Bookmark::Note& note : bookmark.recalled())
        if (store.headOf(note.deckId) && (ids.empty() || ids.back() != note.deckId))
            ids.push_back(note.deckId);
    // With no bookmark, a deck that can't be read may be the one that the player expects. Trying it
    // first tells them what became of it.
    if (ids.empty())
        for (const Catalogue::Entry& deck : store.list())
            ids.insert(deck.condition == Condition::Sound ? ids.end() : ids.begin(), deck.id);
    return ids;
}

} // namespace

void startVisit(Host& host, DeckStore& store, OpenDeck& open, Bookmark& bookmark, DailyThing& daily,
                Links& links, DeckList& decks) {
    // Both readings are under way at once, and whichever ends last goes on.
    const auto onRead = [&, readsLeft = std::make_shared<int>(2)] {
        if (--*readsLeft > 0)
            return;
        host.watchLink([&] { links.follow([] {}); });
        if (open.anyOpenerMade())
            return;
        links.follow([&] {
            decks.openFirstOf(decksToTry(store, bookmark), open.opener(OpenDeck::Reason::Resumed));
        });
    };
    bookmark.recall([&, onRead] {
        for (const Bookmark::Note& note : bookmark.recalled())
            if (note.round && note.round->mode == Mode::Today)
                return daily.load(onRead);
        onRead();
    });
    store.start(onRead);
}

} // namespace twenty
