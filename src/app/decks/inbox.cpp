#include "app/decks/inbox.hpp"

#include <algorithm>

#include "knowledge/fnv.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::string_view inboxPrefix = "inbox/";
constexpr std::string_view handoutPrefix = "handout/";

} // namespace

// A link's origin ends with the hash of its deck's bytes.
std::string sourceOf(const std::string& origin) {
    return shippedFrom(origin) ? origin : origin.substr(origin.rfind('-') + 1);
}

void noteHandout(Host& host, std::string_view bytes, const std::string& deckId) {
    const std::string key = std::string(handoutPrefix) + std::to_string(fnv64(bytes));
    host.commit({.written = {{key, deckId}}, .durable = false}, [](Outcome) {});
}

void Inbox::refresh(const std::function<void()>& done) {
    host_.read({keysUnder(inboxPrefix)}, [this, done](const std::optional<Records>& records) {
        if (!records)
            return done();
        Items before = std::exchange(items_, {});
        for (const std::string& key : unstored_)
            items_.insert(before.extract(key));
        for (const auto& [key, value] : *records) {
            if (removed_.contains(key) || items_.insert(before.extract(key)).inserted)
                continue;
            std::string_view bytes = value;
            const std::string deckId(takeUntil(bytes, '\n'));
            try {
                items_.insert({key, {deckId, std::string(bytes), readHandIn(bytes)}});
            } catch (const FormatError&) {
                continue; // It may be a newer version's, so it is left as it is.
            }
        }
        changed_();
        done();
    });
}

std::string Inbox::deckFor(const HandIn& handIn, const std::string& handedOut) const {
    if (store_.headOf(handedOut))
        return handedOut;
    std::string namesake;
    for (const Catalogue::Entry& deck : store_.list()) {
        const std::optional<Head> head = store_.headOf(deck.id);
        if (!head || deck.condition != Condition::Sound)
            continue;
        if (!handIn.source.empty() && sourceOf(head->origin) == handIn.source)
            return store_.copyOf(head->origin).value_or(deck.id);
        if (head->title == handIn.title)
            namesake = deck.id;
    }
    return namesake;
}

FileResult Inbox::receive(std::string bytes) {
    const std::string key = std::string(inboxPrefix) + std::to_string(fnv64(bytes));
    HandIn handIn = readHandIn(bytes);
    const KeyRange handout = onlyKey(std::string(handoutPrefix) + handIn.source);
    host_.read({handout}, [this, key, item = Item{{}, std::move(bytes), std::move(handIn)}](
                              const std::optional<Records>& records) mutable {
        item.deckId =
            deckFor(item.handIn, records && !records->empty() ? records->front().value : "");
        refresh([this, key, item] {
            if (items_.size() >= mostWaiting && !items_.contains(key))
                notices_.show({Topic::None, Notice::Kind::Error,
                               filledIn("$1 are waiting already. Merge or discard them, and then "
                                        "open this one again.",
                                        {counted(mostWaiting, "hand-in")})});
            else
                keep(key, item);
            show(item.deckId);
        });
    });
    return {.text = "Added what was handed in to the waiting merge.", .isObvious = true};
}

void Inbox::keep(const std::string& key, Item item) {
    removed_.erase(key);
    unstored_.insert(key);
    host_.commit({.written = {{key, item.deckId + '\n' + item.bytes}}}, [this,
                                                                         key](Outcome outcome) {
        if (outcome == Outcome::Done)
            unstored_.erase(key);
        else
            notices_.show({Topic::None, Notice::Kind::Error,
                           "I couldn't store what was handed in. Merge it before you leave this "
                           "tab."});
    });
    items_[key] = std::move(item);
    changed_();
}

void Inbox::show(const std::string& deckId) {
    // Or a reload would bring back what has been merged or discarded.
    host_.clearLink();
    if (deckId.empty() || deckId == open_.id()) {
        wishedFor_ = deckId;
        return;
    }
    store_.load(deckId,
                [this, opener = open_.opener(OpenDeck::Reason::Chosen)](const DeckHandle& deck) {
                    opener(deck);
                    wishedFor_ = deck ? deck->id() : "";
                });
}

bool Inbox::takeWish() {
    if (!wishedFor_ || open_.deck() == nullptr ||
        (!wishedFor_->empty() && wishedFor_ != open_.id()))
        return false;
    wishedFor_.reset();
    return true;
}

bool Inbox::isFor(const Item& item, const std::string& deckId) const {
    return item.deckId == deckId || (deckId == open_.id() && isAstray(item));
}

Inbox::Items Inbox::waitingFor(const std::string& deckId) const {
    Items found;
    for (const auto& entry : items_)
        if (isFor(entry.second, deckId))
            found.insert(entry);
    return found;
}

std::size_t Inbox::countFor(const std::string& deckId) const {
    return std::ranges::count_if(items_,
                                 [&](const auto& entry) { return isFor(entry.second, deckId); });
}

void Inbox::remove(const Items& items) {
    for (const auto& [key, item] : items) {
        items_.erase(key);
        unstored_.erase(key);
        removed_.insert(key);
    }
    tidy();
}

void Inbox::putBack(const Items& items) {
    for (const auto& [key, item] : items)
        keep(key, item);
}

void Inbox::tidy() {
    if (removed_.empty() || isErasing_ || store_.saveState() != SaveState::Saved)
        return;
    Transaction erasing;
    for (const std::string& key : removed_)
        erasing.erased.push_back(onlyKey(key));
    isErasing_ = true;
    host_.commit(std::move(erasing), [this, keys = removed_](Outcome outcome) {
        isErasing_ = false;
        if (outcome != Outcome::Done)
            return;
        std::erase_if(removed_, [&](const std::string& key) { return keys.contains(key); });
        tidy();
    });
}

} // namespace twenty
