// The player's decks: which one is open, every change to it, and keeping those changes stored.
//
// Nothing here blocks or throws. Work that needs storage finishes later, and what goes wrong
// becomes a Notice. A screen simply reads the library afresh for each frame.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "knowledge/deck.hpp"

namespace twenty {

class Host;

/// Something that the player should be told, until they dismiss it or it no longer holds.
struct Notice {
    enum class Kind : std::uint8_t { Info, Warning, Error };

    std::uint64_t id = 0;
    Kind kind = Kind::Info;
    std::string text;
    std::string actionName = {}; ///< A button to offer with it, if not empty.
    std::function<void()> action = {};
};

enum class SaveState : std::uint8_t {
    Saved,     ///< Every change has been committed.
    Saving,    ///< A transaction is under way.
    NotSaving, ///< Storage is full, blocked or gone. The library keeps trying.
};

/// An uploaded bare file waits on this: is the answer to `question` yes for `thing`?
struct OrderQuestion {
    std::string fileName;
    std::string question;
    std::string thing;
};

/// A deck that comes with the site.
enum class Shipped : std::uint8_t { Anything, Classic, Knowledge, NQuestions, Animals, Names };

class Library {
public:
    /// `host` must outlive the library.
    explicit Library(Host& host);
    ~Library();

    /// Opens the deck that the address names, else the last one used, else the starter.
    void start();

    /// Null until the first deck is open. The deck stays at one address until `opening()` changes.
    const Deck* current() const;

    /// The same deck, for a game that then hands its edit to `record`.
    Deck* currentForPlay();

    /// Names the open deck, from one visit to the next.
    std::string currentId() const;

    /// Changes whenever a deck is opened or replaced.
    std::uint64_t opening() const;

    /// Whether the open deck has just arrived by upload, paste or link.
    bool justArrived() const;

    /// Which shipped deck the open one is the player's copy of, if any.
    std::optional<Shipped> currentShipped() const;

    /// Opens the player's copy of a shipped deck, making it if need be.
    void openShipped(Shipped deck);

    /// Stores `deck` as a new one, under a title not yet taken, and opens it.
    void create(Deck deck);

    /// Reads a file as a new deck and opens it. A bad file leaves everything as it was.
    void upload(const std::string& fileName, std::string bytes);

    /// What an upload is waiting to know. Replying with nothing abandons it.
    const std::optional<OrderQuestion>& orderQuestion() const;
    void answerOrder(std::optional<bool> yesForThing);

    /// Saves the open deck as a file, and says what the format left behind. With no format, a tree
    /// goes as Q:/A: and names as a list.
    void download(std::optional<Format> format = {});

    /// Saves any other file.
    void saveFile(const std::string& fileName, const std::string& mediaType, std::string bytes);

    /// Applies `edit` to the open deck, stores it and puts it in the undo history under `label`,
    /// such as "remove cat". False if it changed nothing.
    bool apply(const Edit& edit, std::string label);

    /// The same for an edit that a game has already applied.
    void record(const Edit& edit, const Edit& undo, std::string label);

    /// The label of what `undo` or `redo` would do to the open deck. Nothing if there is none.
    std::optional<std::string> undoLabel() const;
    std::optional<std::string> redoLabel() const;
    void undo();
    void redo();

    /// The newest step in the undo history that added to the tree, or null.
    const Graft* newestLesson() const;

    /// While held, other tabs' edits wait, so that a round in progress is not disturbed.
    void holdStill(bool held);

    SaveState saveState() const;

    /// Keeps a short text for this tab's next visit, or for a new tab once this one is closed.
    void rememberRound(const std::string& round);

    /// What `rememberRound` last kept before this visit. Valid once a deck is open.
    const std::string& rememberedRound() const;

    const std::vector<Notice>& notices() const;

    /// Returns the id that the notice is given.
    std::uint64_t notify(Notice notice);
    void dismiss(std::uint64_t noticeId);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace twenty
