#include "app/decks/deck_list.hpp"

#include <algorithm>
#include <utility>

#include "game/wording.hpp"
#include "knowledge/phrases.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

using Reason = OpenDeck::Reason;

// With storage full, a deck is deleted to make room, and the bin makes none.
constexpr int secondThoughtsWhenFull = 10'000;

} // namespace

std::vector<DeckSummary> DeckList::summaries() const {
    std::vector<DeckSummary> decks;
    for (const auto& [id, headText, head, condition] : store_.list())
        decks.push_back({id, head.title, shippedFrom(head.origin), head.holdsNames, head.format,
                         head.size, head.changed, head.revision > 0, condition});
    for (const ShippedDeck& shipped : shippedDecks) {
        const bool hasCopy = std::ranges::any_of(decks, [&](const DeckSummary& deck) {
            return deck.shipped == shipped.deck && deck.condition == Condition::Sound;
        });
        if (!hasCopy)
            decks.push_back(
                {{}, std::string(shipped.title), shipped.deck, shipped.deck == Shipped::Names});
    }
    return decks;
}

void DeckList::open(const std::string& id) {
    store_.load(id, open_.opener(Reason::Chosen));
}

void DeckList::openShipped(Shipped deck) {
    importer_.fetchShipped(deck, open_.opener(Reason::Chosen));
}

void DeckList::openFirstOf(std::vector<std::string> ids, const OnDeck& opener) {
    if (ids.empty())
        return importer_.fetchShipped(Shipped::Anything, [this, opener](const DeckHandle& deck) {
            opener(deck ? deck : store_.add(Deck()));
        });
    const std::string id = ids.front();
    ids.erase(ids.begin());
    store_.load(id, [this, ids, opener](const DeckHandle& deck) {
        deck ? opener(deck) : openFirstOf(ids, opener);
    });
}

void DeckList::create(Deck deck) {
    open_.opener(Reason::Chosen)(store_.add(std::move(deck)));
}

void DeckList::rename(const std::string& id, const std::string& title) {
    if (typedLine(title).empty())
        return;
    store_.load(id, [this, title](const DeckHandle& deck) {
        if (deck)
            deck->apply({{Retitle{store_.freeTitle(title, deck->id())}}});
    });
}

void DeckList::duplicate(const std::string& id) {
    store_.load(id, [this](const DeckHandle& original) {
        if (!original)
            return;
        const DeckHandle copy =
            store_.add(original->deck(), {.title = filledIn("$1 copy", {original->head().title})});
        notices_.show({Topic::Saving, Notice::Kind::Info,
                       filledIn("Added $1.", {inQuotes(copy->head().title)})});
    });
}

void DeckList::rescue(const std::string& id) {
    const OnDeck opener = open_.opener(Reason::Chosen);
    host_.read(wholeDeck(id), [this, id, opener](std::optional<Records> records) {
        Assembled stored = assemble(id, std::move(records).value_or(Records{}));
        if (!stored.deck) {
            notices_.show({Topic::Unreadable, Notice::Kind::Error,
                           filledIn("Nothing of that deck can be opened: $1. You can still save "
                                    "its data as a file.",
                                    {stored.cause})});
            return;
        }
        notices_.clear(Topic::Unreadable);
        const std::string title = filledIn("$1 rescued", {stored.deck->info().title});
        opener(store_.add(std::move(*stored.deck), {.title = title}));
    });
}

void DeckList::remove(const std::string& id) {
    const std::optional<Head> head = store_.headOf(id);
    if (!head)
        return;
    const std::optional<Shipped> shipped = shippedFrom(head->origin);
    notices_.clear(Topic::Unreadable);
    store_.moveToBin(id);
    const bool wasReset = shipped && !store_.copyOf(head->origin);
    removals_.push_back({id, head->title, head->origin, wasReset, open_.id() == id});
    if (open_.id() == id)
        replaceOpenDeck(shipped);
    if (store_.trouble() == Trouble::Full)
        host_.after(secondThoughtsWhenFull, [this, id] {
            if (removal() && removal()->id == id)
                confirmRemovals();
        });
}

void DeckList::replaceOpenDeck(std::optional<Shipped> shipped) {
    const OnDeck openOrFallBack =
        [this, opener = open_.opener(Reason::Replacement)](const DeckHandle& fresh) {
            if (fresh)
                return opener(fresh);
            std::vector<std::string> ids;
            for (const Catalogue::Entry& deck : store_.list())
                if (deck.condition == Condition::Sound)
                    ids.push_back(deck.id);
            openFirstOf(ids, opener);
        };
    shipped ? importer_.fetchShipped(*shipped, openOrFallBack) : openOrFallBack(nullptr);
}

void DeckList::undoRemoval() {
    if (removals_.empty())
        return;
    const Removal last = removals_.back();
    removals_.pop_back();
    const auto fresh = last.wasReset ? store_.copyOf(last.origin) : std::nullopt;
    const bool dropsFresh = fresh && store_.headOf(*fresh)->revision == 0;
    store_.takeFromBin(last.id);
    if (last.wasOpen || (dropsFresh && open_.id() == *fresh))
        store_.load(last.id, open_.opener(Reason::Replacement));
    if (dropsFresh)
        store_.discard(*fresh);
}

void DeckList::confirmRemovals() {
    for (const Removal& removed : std::exchange(removals_, {}))
        store_.erase(removed.id);
}

} // namespace twenty
