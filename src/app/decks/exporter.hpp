// How a deck goes out: as a file, a picture or a link.
#pragma once

#include <optional>
#include <string>

#include "app/notices.hpp"
#include "app/storage/deck_store.hpp"
#include "app/tree/svg.hpp"
#include "formats/hand_in.hpp"

namespace twenty {

/// What came of asking for a link to a deck.
struct ShareLink {
    std::string address;     ///< Empty if the deck is too large for a link.
    bool copied = false;     ///< Whether it is on the clipboard.
    std::string qrCode = {}; ///< As Host gives it. Empty if the address is too long for one.
    bool canChoose = false;  ///< The deck came from a `?deck=` address, so it has two links.
    bool isOriginal = false; ///< This is that address, and not a link that carries the deck.
    bool isLighter = false;  ///< To fit a QR code, it carries the deck without all of its past.
};

class Exporter {
public:
    Exporter(Host& host, DeckStore& store, Notices& notices)
        : host_(host), store_(store), notices_(notices) {}

    /// Saves a file, and says what the format left behind. With no format, a tree goes as Q:/A:
    /// and names as a list.
    void save(const Deck& deck, std::optional<Format> format = {});
    void saveStored(const std::string& id, Format format);

    /// Saves all of `layout`, or the part of it in `view`.
    void saveSvg(const TreeIndex& index, const Layout& layout, std::optional<Region> view = {});
    void saveDot(const Deck& deck);

    /// Each gives the deck's dichotomous key, or says why not. Needs a deck of things.
    void printKey(const Deck& deck);
    void printStoredKey(const std::string& id);
    void saveKey(const Deck& deck);

    /// Makes a link to a stored deck, for `shareLink` to give, and tries to copy it. It carries the
    /// deck, unless that came from a `?deck=` address and is unchanged or too large for a link.
    void share(const std::string& id);

    /// Gives what a stored deck has been taught since it came here.
    void gatherLessons(const std::string& id, const std::function<void(HandIn)>& done);

    /// Like `share`, for a link that carries just that. It has no address if it is too much for
    /// one.
    void handIn(const HandIn& lessons);

    /// Turns to the other of a deck's two links. Needs a `shareLink` that `canChoose`.
    void chooseShareLink(bool original);
    const std::optional<ShareLink>& shareLink() const { return shareLink_; }
    void copyShareLink();

private:
    bool checkKeySize(const Deck& deck);
    void makeLinks(const DeckHandle& stored, std::uint64_t number);
    void makeCarryingLink(const DeckHandle& stored, std::size_t load, std::uint64_t number,
                          const std::function<void()>& done);

    Host& host_;
    DeckStore& store_;
    Notices& notices_;
    std::optional<ShareLink> shareLink_;
    std::string carryingLink_;
    bool carriesLess_ = false;
    std::string originalAddress_;
    std::uint64_t shares_ = 0; ///< Counted, so that a late answer to an earlier one is ignored.
};

/// `title`, made safe as the start of a file's name.
std::string fileStem(std::string title);

} // namespace twenty
