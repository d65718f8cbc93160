#include "app/play/play_store.hpp"

#include <limits>
#include <utility>

#include "app/storage/records.hpp"

namespace twenty {
namespace {

constexpr std::string_view marker = "twenty-play";
constexpr int waitAfterFailure = 4'000;

} // namespace

std::string writePlayRecord(const PlayRecord& record) {
    return std::string(marker) + " 1 " + std::to_string(record.rank) + '\n' + record.body;
}

PlayRecord readPlayRecord(std::string_view text) {
    std::string_view line = takeUntil(text, '\n');
    const bool isMarked = takeUntil(line, ' ') == marker;
    const auto version = wholeNumber(takeUntil(line, ' '));
    if (isMarked && version > 1U)
        return {std::numeric_limits<std::uint64_t>::max()};
    const auto rank = wholeNumber(line);
    return isMarked && version && rank ? PlayRecord{*rank, std::string(text)} : PlayRecord{};
}

void PlayStore::refresh(std::function<void()> done) {
    host_.read({keysUnder(playPrefix)}, [this, done = std::move(done)](
                                            const std::optional<Records>& found) {
        if (found) {
            ++revision_;
            stored_.clear();
            for (const auto& [key, value] : *found) {
                stored_[key] = value;
                if (PlayRecord read = readPlayRecord(value); read.rank >= records_[key].rank)
                    records_[key] = std::move(read);
            }
        }
        done();
    });
}

bool PlayStore::put(const std::string& key, PlayRecord record) {
    if (record.rank <= at(key).rank)
        return false;
    records_[key] = std::move(record);
    ++revision_;
    store();
    return true;
}

void PlayStore::store() {
    if (storing_)
        return;
    Transaction change;
    for (const auto& [key, record] : records_) {
        if (record.rank > readPlayRecord(stored_[key]).rank) {
            change.expected.push_back({key, stored_[key]});
            change.written.push_back({key, writePlayRecord(record)});
        }
    }
    if (change.written.empty())
        return;
    storing_ = true;
    const auto goOn = [this] {
        storing_ = false;
        store();
    };
    host_.commit(change, [this, goOn, written = change.written](Outcome outcome) {
        if (outcome == Outcome::Done) {
            for (const auto& [key, value] : written)
                stored_[key] = value;
            goOn();
        } else {
            host_.after(outcome == Outcome::Conflict ? 0 : waitAfterFailure,
                        [this, goOn] { refresh(goOn); });
        }
    });
}

} // namespace twenty
