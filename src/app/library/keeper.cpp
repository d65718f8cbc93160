#include "app/library/keeper.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "app/library/shipped.hpp"
#include "knowledge/phrases.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// With storage full, a deck is deleted to make room, and the bin makes none.
constexpr int secondThoughtsWhenFull = 10'000;

} // namespace

void Keeper::start() {
    // Both readings are under way at once, and whichever ends last goes on.
    const auto lastUsed = std::make_shared<std::vector<std::string>>();
    const auto step = [this, lastUsed, waiting = std::make_shared<int>(2)] {
        if (--*waiting == 0)
            resume(*lastUsed);
    };
    desk_.recall([=](std::vector<std::string> ids) {
        *lastUsed = std::move(ids);
        step();
    });
    shelf_.start(step);
}

void Keeper::resume(const std::vector<std::string>& lastUsed) {
    host_.watchLink([this] { arrivals_.followLink([] {}); });
    if (desk_.claimed())
        return;
    arrivals_.followLink([this, lastUsed] {
        if (desk_.deck())
            return;
        std::vector<std::string> ids;
        for (const std::string& id : lastUsed)
            if (shelf_.headOf(id) && (ids.empty() || ids.back() != id))
                ids.push_back(id);
        // With no bookmark, a deck that can't be read may be the one that the player expects.
        // Trying it first tells them what became of it.
        if (ids.empty()) {
            ids = soundDecks();
            for (const DeckSummary& deck : shelf_.summaries())
                if (deck.condition != DeckSummary::Condition::Sound)
                    ids.insert(ids.begin(), deck.id);
        }
        openFirstOf(ids, desk_.opener(Desk::Reason::Resumed));
    });
}

// Falls back on the starter, and then on a deck of one answer: there is always a game.
void Keeper::openFirstOf(std::vector<std::string> ids, const Desk::Opener& open) {
    if (ids.empty())
        return arrivals_.fetchShipped(Shipped::Anything, [this, open](const DeckHandle& deck) {
            open(deck ? deck : shelf_.add(Deck()));
        });
    const std::string id = ids.front();
    ids.erase(ids.begin());
    shelf_.load(id, [this, ids, open](DeckHandle deck) {
        if (deck)
            open(std::move(deck));
        else
            openFirstOf(ids, open);
    });
}

std::vector<std::string> Keeper::soundDecks() const {
    std::vector<std::string> ids;
    for (const DeckSummary& deck : shelf_.summaries())
        if (deck.condition == DeckSummary::Condition::Sound)
            ids.push_back(deck.id);
    return ids;
}

std::vector<DeckSummary> Keeper::decks() const {
    std::vector<DeckSummary> decks = shelf_.summaries();
    for (const ShippedDeck& shipped : shippedDecks) {
        const bool hasCopy = std::ranges::any_of(decks, [&](const DeckSummary& deck) {
            return deck.shipped == shipped.deck && deck.condition == DeckSummary::Condition::Sound;
        });
        if (!hasCopy)
            decks.push_back(
                {{}, std::string(shipped.title), shipped.deck, shipped.deck == Shipped::Names});
    }
    return decks;
}

void Keeper::rename(const std::string& id, const std::string& title) {
    if (typedLine(title).empty())
        return;
    shelf_.load(id, [this, title](const DeckHandle& deck) {
        if (deck)
            desk_.change(*deck, {{Retitle{shelf_.freeTitle(title, deck->id())}}});
    });
}

void Keeper::duplicate(const std::string& id) {
    shelf_.load(id, [this](const DeckHandle& original) {
        if (!original)
            return;
        Deck copy = original->deck();
        copy.apply({{Retitle{copy.info().title + " copy"}}});
        const std::string title = shelf_.add(std::move(copy))->head().title;
        notices_.show(Topic::Saving, Notice::Kind::Info, "Added " + inQuotes(title) + ".");
    });
}

void Keeper::rescue(const std::string& id) {
    const Desk::Opener open = desk_.opener(Desk::Reason::Chosen);
    host_.read(wholeDeck(id), [this, id, open](std::optional<Records> records) {
        Assembled stored = assemble(id, std::move(records).value_or(Records{}));
        if (!stored.deck)
            return notices_.show(Topic::Unreadable, Notice::Kind::Error,
                                 "Nothing of that deck can be opened: " + stored.cause +
                                     ". You can still save its data as a file.");
        notices_.clear(Topic::Unreadable);
        stored.deck->apply({{Retitle{stored.deck->info().title + " rescued"}}});
        open(shelf_.add(std::move(*stored.deck)));
    });
}

void Keeper::remove(const std::string& id) {
    const std::optional<Head> head = shelf_.headOf(id);
    if (!head)
        return;
    const std::optional<Shipped> shipped = shippedFrom(head->origin);
    notices_.clear(Topic::Unreadable);
    shelf_.moveToBin(id);
    const bool wasReset = shipped && !shelf_.copyOf(head->origin);
    removals_.push_back({{id, head->title, wasReset}, head->origin, desk_.isOpen(id)});
    if (desk_.isOpen(id)) {
        const Desk::Opener open = desk_.opener(Desk::Reason::Replacement);
        if (shipped)
            arrivals_.fetchShipped(*shipped, [this, open](const DeckHandle& deck) {
                deck ? open(deck) : openFirstOf(soundDecks(), open);
            });
        else
            openFirstOf(soundDecks(), open);
    }
    if (shelf_.trouble() == Trouble::Full)
        host_.after(secondThoughtsWhenFull, [this, id] {
            if (removal() && removal()->id == id)
                confirmRemovals();
        });
}

void Keeper::undoRemoval() {
    if (removals_.empty())
        return;
    const auto [removal, origin, wasOpen] = removals_.back();
    removals_.pop_back();
    const auto fresh = removal.wasReset ? shelf_.copyOf(origin) : std::nullopt;
    const bool dropsFresh = fresh && shelf_.headOf(*fresh)->revision == 0;
    shelf_.takeFromBin(removal.id);
    if (wasOpen || (dropsFresh && desk_.isOpen(*fresh)))
        shelf_.load(removal.id, desk_.opener(Desk::Reason::Replacement));
    if (dropsFresh)
        shelf_.discard(*fresh);
}

void Keeper::confirmRemovals() {
    for (const Removed& removed : std::exchange(removals_, {}))
        shelf_.erase(removed.removal.id);
}

} // namespace twenty
