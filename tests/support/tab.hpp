// The app in a tab of a fake browser, and what tests do with one.
#pragma once

#include <catch2/catch_test_macros.hpp>

#include "app/app.hpp"
#include "formats/formats.hpp"
#include "support/fake_host.hpp"

namespace twenty::test {

inline const std::string pets = "Q:Does it bark?\nA:dog\nA:cat\n";

/// Runs every tab until only timers are left.
inline void settle(FakeBrowser& browser) {
    int steps = 0;
    while (std::ranges::count_if(browser.tabs, [](FakeHost* tab) { return tab->step(); }) > 0)
        if (++steps > 100'000)
            FAIL("the tabs never come to rest");
}

/// The same, with a few rounds of timers.
inline void wait(FakeBrowser& browser) {
    for (int round = 0; round < 6; ++round) {
        settle(browser);
        for (FakeHost* tab : browser.tabs)
            tab->fireTimers();
    }
    settle(browser);
}

inline bool holds(const Deck& deck, const std::string& thing) {
    const Tree& tree = deck.tree();
    return findNode(tree, tree.root(), [&](NodeId id) { return tree.text(id) == thing; })
        .has_value();
}

struct Tab {
    explicit Tab(FakeBrowser& browser, DeckLink address = {}, std::string note = {})
        : host(browser) {
        host.address = std::move(address);
        host.note = std::move(note);
        app.start();
        settle(browser);
    }

    const Deck& deck() const { return *app.openDeck.deck(); }
    std::string title() const { return deck().info().title; }
    bool knows(const std::string& thing) const { return holds(deck(), thing); }

    void upload(const std::string& bytes = pets, const std::string& name = "pets.txt") {
        app.importer.upload(name, bytes);
        settle(host.browser);
    }

    /// Teaches `thing` in place of the answer `displaced`, and takes no step.
    void teach(const std::string& thing, const std::string& displaced = "cat") {
        const Tree& tree = deck().tree();
        const Path path = findNode(tree, tree.root(), [&](NodeId id) {
                              return tree.text(id) == displaced;
                          }).value();
        app.openDeck.apply({{lesson(placeAt(tree, path), thing, "Is it " + thing + "?", true)}},
                           thing);
    }

    /// Keeps a round of these replies on the open deck, and returns it.
    Round noteRound(const std::vector<AnyReply>& replies) {
        Round round{app.openDeck.id()};
        for (const AnyReply& reply : replies)
            round.replies.push_back({7, reply});
        app.rounds.keep(round);
        return round;
    }

    /// The one that it is at, on the open deck.
    std::optional<Round> round() const {
        const Round* latest = app.rounds.latest(app.openDeck.id());
        return latest == nullptr ? std::nullopt : std::optional(*latest);
    }

    /// The titles of the player's own decks, last changed first.
    std::vector<std::string> titles() const {
        std::vector<std::string> found;
        for (const DeckSummary& summary : app.decks.summaries())
            if (!summary.id.empty())
                found.push_back(summary.title);
        return found;
    }

    const Notice* noticeWith(const std::string& words) const {
        for (const Notice& notice : app.notices.all())
            if (notice.text.find(words) != std::string::npos)
                return &notice;
        return nullptr;
    }

    FakeHost host;
    App app{host};
};

using Titles = std::vector<std::string>;

} // namespace twenty::test
