#include "app/storage/bin.hpp"

#include <ranges>
#include <utility>

namespace twenty {

Bin::Bin(Host& host, Catalogue& catalogue, std::function<void()> wrote)
    : host_(host), catalogue_(catalogue), wrote_(std::move(wrote)) {}

std::map<std::string, std::uint64_t> Bin::contents() const {
    std::map<std::string, std::uint64_t> times = putHere_;
    for (const auto& [id, mark] : catalogue_.bin())
        times.try_emplace(id, wholeNumber(mark).value_or(0));
    for (const std::string& id : beingErased_)
        times.erase(id);
    return times;
}

void Bin::mark(const std::string& id, std::function<void(Outcome, std::uint64_t)> done) {
    const std::uint64_t deleted = putHere_.at(id);
    host_.commit({.written = {{binKey(id), std::to_string(deleted)}}},
                 [this, id, deleted, done = std::move(done)](Outcome outcome) {
                     if (outcome == Outcome::Done || !wasPutHere(id))
                         unmarked_.erase(id);
                     else
                         unmarked_.insert(id);
                     done(outcome, deleted);
                     wrote_();
                 });
}

void Bin::takeOut(const std::string& id) {
    putHere_.erase(id);
    unmarked_.erase(id);
    catalogue_.noteOutOfBin(id);
    host_.commit({.erased = {onlyKey(binKey(id))}}, [this](Outcome) { wrote_(); });
}

void Bin::erase(const std::string& id, std::function<void()> checked) {
    beingErased_.insert(id);
    // This reading comes after the mark was written, and shows whether it still stands.
    catalogue_.refresh([this, id, checked = std::move(checked)] {
        const auto mark = catalogue_.bin().find(id);
        const auto entry = catalogue_.entries().find(id);
        if (mark != catalogue_.bin().end())
            eraseIf(id, {binKey(id), mark->second});
        else if (unmarked_.erase(id) > 0 && entry != catalogue_.entries().end())
            eraseIf(id, {headKey(id), entry->second.headText});
        else
            endErasing(id);
        checked();
    });
}

void Bin::eraseOld(std::uint64_t leastAge, std::size_t mostDecks) {
    std::multimap<std::uint64_t, std::string> due;
    for (const auto& [id, mark] : catalogue_.bin())
        if (const auto when = wholeNumber(mark);
            when && *when + leastAge < host_.now() && !wasPutHere(id))
            due.emplace(*when, id);
    for (const auto& [when, id] : due | std::views::take(mostDecks))
        eraseIf(id, {binKey(id), catalogue_.bin().at(id)});
}

void Bin::forgetMarked(const std::function<bool(const std::string&)>& isInMemory) {
    std::erase_if(putHere_, [&](const auto& deck) {
        const std::string& id = deck.first;
        return catalogue_.bin().contains(id) && !isInMemory(id) && !beingErased_.contains(id) &&
               !unmarked_.contains(id);
    });
}

void Bin::eraseIf(const std::string& id, Record expected) {
    Transaction transaction{.expected = {std::move(expected)}, .erased = wholeDeck(id)};
    transaction.erased.push_back(onlyKey(binKey(id)));
    transaction.erased.push_back(onlyKey(damagedKey(id)));
    host_.commit(std::move(transaction), [this, id](Outcome outcome) {
        if (outcome == Outcome::Done)
            catalogue_.forget(id);
        endErasing(id);
        wrote_();
    });
}

void Bin::endErasing(const std::string& id) {
    putHere_.erase(id);
    unmarked_.erase(id);
    beingErased_.erase(id);
}

} // namespace twenty
