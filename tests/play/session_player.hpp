// A session in a tab of a fake browser.
#pragma once

#include <initializer_list>

#include "app/play/session.hpp"
#include "support/tab.hpp"

namespace twenty::test {

struct Player : Tab {
    explicit Player(FakeBrowser& browser, std::string note = {})
        : Tab(browser, {}, std::move(note)) {
        session.update();
    }

    void open(const std::string& bytes = pets, const std::string& name = "pets.txt") {
        upload(bytes, name);
        session.update();
    }

    void say(std::initializer_list<AnyReply> replies) {
        for (const AnyReply& reply : replies)
            session.reply(reply);
    }

    /// Lets every tab hear of what the others have stored.
    void catchUp() {
        for (int turn = 0; turn < 3; ++turn) {
            wait(host.browser);
            session.update();
        }
    }

    std::string backup() {
        app.backups.saveAll();
        settle(host.browser);
        return host.saved.back().value;
    }

    /// The player's points, then the computer's.
    std::string score() const {
        const auto [computer, player] = session.score();
        return std::to_string(player) + " to " + std::to_string(computer);
    }

    const std::string& prompt() const { return replay.awaited().text; }
    std::string file() const { return writeDeck(deck(), Format::Qa).bytes; }

    Replay replay;
    Session session{app.openDeck, app.rounds,  app.scorebook, app.daily,
                    app.asking,   app.notices, replay,        1};
};

} // namespace twenty::test
