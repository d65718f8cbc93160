#include "app/storage/catalogue.hpp"

#include <utility>

#include "formats/format_error.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

std::string salvagedTitle(std::string_view headText) {
    takeUntil(headText, '\n');
    std::string_view line = takeUntil(headText, '\n').substr(0, 200);
    const std::string title = takeUntil(line, ' ') == "title" ? typedLine(line) : "";
    return title.empty() ? "Unreadable deck" : title;
}

} // namespace

void Catalogue::refresh(std::function<void()> done) {
    host_.read({keysUnder(headPrefix), keysUnder(binPrefix), keysUnder(damagedPrefix)},
               [this, done = std::move(done)](const std::optional<Records>& records) {
                   failed_ = !records;
                   if (records)
                       take(*records);
                   done();
               });
}

void Catalogue::take(const Records& records) {
    std::map<std::string, Entry> old = std::exchange(entries_, {});
    bin_.clear();
    for (const auto& [key, value] : records) {
        const std::string id = idInKey(key);
        if (key.starts_with(binPrefix)) {
            bin_[id] = value;
        } else if (key.starts_with(damagedPrefix)) {
            if (entries_.contains(id) && entries_[id].headText == value)
                entries_[id].condition = Condition::Damaged;
        } else {
            entries_.insert(old.extract(id));
            noteHead(id, value);
        }
    }
}

void Catalogue::noteHead(const std::string& id, const std::string& headText) {
    Entry& entry = entries_[id];
    if (entry.headText == headText && !headText.empty())
        return;
    entry.id = id;
    entry.headText = headText;
    try {
        entry.head = readHead(headText);
        entry.condition = Condition::Sound;
    } catch (const NewerVersion&) {
        entry.condition = Condition::Newer;
    } catch (const FormatError&) {
        entry.condition = Condition::Damaged;
    }
    if (entry.condition != Condition::Sound)
        entry.head.title = salvagedTitle(headText);
}

void Catalogue::noteCondition(const std::string& id, Condition condition) {
    const auto found = entries_.find(id);
    if (found == entries_.end() || std::exchange(found->second.condition, condition) == condition)
        return;
    // The next visit reads only the heads. What is newer is not marked, as an update will cure it.
    Transaction mark{.erased = {onlyKey(damagedKey(id))}};
    if (condition == Condition::Damaged)
        mark.written = {{damagedKey(id), found->second.headText}};
    host_.commit(std::move(mark), [](Outcome) {});
}

void Catalogue::forget(const std::string& id) {
    entries_.erase(id);
    bin_.erase(id);
}

} // namespace twenty
