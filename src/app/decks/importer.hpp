// How decks come in: as the bytes of a file, or from the site. Links brings its files here too.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "app/decks/backups.hpp"
#include "formats/strict.hpp"

namespace twenty {

struct IncomingFile {
    std::string name; ///< What messages call it.
    std::string bytes;
    std::string fileName = {};
    std::string title = {};  ///< Replaces the deck's own, if not empty.
    std::string origin = {}; ///< Of a link.
    bool opens = true;       ///< If not, its deck only joins the list.
};

/// A file that doesn't say which branch is yes waits on this: is the answer to `question` yes for
/// `thing`?
struct OrderQuestion {
    std::string fileName;
    std::string question;
    std::string thing;
};

class Importer {
public:
    Importer(Host& host, DeckStore& store, OpenDeck& open, Backups& backups, Notices& notices)
        : host_(host), store_(store), open_(open), backups_(backups), notices_(notices) {}

    /// Opens a file as a new deck, or restores a backup. A bad file leaves everything as it was.
    void upload(const std::string& fileName, std::string bytes);

    /// The same for text. A blank title keeps the deck's own, if it has one. Returns why the text
    /// was refused, which is not also a notice; empty if it wasn't.
    std::string paste(const std::string& title, std::string text);

    /// Adds a file that is no backup, and shows its warnings or why it was refused.
    void add(IncomingFile file, std::optional<First> first = {});

    /// What a file is waiting to know. Replying with nothing abandons it.
    const std::optional<OrderQuestion>& orderQuestion() const { return orderQuestion_; }
    void answerOrder(std::optional<bool> yesForThing);

    /// What a strict marker would fail in the file that the deck `id` came from. Null unless it
    /// came from one in this visit. It holds as long as the importer does.
    const StrictFaults* strictFaultsOf(const std::string& id) const;

    /// Gives the player's copy of a shipped deck, made if need be, or null.
    void fetchShipped(Shipped which, const OnDeck& done);

private:
    // Each returns what the player should be told, if anything.
    std::optional<Notice> receive(IncomingFile file);
    std::optional<Notice> read(IncomingFile file, std::optional<First> first);

    void report(std::optional<Notice> notice);

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Backups& backups_;
    Notices& notices_;
    std::optional<OrderQuestion> orderQuestion_;
    IncomingFile awaitingOrder_;
    std::map<std::string, StrictFaults> strictFaults_;
};

/// Says that what `name` stands for couldn't be opened, and why.
Notice refusalOf(const std::string& name, const FormatError& error);

} // namespace twenty
