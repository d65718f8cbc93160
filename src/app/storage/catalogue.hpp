// The list of stored decks, as their heads give it, and which of them lie in the bin.
#pragma once

#include <functional>
#include <map>
#include <string>

#include "app/storage/records.hpp"

namespace twenty {

class Catalogue {
public:
    struct Entry {
        std::string id;
        std::string headText;
        Head head;
        Condition condition = Condition::Sound;
    };

    explicit Catalogue(Host& host) : host_(host) {}

    /// Reads the list again, and calls `done` whether or not that worked.
    void refresh(std::function<void()> done);

    /// Whether the last reading failed.
    bool failed() const { return failed_; }

    const std::map<std::string, Entry>& entries() const { return entries_; }

    /// The value of each deleted deck's mark, by id.
    const std::map<std::string, std::string>& bin() const { return bin_; }

    /// Takes note of how a deck proved when it was read whole. Damage is stored, for later visits.
    void noteCondition(const std::string& id, Condition condition);

    /// Each takes note of what this tab has just written or read.
    void noteHead(const std::string& id, const std::string& headText);
    void noteOutOfBin(const std::string& id) { bin_.erase(id); }
    void forget(const std::string& id);

private:
    void take(const Records& records);

    Host& host_;
    std::map<std::string, Entry> entries_;
    std::map<std::string, std::string> bin_;
    bool failed_ = false;
};

} // namespace twenty
