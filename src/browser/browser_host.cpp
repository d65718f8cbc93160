#include "browser/browser_host.hpp"

#include <utility>

#include "browser/bridge.hpp"

namespace twenty {
namespace {

using bridge::Strings;
using Reply = std::function<void(bool, Strings)>;

// A braced list would copy each string, and some hold a whole deck.
void addPair(Strings& arguments, std::string& first, std::string& second) {
    arguments.push_back(std::move(first));
    arguments.push_back(std::move(second));
}

Reply asAnswer(std::function<void(bool)> done) {
    return [done = std::move(done)](bool ok, const Strings& results) {
        done(ok && results[0] == "1");
    };
}

Fetched::Status statusNamed(const std::string& name) {
    using enum Fetched::Status;
    return name == "Missing"     ? Missing
           : name == "OtherSite" ? OtherSite
           : name == "TooLarge"  ? TooLarge
           : name == "Damaged"   ? Damaged
                                 : Unreachable;
}

Reply asFetched(Host::OnFetched done) {
    return [done = std::move(done)](bool ok, Strings results) {
        done(ok ? Fetched{.bytes = std::move(results[0])} : Fetched{statusNamed(results[0])});
    };
}

} // namespace

void BrowserHost::read(const std::vector<KeyRange>& ranges, OnRecords done) {
    Strings arguments;
    for (KeyRange range : ranges)
        addPair(arguments, range.first, range.last);
    bridge::request("readRecords", arguments, [done = std::move(done)](bool ok, Strings results) {
        if (!ok)
            return done(std::nullopt);
        Records records;
        for (std::size_t index = 0; index + 1 < results.size(); index += 2)
            records.push_back({std::move(results[index]), std::move(results[index + 1])});
        done(std::move(records));
    });
}

void BrowserHost::commit(Transaction transaction, std::function<void(Outcome)> done) {
    Strings arguments = {transaction.durable ? "1" : "0",
                         std::to_string(transaction.expected.size()),
                         std::to_string(transaction.erased.size())};
    for (auto& [key, value] : transaction.expected)
        addPair(arguments, key, value);
    for (auto& [first, last] : transaction.erased)
        addPair(arguments, first, last);
    for (auto& [key, value] : transaction.written)
        addPair(arguments, key, value);
    bridge::request(
        "commitRecords", arguments, [done = std::move(done)](bool ok, const Strings& results) {
            if (ok)
                done(results[0] == "1" ? Outcome::Done : Outcome::Conflict);
            else
                done(results[0] == "QuotaExceededError" ? Outcome::Full : Outcome::Unavailable);
        });
}

void BrowserHost::watchStorage(std::function<void()> changed) {
    bridge::listen("storageChanged", [changed = std::move(changed)](const Strings&) { changed(); });
}

void BrowserHost::storageIsKept(bool ask, std::function<void(bool)> done) {
    bridge::request("storageIsKept", {ask ? "1" : "0"}, asAnswer(std::move(done)));
}

std::string BrowserHost::tabNote() {
    return bridge::call("tabNote")[0];
}

void BrowserHost::setTabNote(const std::string& note) {
    bridge::call("setTabNote", {note});
}

void BrowserHost::saveFile(const std::string& name, const std::string& mediaType,
                           std::string bytes) {
    Strings arguments = {name, mediaType};
    arguments.push_back(std::move(bytes));
    bridge::call("saveFile", arguments);
}

void BrowserHost::copyText(const std::string& text, std::function<void(bool)> done) {
    bridge::request("copyText", {text}, asAnswer(std::move(done)));
}

void BrowserHost::fetchShipped(const std::string& name, OnFetched done) {
    bridge::request("fetchShipped", {name}, asFetched(std::move(done)));
}

DeckLink BrowserHost::link() {
    const Strings parts = bridge::call("deckLink");
    return {parts[0], parts[1]};
}

void BrowserHost::watchLink(std::function<void()> changed) {
    bridge::listen("linkChanged", [changed = std::move(changed)](const Strings&) { changed(); });
}

void BrowserHost::clearLink() {
    bridge::call("clearDeckLink");
}

void BrowserHost::fetchLink(const DeckLink& link, std::size_t limit, OnFetched done) {
    bridge::request("fetchDeckLink", {link.file, link.packed, std::to_string(limit)},
                    asFetched(std::move(done)));
}

void BrowserHost::makeLink(std::string bytes, std::function<void(std::string)> done) {
    bridge::request("makeDeckLink", {bytes}, [done = std::move(done)](bool ok, Strings results) {
        done(ok ? std::move(results[0]) : "");
    });
}

std::uint64_t BrowserHost::now() {
    std::uint64_t milliseconds = 0;
    const Strings results = bridge::call("clock");
    for (const char digit : results[0])
        milliseconds = milliseconds * 10 + static_cast<std::uint64_t>(digit - '0');
    return milliseconds;
}

void BrowserHost::after(int milliseconds, std::function<void()> done) {
    bridge::request("wait", {std::to_string(milliseconds)},
                    [done = std::move(done)](bool, const Strings&) { done(); });
}

std::string BrowserHost::uniqueName() {
    return bridge::call("uniqueName")[0];
}

} // namespace twenty
