// How decks go out: as a file, in a backup, or as a link.
#pragma once

#include <optional>
#include <string>

#include "app/library/backup.hpp"
#include "app/library/notices.hpp"
#include "app/library/shelf.hpp"

namespace twenty {

class Exports {
public:
    Exports(Host& host, Shelf& shelf, Notices& notices)
        : host_(host), shelf_(shelf), notices_(notices) {}

    /// Saves a file, and says what the format left behind.
    void save(const Deck& deck, Format format);

    /// Saves whatever storage has failed to take: one deck as a `.deck`, several as a backup.
    void saveUnstored(const DeckHandle& open);

    void saveRecords(const std::string& id);
    void backUp();

    void share(const std::string& id, const Deck& deck);
    const std::optional<ShareLink>& shareLink() const { return shareLink_; }
    void copyShareLink();
    void forgetShareLink();

private:
    void saveBackup(const std::string& name, const RecordsByDeck& decks);

    Host& host_;
    Shelf& shelf_;
    Notices& notices_;
    std::optional<ShareLink> shareLink_;
    std::uint64_t shares_ = 0;
};

} // namespace twenty
