#include "app/decks/deck_list.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>
#include <utility>

#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Reason = OpenDeck::Reason;

DeckSummary summaryOf(const Catalogue::Entry& deck) {
    const Head& head = deck.head;
    return {deck.id,   head.title,   shippedFrom(head.origin), head.kind,     head.format,
            head.size, head.changed, head.revision > 0,        deck.condition};
}

std::set<std::string> titlesOf(const std::vector<DeckSummary>& decks) {
    std::set<std::string> titles;
    for (const DeckSummary& deck : decks)
        titles.insert(deck.title);
    return titles;
}

// Two tabs can store one title at once, and a head that can't be read has none of its own.
void numberRepeatedTitles(std::vector<DeckSummary>& decks) {
    std::map<std::string, DeckSummary*> byId; // So that the numbers stay as the decks change order.
    for (DeckSummary& deck : decks)
        byId[deck.id] = &deck;
    std::set<std::string> seen;
    for (const auto& [id, deck] : byId)
        if (!seen.insert(deck->title).second)
            deck->title = numberedTitle(deck->title, titlesOf(decks));
}

} // namespace

std::vector<DeckSummary> DeckList::summaries() const {
    std::vector<DeckSummary> decks;
    for (const Catalogue::Entry& deck : store_.list())
        decks.push_back(summaryOf(deck));
    numberRepeatedTitles(decks);
    for (const ShippedDeck& shipped : shippedDecks) {
        const auto isCopy = [&](const DeckSummary& deck) {
            return deck.shipped == shipped.deck && deck.condition == Condition::Sound;
        };
        const auto copies = std::ranges::count_if(decks, isCopy);
        if (copies == 1)
            std::ranges::find_if(decks, isCopy)->resets = true;
        if (copies == 0)
            decks.push_back({{},
                             numberedTitle(std::string(shipped.title), titlesOf(decks)),
                             shipped.deck,
                             shipped.deck == Shipped::Names ? &deckOfNames : &deckOfThings});
    }
    return decks;
}

std::vector<DeckSummary> DeckList::recentlyDeleted() const {
    std::vector<DeckSummary> decks;
    for (const auto& [entry, deleted] : store_.binned())
        decks.emplace_back(summaryOf(entry)).deleted = deleted;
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
    std::erase_if(removals_, [&](const Removal& earlier) { return earlier.id == id; });
    removals_.push_back({id, head->title, wasReset, open_.id() == id});
    if (open_.id() == id)
        replaceOpenDeck(shipped);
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

const Removal* DeckList::removal() const {
    // Since then it may have been erased or brought back, in any tab.
    const std::vector<DeckSummary> kept = recentlyDeleted();
    for (const Removal& removed : std::views::reverse(removals_))
        if (std::ranges::find(kept, removed.id, &DeckSummary::id) != kept.end())
            return &removed;
    return nullptr;
}

void DeckList::undoRemoval() {
    if (const Removal* last = removal())
        bringBack(last->id, last->wasOpen);
}

void DeckList::bringBack(const std::string& id, bool opens) {
    const std::vector<DeckSummary> kept = recentlyDeleted();
    const auto deck = std::ranges::find(kept, id, &DeckSummary::id);
    if (deck == kept.end())
        return;
    const bool isSound = deck->condition == Condition::Sound;
    const auto fresh = deck->shipped && isSound
                           ? store_.copyOf(std::string(shippedDeck(*deck->shipped).origin))
                           : std::nullopt;
    const bool dropsFresh = fresh && store_.headOf(*fresh)->revision == 0;
    store_.takeFromBin(id);
    if (opens || (dropsFresh && open_.id() == *fresh))
        store_.load(id, open_.opener(Reason::Replacement));
    if (dropsFresh)
        store_.discard(*fresh);
    if (isSound && store_.isTitleTaken(deck->title, id))
        rename(id, deck->title);
}

} // namespace twenty
