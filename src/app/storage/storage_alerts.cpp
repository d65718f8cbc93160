#include "app/storage/storage_alerts.hpp"

#include <utility>

#include "language/phrases.hpp"

namespace twenty {
namespace {

using Kind = Notice::Kind;

// By then the player has something to lose, and the first games were left in peace.
constexpr int editsWorthACopy = 25;

std::string wordsFor(Trouble trouble) {
    const char* cause = trouble == Trouble::Full ? "this browser's storage is full"
                        : trouble == Trouble::TooLarge
                            ? "this deck is too large to store"
                            : "this browser's storage is blocked or unavailable";
    return filledIn("The game is not saving: $1. You can play on, but download a copy to keep "
                    "what you teach.",
                    {cause});
}

} // namespace

void StorageAlerts::start() {
    host_.storageIsKept(false, [this](bool kept) { kept_ = kept; });
}

void StorageAlerts::onStoreChanged() {
    const Trouble trouble = store_.trouble();
    if (std::exchange(told_, trouble) != trouble) {
        notices_.clear(Topic::Storage);
        if (trouble != Trouble::None)
            notices_.show({Topic::Storage, Kind::Error, wordsFor(trouble), "Save a copy",
                           [this] { saveUnstored(); }});
    }

    const bool deleted = open_.handle() && store_.deletedElsewhere(*open_.handle());
    if (std::exchange(toldOfDeletion_, deleted) == deleted)
        return;
    notices_.clear(Topic::OtherTab);
    if (deleted)
        notices_.show({Topic::OtherTab, Kind::Warning,
                       filledIn("$1 was deleted or reset outside this tab. It is still open here, "
                                "and will be stored again if you teach or change it.",
                                {inQuotes(open_.deck()->info().title)})});
}

// Saves whatever storage has failed to take: one deck as a `.deck`, several as a backup.
void StorageAlerts::saveUnstored() {
    const DeckHandle& open = open_.handle();
    std::vector<DeckHandle> taught;
    for (const DeckHandle& deck : store_.inMemory())
        if (deck == open || (deck->unsaved() && deck->head().revision > 0))
            taught.push_back(deck);
    if (open && open->trouble() == Trouble::TooLarge)
        exporter_.save(open->deck());
    else if (taught.size() == 1)
        exporter_.save(taught.front()->deck(), Format::Deck);
    else
        backups_.saveAll();
}

void StorageAlerts::onDeckEvent(const DeckSync& deck, DeckSync::Event event) {
    if (event == DeckSync::Event::Moved)
        notices_.show({Topic::Unreadable, Kind::Warning,
                       filledIn("The stored $1 is damaged, or now belongs to a newer version of "
                                "the game. It has been left as it is, and this tab carries on "
                                "with a copy.",
                                {inQuotes(deck.head().title)})});
}

void StorageAlerts::onLoadFailed(const LoadFailure& failure) {
    const std::string cause =
        failure.condition == Condition::Newer     ? "it was stored by a newer version of the game"
        : failure.condition == Condition::Damaged ? filledIn("it is damaged ($1)", {failure.cause})
                                                  : failure.cause;
    Notice notice{Topic::Unreadable, Kind::Error,
                  filledIn("Couldn't open $1: $2.", {inQuotes(failure.title), cause})};
    if (failure.condition != Condition::Sound) {
        notice.text += " It has been left as it is, and you can download it.";
        notice.actionName = "Save its data";
        notice.action = [this, id = failure.id] { backups_.saveRecords(id); };
    }
    notices_.show(std::move(notice));
}

void StorageAlerts::onEdited() {
    if (kept_)
        return;
    if (++edits_ == 1)
        host_.storageIsKept(true, [this](bool kept) { kept_ = kept; });
    if (edits_ == editsWorthACopy && told_ == Trouble::None)
        notices_.show({.text = "This browser may clear its storage when it needs room, so a "
                               "downloaded file is the only safe copy of what you have taught.",
                       .actionName = "Save a backup",
                       .action = [this] { backups_.saveAll(); }});
}

} // namespace twenty
