// The small records that remember play from one visit to the next: scores, and each day's thing.
//
// Each has a rank, and of two values for one key the higher rank stands, or else the one that was
// stored first. So tabs agree, and restoring a backup twice changes nothing.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "app/host.hpp"

namespace twenty {

inline constexpr std::string_view playPrefix = "play/";

struct PlayRecord {
    std::uint64_t rank = 0;
    std::string body = {};
};

/// docs/storage.md specifies the text. One that is damaged reads as empty and of rank 0, and one
/// from a newer version as empty and of the highest rank.
std::string writePlayRecord(const PlayRecord& record);
PlayRecord readPlayRecord(std::string_view text);

/// The host must call nothing back once this is gone.
class PlayStore {
public:
    explicit PlayStore(Host& host) : host_(host) {}

    /// Takes in what storage holds, and calls `done` whether or not that worked.
    void refresh(std::function<void()> done = [] {});

    /// By key, whether or not they have been stored yet.
    const std::map<std::string, PlayRecord>& records() const { return records_; }

    /// Empty and of rank 0 if there is none.
    PlayRecord at(const std::string& key) const {
        const auto held = records_.find(key);
        return held == records_.end() ? PlayRecord{} : held->second;
    }

    /// Changes whenever `records` may have.
    std::uint64_t revision() const { return revision_; }

    /// Does nothing and returns false unless it outranks what the key has. A write that fails is
    /// tried again. Needs a key that starts with `playPrefix`.
    bool put(const std::string& key, PlayRecord record);

private:
    void store();

    Host& host_;
    std::map<std::string, PlayRecord> records_;
    std::map<std::string, std::string> stored_; ///< As last read or written.
    std::uint64_t revision_ = 0;
    bool storing_ = false;
};

} // namespace twenty
