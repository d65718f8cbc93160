#include "app/decks/edition_updater.hpp"

#include <memory>
#include <stdexcept>
#include <utility>

#include "app/decks/shipped.hpp"
#include "editing/merging/editions.hpp"
#include "editing/thing_places.hpp"
#include "formats/formats.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr int longestWait = 5'000;

std::optional<Deck> updated(const Deck& copy, Fetched origin, Fetched newest) {
    if (origin.status != Fetched::Status::Ok || newest.status != Fetched::Status::Ok)
        return std::nullopt;
    try {
        Deck edition = readDeck(std::move(newest.bytes)).deck;
        if (edition.holdsNames() || editionOf(edition) <= editionOf(copy))
            return std::nullopt;
        return inNewEdition(copy, readDeck(std::move(origin.bytes)).deck, std::move(edition));
    } catch (const FormatError&) {
        return std::nullopt;
    } catch (const std::length_error&) {
        return std::nullopt;
    }
}

} // namespace

bool EditionUpdater::isDue(DeckSync& deck) const {
    const Round* round = rounds_.latest(deck.id());
    return shippedFrom(deck.head().origin) == Shipped::Anything && !deck.deck().holdsNames() &&
           editionOf(deck.deck()) < starterEdition && deck.isStoredWhole() &&
           (round == nullptr || round->replies.empty());
}

void EditionUpdater::update(const DeckHandle& deck, const OnDeck& ready) {
    if (!isDue(*deck))
        return ready(deck);

    // The store lets go of a deck that isn't open, so after any wait it is loaded again.
    const auto isWaiting = std::make_shared<bool>(true);
    const auto goOn = [this, id = deck->id(), ready] { store_.load(id, ready); };
    host_.after(longestWait, [isWaiting, goOn] {
        if (std::exchange(*isWaiting, false))
            goOn();
    });
    const auto onBoth = [=, this](Fetched origin, Fetched newest) {
        if (!std::exchange(*isWaiting, false))
            return;
        const std::optional<Deck> next =
            isDue(*deck) ? updated(deck->deck(), std::move(origin), std::move(newest))
                         : std::nullopt;
        if (!next)
            return goOn();
        store_.replace(*deck, *next,
                       [this, goOn, things = ThingPlaces(next->tree()).things.size()](bool done) {
                           if (done)
                               notices_.show(
                                   {Topic::Edition, Notice::Kind::Info,
                                    filledIn("I now know $1, and still all that you taught me.",
                                             {counted(things, "thing")})});
                           goOn();
                       });
    };
    const std::string archived =
        "editions/anything-" + std::to_string(editionOf(deck->deck())) + ".deck";
    host_.fetchShipped(archived, [this, onBoth](Fetched origin) {
        host_.fetchShipped(std::string(shippedDeck(Shipped::Anything).file),
                           [onBoth, origin = std::move(origin)](Fetched newest) {
                               onBoth(origin, std::move(newest));
                           });
    });
}

} // namespace twenty
