#include "app/library/arrivals.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "app/library/backup.hpp"
#include "app/library/shipped.hpp"
#include "knowledge/phrases.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostWarningsShown = 3;

std::string sentence(std::string text) {
    return text.ends_with('.') || text.ends_with('?') ? std::move(text) : std::move(text) + ".";
}

std::string located(const std::string& name, std::size_t line, const std::string& cause) {
    return sentence(name + (line == 0 ? "" : ", line " + std::to_string(line)) + ": " + cause);
}

Deck titled(Deck deck, std::string_view title) {
    DeckInfo info = deck.info();
    info.title = title;
    deck.setInfo(std::move(info));
    return deck;
}

} // namespace

void Arrivals::receive(Parcel parcel) {
    answerOrder(std::nullopt);
    if (isBackup(parcel.bytes))
        restore(parcel);
    else
        readAndOpen(std::move(parcel), {}, {});
}

void Arrivals::answerOrder(std::optional<bool> yesForThing) {
    Parcel parcel = std::exchange(waiting_, {});
    if (std::exchange(orderQuestion_, std::nullopt) && yesForThing)
        readAndOpen(std::move(parcel), *yesForThing ? First::Yes : First::No, {});
}

// With no opener, the deck is opened whatever else is on its way.
bool Arrivals::readAndOpen(Parcel parcel, std::optional<First> first, const Desk::Opener& open) {
    try {
        // The reader takes a copy, because a bare file has to be read again.
        Loaded loaded = readDeck(parcel.bytes, {.fileName = parcel.fileName, .first = first});
        parcel.bytes = {};
        std::string title = parcel.title.empty() ? loaded.deck.info().title : parcel.title;
        if (title.empty())
            title = parcel.origin.empty() ? "Pasted deck" : "Shared deck";
        const DeckHandle deck =
            shelf_.add(titled(std::move(loaded.deck), title), {.origin = parcel.origin});
        const auto reason = parcel.origin.empty() ? Desk::Reason::Arrived : Desk::Reason::Linked;
        (open ? open : desk_.opener(reason))(deck);
        reportWarnings(parcel.name, loaded.warnings);
        return true;
    } catch (const OrderUnknown& unknown) {
        notices_.clear(Topic::Arrival);
        orderQuestion_ = {parcel.name, unknown.question, unknown.thing};
        waiting_ = std::move(parcel);
    } catch (const FormatError& error) {
        refuse(parcel, error);
    } catch (const std::bad_alloc&) {
        refuse(parcel, {0, "there isn't enough memory to open it"});
    }
    return false;
}

void Arrivals::refuse(const Parcel& parcel, const FormatError& error) {
    notices_.show(Topic::Arrival, Notice::Kind::Error,
                  "Couldn't open " + located(parcel.name, error.line(), error.cause()));
}

void Arrivals::reportWarnings(const std::string& name, const std::vector<Warning>& warnings) {
    notices_.clear(Topic::Arrival);
    if (warnings.empty())
        return;
    const std::size_t shown = std::min(warnings.size(), mostWarningsShown);
    std::string text = "Opened " + name + ".";
    for (std::size_t index = 0; index < shown; ++index) {
        const auto& [line, cause] = warnings[index];
        text += sentence((line == 0 ? " Note" : " Line " + std::to_string(line)) + ": " + cause);
    }
    if (shown < warnings.size())
        text += " And " + counted(warnings.size() - shown, "more warning") + ".";
    notices_.show(Topic::Arrival, Notice::Kind::Warning, text);
}

void Arrivals::restore(const Parcel& parcel) {
    Backup backup;
    try {
        backup = readBackup(parcel.bytes);
    } catch (const FormatError& error) {
        return refuse(parcel, error);
    }
    std::size_t restored = 0;
    std::size_t known = 0;
    std::size_t unreadable = 0;
    std::string cause;
    for (auto& [id, records] : backup.decks) {
        Assembled stored = assemble(id, std::move(records));
        if (stored.sound())
            ++(restoreDeck(std::move(stored)) ? restored : known);
        else if (++unreadable == 1)
            cause = stored.cause.empty() ? "it needs a newer version of the game" : stored.cause;
    }
    std::string text = "Restored " + counted(restored, "deck") + " from " + parcel.name + ".";
    if (known > 0)
        text += " Skipped " + counted(known, "deck") + " that you already have.";
    if (unreadable > 0)
        text += " Couldn't read " + counted(unreadable, "deck") + ": " + sentence(cause);
    if (!backup.whole)
        text += " The file is damaged or cut short, so decks may be missing.";
    const bool failed = unreadable > 0 || !backup.whole;
    notices_.show(Topic::Arrival, failed ? Notice::Kind::Error : Notice::Kind::Info, text);
}

// False if the deck is here already.
bool Arrivals::restoreDeck(Assembled stored) {
    const Head& head = stored.head;
    for (const DeckSummary& deck : shelf_.summaries())
        if (deck.changed == head.changed && deck.size == head.size &&
            deck.title.starts_with(head.title) && deck.condition == DeckSummary::Condition::Sound)
            return false;

    const auto copy = head.origin.empty() ? std::nullopt : shelf_.copyOf(head.origin);
    if (copy && head.revision == 0)
        return false;
    // A copy of the same shipped deck or link that was never taught gives way to the taught one.
    const bool replaces = copy && shelf_.headOf(*copy)->revision == 0;
    if (replaces)
        shelf_.discard(*copy);
    const DeckHandle deck =
        shelf_.add(std::move(*stored.deck),
                   {.origin = head.origin, .changed = head.changed, .revision = head.revision});
    if (replaces && desk_.isOpen(*copy))
        desk_.opener(Desk::Reason::Replacement)(deck);
    return true;
}

void Arrivals::loadCopy(const std::string& origin, const Desk::Opener& done,
                        const std::function<void()>& otherwise) {
    const auto id = shelf_.copyOf(origin);
    if (!id)
        return otherwise();
    shelf_.load(*id, [=, this](DeckHandle deck) {
        if (deck)
            done(std::move(deck));
        else if (shelf_.copyOf(origin) == id)
            otherwise();
        else
            loadCopy(origin, done, otherwise);
    });
}

void Arrivals::fetchShipped(Shipped which, const Desk::Opener& done) {
    const ShippedDeck& shipped = shippedDecks[static_cast<std::size_t>(which)];
    const std::string origin(shipped.origin);
    const std::string file(shipped.file);
    const auto add = [=, this](Fetched fetched) {
        try {
            if (fetched.status != Fetched::Status::Ok)
                throw FormatError(0, "it couldn't be fetched; check your connection and reload");
            Loaded loaded = readDeck(std::move(fetched.bytes), {.fileName = file});
            done(shelf_.add(titled(std::move(loaded.deck), shipped.title), {.origin = origin}));
        } catch (const FormatError& error) {
            refuse({inQuotes(shipped.title), {}}, error);
            done(nullptr);
        }
    };
    loadCopy(origin, done, [=, this, before = shelf_.copyOf(origin)] {
        host_.fetchShipped(file, [=, this](Fetched fetched) {
            // An earlier request may have made the copy meanwhile.
            if (const auto id = shelf_.copyOf(origin); id && id != before)
                shelf_.load(*id, done);
            else
                add(std::move(fetched));
        });
    });
}

} // namespace twenty
