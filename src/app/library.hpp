// The player's decks: which one is open, every change to it, and keeping those changes stored.
//
// Nothing here blocks or throws. Work that needs storage finishes later, and what goes wrong
// becomes a Notice. A screen simply reads the library afresh for each frame.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/library/values.hpp"
#include "knowledge/deck.hpp"

namespace twenty {

class Host;

class Library {
public:
    /// `host` must outlive the library, and call nothing back once the library is gone.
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

    /// False if the open deck only took the place of one that was deleted, reset or read afresh,
    /// so that the player isn't waiting to play it.
    bool wasAskedFor() const;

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

    /// The player's decks, last changed first, then the shipped ones that they have no copy of.
    /// The members below take an id from this list.
    std::vector<DeckSummary> decks() const;

    /// Milliseconds since 1970, to set beside a deck's last change.
    std::uint64_t now() const;

    void open(const std::string& id);

    /// Reads text as `upload` reads a file. A blank title keeps the deck's own, if it has one.
    /// Returns why the text was refused, which is not also a notice; empty if it wasn't.
    std::string paste(const std::string& title, std::string text);

    /// A blank title changes nothing, and one that another deck has gets a number.
    void rename(const std::string& id, const std::string& title);

    /// Adds a copy, and leaves the open deck open.
    void duplicate(const std::string& id);

    /// Deletes a deck. For the copy of a shipped deck, that resets it.
    void remove(const std::string& id);

    /// What `undoRemoval` would bring back, or null. Every removal can be undone, newest first,
    /// until `confirmRemovals`.
    const Removal* removal() const;
    void undoRemoval();
    void confirmRemovals();

    /// Saves any deck as a file.
    void saveAs(const std::string& id, Format format);

    /// Saves the records of a damaged or newer deck as they are, in a backup file.
    void saveRecords(const std::string& id);

    /// Opens as a new deck whatever can be read of a damaged one, which stays as it is.
    void rescue(const std::string& id);

    /// Saves every deck in one file, which `upload` restores.
    void backUp();

    /// Makes a link that carries the deck, for `shareLink` to give, and tries to copy it.
    void share(const std::string& id);
    const std::optional<ShareLink>& shareLink() const;
    void copyShareLink();

    /// Whether the browser has promised not to clear the decks by itself.
    bool storageIsKept() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace twenty
