// Which decks are deleted but still kept. Storage shows that by a mark beside the deck's records,
// and a deck is erased only if no tab has written to it since.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>

#include "app/storage/catalogue.hpp"

namespace twenty {

class Bin {
public:
    /// `host` and `catalogue` must outlive it. `wrote` is called after each of its transactions.
    Bin(Host& host, Catalogue& catalogue, std::function<void()> wrote);

    /// When each deck was deleted, by id, but for those being erased.
    std::map<std::string, std::uint64_t> contents() const;

    /// Whether this tab deleted it, and has not yet left it to storage to say so.
    bool wasPutHere(const std::string& id) const { return putHere_.contains(id); }

    /// Those deleted here whose marks could not be stored.
    const std::set<std::string>& unmarked() const { return unmarked_; }

    /// Notes a deck as deleted now. `mark` stores that.
    void put(const std::string& id) { putHere_[id] = host_.now(); }

    /// Needs `wasPutHere`. `done` is told how it went, and when the deck was deleted.
    void mark(const std::string& id, std::function<void(Outcome, std::uint64_t deleted)> done);

    void takeOut(const std::string& id);

    /// Erases a deck whose mark still stands. Calls `checked` once it has read whether it does.
    void erase(const std::string& id, std::function<void()> checked);

    /// Erases up to `mostDecks` that were deleted over `leastAge` milliseconds ago, oldest first.
    void eraseOld(std::uint64_t leastAge, std::size_t mostDecks);

    /// Leaves to storage each deck that it shows as deleted, once the deck is out of memory.
    void forgetMarked(const std::function<bool(const std::string& id)>& isInMemory);

private:
    void eraseIf(const std::string& id, Record expected);
    void endErasing(const std::string& id);

    Host& host_;
    Catalogue& catalogue_;
    std::function<void()> wrote_;
    std::map<std::string, std::uint64_t> putHere_; ///< When each was deleted.
    std::set<std::string> beingErased_;
    std::set<std::string> unmarked_;
};

} // namespace twenty
