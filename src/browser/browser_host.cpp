#include "browser/browser_host.hpp"

#include <utility>

#include "browser/bridge.hpp"

namespace twenty {
namespace {

// Adapts `done` to a request, which may fail.
template <class Result>
auto orElse(Result failure, std::function<void(Result)> done) {
    return [failure = std::move(failure), done = std::move(done)](std::optional<Result> result) {
        done(std::move(result).value_or(failure));
    };
}

} // namespace

void BrowserHost::read(const std::vector<KeyRange>& ranges, OnRecords done) {
    bridge::readRecords(ranges, std::move(done));
}

void BrowserHost::commit(Transaction transaction, std::function<void(Outcome)> done) {
    bridge::commitRecords(transaction, orElse(Outcome::Unavailable, std::move(done)));
}

void BrowserHost::watchStorage(std::function<void()> changed) {
    bridge::storageChanged.listen(std::move(changed));
}

void BrowserHost::storageIsKept(bool ask, std::function<void(bool)> done) {
    bridge::storageIsKept(ask, orElse(false, std::move(done)));
}

std::string BrowserHost::tabNote() {
    return bridge::tabNote();
}

void BrowserHost::setTabNote(const std::string& note) {
    bridge::setTabNote(note);
}

void BrowserHost::saveFile(const std::string& name, const std::string& mediaType,
                           std::string bytes) {
    bridge::saveFile(name, mediaType, {bytes});
}

void BrowserHost::copyText(const std::string& text, std::function<void(bool)> done) {
    bridge::copyText(text, orElse(false, std::move(done)));
}

void BrowserHost::expectTextToCopy() {
    bridge::expectTextToCopy();
}

void BrowserHost::fetchShipped(const std::string& name, OnFetched done) {
    bridge::fetchShipped(name, [done = std::move(done)](std::optional<std::string> bytes) {
        done(bytes ? Fetched{.bytes = std::move(*bytes)} : Fetched{Fetched::Status::Unreachable});
    });
}

DeckLink BrowserHost::link() {
    return bridge::deckLink();
}

void BrowserHost::watchLink(std::function<void()> changed) {
    bridge::linkChanged.listen(std::move(changed));
}

void BrowserHost::clearLink() {
    bridge::clearDeckLink();
}

void BrowserHost::fetchLink(const DeckLink& link, std::size_t limit, OnFetched done) {
    bridge::fetchDeckLink(link, limit,
                          orElse(Fetched{Fetched::Status::Unreachable}, std::move(done)));
}

void BrowserHost::makeLink(std::string bytes, std::function<void(std::string)> done) {
    bridge::makeDeckLink({bytes}, orElse(std::string(), std::move(done)));
}

std::string BrowserHost::qrCode(const std::string& text) {
    return bridge::qrCode(text);
}

void BrowserHost::print(const std::string& title, const std::string& style,
                        const std::string& body) {
    bridge::print(title, style, body);
}

std::string BrowserHost::gameAddress() {
    return bridge::gameAddress();
}

Invitation BrowserHost::invitation() {
    return bridge::invitation();
}

void BrowserHost::share(const std::string& text, std::function<void(Shared)> done) {
    bridge::share(text, orElse(Shared::Failed, std::move(done)));
}

std::uint64_t BrowserHost::now() {
    return bridge::clock();
}

int BrowserHost::minutesAheadOfUtc() {
    return bridge::minutesAheadOfUtc();
}

void BrowserHost::after(int milliseconds, std::function<void()> done) {
    bridge::wait(milliseconds, [done = std::move(done)](std::optional<bool>) { done(); });
}

void BrowserHost::beforeLongWork(std::function<void()> work) {
    bridge::beforeLongWork([work = std::move(work)](std::optional<bool>) { work(); });
}

std::string BrowserHost::uniqueName() {
    return bridge::uniqueName();
}

} // namespace twenty
