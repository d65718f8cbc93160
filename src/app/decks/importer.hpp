// How decks come in: as the bytes of a file, or from the site. Uploads and Links bring files here.
#pragma once

#include <list>
#include <map>
#include <optional>
#include <string>

#include "app/decks/backups.hpp"
#include "app/decks/import_report.hpp"
#include "app/decks/inbox.hpp"
#include "app/decks/table_preview.hpp"
#include "formats/strict.hpp"

namespace twenty {

struct IncomingFile {
    std::string name; ///< What messages call it.
    std::string bytes;
    std::string fileName = {};
    std::string title = {};   ///< Replaces the deck's own, if not empty.
    std::string origin = {};  ///< Of a link.
    bool opens = true;        ///< If not, its deck only joins the list.
    ReadOptions answers = {}; ///< What the player has said of it so far.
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
    Importer(Host& host, DeckStore& store, OpenDeck& open, Backups& backups, Inbox& inbox,
             Notices& notices)
        : host_(host), store_(store), open_(open), backups_(backups), inbox_(inbox),
          notices_(notices), report_(notices) {}

    /// Starts on a new set of files, which abandons any that still wait for the player.
    void beginReport();

    /// Opens a file as a new deck, or restores a backup, and reports what came of it. A bad file
    /// leaves everything as it was.
    void receive(IncomingFile file);

    /// Reports a file whose bytes could not be had.
    void refuse(const std::string& name, const std::string& cause);

    /// Receives one file, in a report of its own.
    void upload(const std::string& fileName, std::string bytes);

    /// The same for text. A blank title keeps the deck's own, if it has one. Returns why the text
    /// was refused, which is not also a notice; empty if it wasn't.
    std::string paste(const std::string& title, std::string text);

    /// What the first of the waiting files needs to know, or null. Replying with nothing skips it.
    const OrderQuestion* orderQuestion() const;
    void answerOrder(std::optional<bool> yesForThing);

    /// The first of the tables that wait to be checked, or null. Each of the next three needs one.
    const TablePreview* tablePreview() const;
    void chooseThings(const std::string& place);
    void answerMark(bool meansYes); ///< Needs a preview with a `mark`.
    void answerTable(bool adds);    ///< To add it, needs a preview with `parts`.

    /// Gives up the files that wait for the player, and says so.
    void abandonWaitingFiles();

    /// What a strict marker would fail in the file that the deck `id` came from. Null unless it
    /// came from one in this visit. It holds as long as the importer does.
    const StrictFaults* strictFaultsOf(const std::string& id) const;

    /// Gives the player's copy of a shipped deck, made if need be, or null.
    void fetchShipped(Shipped which, const OnDeck& done);

private:
    struct WaitingFile {
        OrderQuestion question;
        IncomingFile file;
    };

    struct WaitingTable {
        TablePreview preview;
        IncomingFile file;
        std::optional<Loaded> loaded = {};
    };

    /// Nothing if the file now waits for the player.
    std::optional<FileResult> read(IncomingFile file);
    FileResult addDeck(IncomingFile& file, Loaded loaded);
    void readTableAgain();

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Backups& backups_;
    Inbox& inbox_;
    Notices& notices_;
    ImportReport report_;
    std::list<WaitingFile> waiting_;
    std::list<WaitingTable> tables_;
    std::map<std::string, StrictFaults> strictFaults_;
};

} // namespace twenty
