#include "app/library/storage_news.hpp"
#include "knowledge/phrases.hpp"

#include <utility>

namespace twenty {
namespace {

// By then the player has something to lose, and the first games were left in peace.
constexpr int workWorthACopy = 25;

std::string wordsFor(Trouble trouble) {
    const char* cause = trouble == Trouble::Full ? "this browser's storage is full"
                        : trouble == Trouble::TooLarge
                            ? "this deck is too large to store"
                            : "this browser's storage is blocked or unavailable";
    return std::string("The game is not saving: ") + cause +
           ". You can play on, but download a copy to keep what you teach.";
}

} // namespace

void StorageNews::start() {
    host_.storageIsKept(false, [this](bool kept) { kept_ = kept; });
}

void StorageNews::update() {
    const Trouble trouble = shelf_.trouble();
    if (std::exchange(told_, trouble) != trouble) {
        notices_.clear(Topic::Storage);
        if (trouble != Trouble::None)
            notices_.show(Topic::Storage,
                          {.kind = Notice::Kind::Error,
                           .text = wordsFor(trouble),
                           .actionName = "Save a copy",
                           .action = [this] { exports_.saveUnstored(desk_.deck()); }});
    }

    const bool deleted = desk_.deck() && shelf_.deletedElsewhere(*desk_.deck());
    if (std::exchange(toldOfDeletion_, deleted) == deleted)
        return;
    notices_.clear(Topic::Elsewhere);
    if (deleted)
        notices_.show(Topic::Elsewhere, Notice::Kind::Warning,
                      inQuotes(desk_.deck()->deck().info().title) +
                          " was deleted or reset outside this tab. It is still open here, and "
                          "will be stored again if you teach or change it.");
}

void StorageNews::onLoadFailed(const LoadFailure& failure) {
    Notice notice{.kind = Notice::Kind::Error,
                  .text = "Couldn't open " + inQuotes(failure.title) + ": "};
    if (failure.condition == DeckSummary::Condition::Sound) {
        notice.text += failure.cause + ".";
    } else {
        notice.text += failure.condition == DeckSummary::Condition::Newer
                           ? "it was stored by a newer version of the game."
                           : "it is damaged (" + failure.cause + ").";
        notice.text += " It has been left as it is, and you can download it.";
        notice.actionName = "Save its data";
        notice.action = [this, id = failure.id] { exports_.saveRecords(id); };
    }
    notices_.show(Topic::Unreadable, std::move(notice));
}

void StorageNews::onMoved(StoredDeck& deck) {
    notices_.show(Topic::Unreadable, Notice::Kind::Warning,
                  "The stored " + inQuotes(deck.deck().info().title) +
                      " is damaged, or now belongs to a newer version of the game. It has been "
                      "left as it is, and this tab carries on with a copy.");
}

void StorageNews::onWork() {
    if (kept_)
        return;
    if (++work_ == 1)
        host_.storageIsKept(true, [this](bool kept) { kept_ = kept; });
    if (work_ == workWorthACopy && told_ == Trouble::None)
        notices_.add({.text = "This browser may clear its storage when it needs room, so a "
                              "downloaded file is the only safe copy of what you have taught.",
                      .actionName = "Save a backup",
                      .action = [this] { exports_.backUp(); }});
}

} // namespace twenty
