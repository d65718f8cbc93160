// Decks and a player for the tests of Smart mode.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "support/starter_deck.hpp"

namespace twenty {

inline Deck deckOf(const std::string& text) {
    return readDeck(text).deck;
}

/// A player who keeps every prompt.
class Witness : public bench::Player {
public:
    std::vector<Prompt> seen;

    void describe(const Prompt& prompt) override {
        seen.push_back(prompt);
        Player::describe(prompt);
    }

    /// Starts afresh, thinking of `name` and replying as `deck`'s facts do for `like`.
    void thinkOf(const std::string& name, const Deck& deck, const std::string& like) {
        seen.clear();
        thing = name;
        replyTo = [&deck, like](const std::string& question) {
            return bench::replyFor(bench::gradeIn(deck.facts(), like, question));
        };
    }

    void thinkOf(const std::string& name) { thinkOf(name, starterDeck(), name); }

    void teach(const std::string& question) {
        distinguish = [question](const std::string&) { return question; };
    }

    /// The places, counted from 1, of the prompts of one kind.
    std::vector<int> placesOf(Prompt::Kind kind) const {
        std::vector<int> places;
        for (std::size_t index = 0; index < seen.size(); ++index)
            if (seen[index].kind == kind)
                places.push_back(static_cast<int>(index) + 1);
        return places;
    }

    std::vector<std::string> texts() const {
        std::vector<std::string> all(seen.size());
        std::ranges::transform(seen, all.begin(), &Prompt::text);
        return all;
    }
};

} // namespace twenty
