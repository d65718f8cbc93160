// What the app needs of the world: storage, files, the address, a clock and timers.
//
// Every callback is called once, later, and never from inside the call that took it. Reads and
// commits take effect in the order in which they were made. No member throws.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace twenty {

struct Record {
    std::string key;
    std::string value;

    bool operator==(const Record&) const = default;
};

using Records = std::vector<Record>;

/// The keys from `first` to `last`, both included.
struct KeyRange {
    std::string first;
    std::string last;
};

/// Done whole or not at all: the checks, then the erasures, then the writes.
struct Transaction {
    Records expected = {}; ///< An empty value stands for a key that must be absent.
    std::vector<KeyRange> erased = {};
    Records written = {};
    bool durable = true; ///< Whether it must reach the disk before it counts as done.
};

enum class Outcome : std::uint8_t {
    Done,
    Conflict,    ///< An expected record was different.
    Full,        ///< There is no room.
    Unavailable, ///< Storage is blocked, gone or silent. The transaction may yet have committed.
};

/// The deck that the page's address names. Both are empty if it names none.
struct DeckLink {
    std::string file = {};   ///< From `?deck=`: a file beside the site.
    std::string packed = {}; ///< From `#deck=`: a compressed deck.

    /// What else the address may mean by `file`, such as a plus sign for a space. Likeliest first.
    std::vector<std::string> otherFiles = {};

    std::string address = {}; ///< The whole address that names `file`, to be handed on.
};

/// The game of Anything that the page's address asks for.
struct Invitation {
    std::string topic = {}; ///< From `?topic=`.
    std::string thing = {}; ///< From `?thing=`: the code of a thing for the player to find.

    bool empty() const { return topic.empty() && thing.empty(); }
};

enum class Shared : std::uint8_t { Sent, Copied, Cancelled, Failed };

struct Fetched {
    enum class Status : std::uint8_t {
        Ok,
        Missing,
        Unreachable,
        OtherSite,
        TooLarge,
        Damaged,
        Refused,     ///< The server answered, and would not give the file.
        ServerFault, ///< The server answered that it has failed, or is too busy.
        Stalled,     ///< The file began to come, and then stopped.
    };

    Status status = Status::Ok;
    std::string bytes = {};
};

class Host {
public:
    using OnRecords = std::function<void(std::optional<Records>)>;
    using OnFetched = std::function<void(Fetched)>;

    virtual ~Host() = default;

    /// The records in `ranges`, range by range and by key, as of one moment. Nothing on failure.
    virtual void read(const std::vector<KeyRange>& ranges, OnRecords done) = 0;
    virtual void commit(Transaction transaction, std::function<void(Outcome)> done) = 0;

    /// Calls `changed` whenever another tab may have made a durable commit.
    virtual void watchStorage(std::function<void()> changed) = 0;

    /// Whether the browser promises not to clear storage by itself. With `ask`, requests that.
    virtual void storageIsKept(bool ask, std::function<void(bool)> done) = 0;

    /// A short text that outlives a reload of this tab, and no more.
    virtual std::string tabNote() = 0;
    virtual void setTabNote(const std::string& note) = 0;

    virtual void saveFile(const std::string& name, const std::string& mediaType,
                          std::string bytes) = 0;
    virtual void copyText(const std::string& text, std::function<void(bool)> done) = 0;

    /// Call it within the press, if that leads to `copyText` only after other work.
    virtual void expectTextToCopy() {}

    virtual void fetchShipped(const std::string& name, OnFetched done) = 0;

    virtual DeckLink link() = 0;
    virtual void watchLink(std::function<void()> changed) = 0;

    /// Takes the deck or invitation out of the address, without loading the page again.
    virtual void clearLink() = 0;

    /// The bytes that `link` stands for. Stops as soon as they pass `limit`.
    virtual void fetchLink(const DeckLink& link, std::size_t limit, OnFetched done) = 0;

    /// An address of this site that carries `bytes`. Empty if the browser can't make one.
    virtual void makeLink(std::string bytes, std::function<void(std::string)> done) = 0;

    /// The square of a QR code for `text`, quiet zone included, row by row: 1 for dark and 0 for
    /// light. Empty if the text is too long for one.
    virtual std::string qrCode(const std::string& text) = 0;

    /// Offers to print `body`, which is HTML that holds no script or style, under the CSS `style`.
    virtual void print(const std::string& title, const std::string& style,
                       const std::string& body) = 0;

    /// The page's address, with nothing after its path. Empty for a file on the player's disk.
    virtual std::string gameAddress() = 0;
    virtual Invitation invitation() = 0;

    /// Offers `text` to the system's share sheet, or else copies it. Works only while a widget is
    /// firing.
    virtual void share(const std::string& text, std::function<void(Shared)> done) = 0;

    /// Milliseconds since 1970.
    virtual std::uint64_t now() = 0;

    /// How far the player's clock is ahead of UTC now. Negative in the Americas.
    virtual int minutesAheadOfUtc() = 0;

    virtual void after(int milliseconds, std::function<void()> done) = 0;

    /// Calls `work` once the player can see what the app now has to say.
    virtual void beforeLongWork(std::function<void()> work) = 0;

    /// Lower-case letters and digits that no other call, in any tab, returns.
    virtual std::string uniqueName() = 0;
};

} // namespace twenty
