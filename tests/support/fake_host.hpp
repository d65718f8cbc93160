// A browser in memory. Nothing happens in a tab until it is told to take a step, so a test decides
// how tabs interleave and where storage fails.
#pragma once

#include <algorithm>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "app/host.hpp"

namespace twenty::test {

class FakeHost;

/// What the tabs of one browser share.
struct FakeBrowser {
    std::map<std::string, std::string> records;
    std::map<std::string, std::string> site = {
        {"anything.deck", "Q:Is it alive?\nA:cat\nA:rock\n"},
        {"myquestions.txt", "Q:Is it red?\nA:rose\nA:sky\n"}};
    std::vector<FakeHost*> tabs = {};
    std::uint64_t time = 1'700'000'000'000;
    int names = 0;
    bool full = false;
    bool blocked = false;
    int minutesAheadOfUtc = 0;
    Invitation invitation = {};             ///< In the address of the next tab to open.
    std::set<std::string> unreachable = {}; ///< Files of the site.
};

class FakeHost : public Host {
public:
    explicit FakeHost(FakeBrowser& shared) : browser(shared) { browser.tabs.push_back(this); }
    FakeHost(const FakeHost&) = delete;
    FakeHost& operator=(const FakeHost&) = delete;
    ~FakeHost() override { std::erase(browser.tabs, this); }

    /// Runs the next thing that is waiting, timers aside. False if there was none.
    bool step() {
        if (tasks_.empty())
            return false;
        const auto task = std::move(tasks_.front());
        tasks_.pop_front();
        task();
        return true;
    }

    /// Makes every timer due. False if there was none.
    bool fireTimers() {
        const auto due = std::exchange(timers_, {});
        tasks_.insert(tasks_.end(), due.begin(), due.end());
        return !due.empty();
    }

    void read(const std::vector<KeyRange>& ranges, OnRecords done) override {
        tasks_.emplace_back([=, this] {
            Records found;
            for (const auto& [first, last] : ranges)
                for (auto at = browser.records.lower_bound(first);
                     at != browser.records.upper_bound(last); ++at)
                    found.push_back({at->first, at->second});
            reply(done, browser.blocked ? std::nullopt : std::optional(found));
        });
    }

    void commit(Transaction transaction, std::function<void(Outcome)> done) override {
        tasks_.emplace_back([=, this] {
            const Outcome outcome = carryOut(transaction);
            reply(done, losesReplies ? Outcome::Unavailable : outcome);
        });
    }

    void watchStorage(std::function<void()> changed) override { storageChanged_ = changed; }
    void storageIsKept(bool ask, std::function<void(bool)> done) override {
        askedToKeep += ask ? 1 : 0;
        reply(done, false);
    }
    std::string tabNote() override { return note; }
    void setTabNote(const std::string& text) override { note = text; }

    void saveFile(const std::string& name, const std::string&, std::string bytes) override {
        saved.push_back({name, std::move(bytes)});
    }
    void copyText(const std::string& text, std::function<void(bool)> done) override {
        clipboard = text;
        reply(done, true);
    }
    void fetchShipped(const std::string& name, OnFetched done) override {
        if (browser.unreachable.contains(name))
            return reply(done, Fetched{Fetched::Status::Unreachable});
        const auto file = browser.site.find(name);
        reply(done, file == browser.site.end() ? Fetched{Fetched::Status::Missing}
                                               : Fetched{.bytes = file->second});
    }

    // Packing is the shell's work, so here a packed deck is its own bytes.
    DeckLink link() override { return address; }
    void watchLink(std::function<void()>) override {}
    void clearLink() override {
        address = {};
        browser.invitation = {};
    }
    void fetchLink(const DeckLink& link, std::size_t, OnFetched done) override {
        if (link.packed.empty())
            fetchShipped(link.file, done);
        else
            reply(done, Fetched{.bytes = link.packed});
    }
    void makeLink(std::string bytes, std::function<void(std::string)> done) override {
        reply(done, bytes);
    }
    std::string qrCode(const std::string& text) override {
        return text.size() > 2953 ? "" : std::string{1, 0, 0, 1};
    }
    void print(const std::string& title, const std::string&, const std::string& body) override {
        printed.push_back({title, body});
    }

    std::string gameAddress() override { return home; }
    Invitation invitation() override { return browser.invitation; }
    void share(const std::string& text, std::function<void(Shared)> done) override {
        passedOn = text;
        reply(done, sharing);
    }

    std::uint64_t now() override { return ++browser.time; }
    int minutesAheadOfUtc() override { return browser.minutesAheadOfUtc; }
    void after(int, std::function<void()> done) override { timers_.push_back(done); }
    void beforeLongWork(std::function<void()> work) override { tasks_.push_back(work); }
    std::string uniqueName() override { return "n" + std::to_string(++browser.names); }

    FakeBrowser& browser;
    std::string note;
    std::string clipboard;
    std::string home = "https://games.test/";
    std::string passedOn;
    Shared sharing = Shared::Copied;
    DeckLink address;
    Records saved;   ///< Files, by name.
    Records printed; ///< Pages, by title.
    std::size_t bytesWritten = 0;
    int askedToKeep = 0;
    bool losesReplies = false; ///< Commits take effect, but are reported to have failed.
    bool hearsOtherTabs = true;

private:
    template <class Done, class Result>
    void reply(const Done& done, const Result& result) {
        tasks_.emplace_back([=] { done(result); });
    }

    Outcome carryOut(const Transaction& transaction) {
        auto& records = browser.records;
        if (browser.blocked)
            return Outcome::Unavailable;
        for (const auto& [key, value] : transaction.expected)
            if ((records.contains(key) ? records[key] : "") != value)
                return Outcome::Conflict;
        if (browser.full && !transaction.written.empty())
            return Outcome::Full;
        for (const auto& [first, last] : transaction.erased)
            records.erase(records.lower_bound(first), records.upper_bound(last));
        for (const auto& [key, value] : transaction.written) {
            records[key] = value;
            bytesWritten += value.size();
        }
        for (FakeHost* tab : browser.tabs)
            if (tab != this && transaction.durable && tab->hearsOtherTabs && tab->storageChanged_)
                tab->tasks_.push_back(tab->storageChanged_);
        return Outcome::Done;
    }

    std::deque<std::function<void()>> tasks_;
    std::vector<std::function<void()>> timers_;
    std::function<void()> storageChanged_;
};

} // namespace twenty::test
