#include "game/game.hpp"

#include <utility>

#include "game/wording.hpp"

namespace twenty {

void Game::play(std::uint32_t seed) {
    GameResult result = rehearse(seed);
    result.undo = deck_->apply(result.edit);
    ++totalGames_;
    gamesWon_ += result.won ? 1 : 0;
    lastGame_ = std::move(result);
    if (!lastGame_.remark.empty())
        ui_->println(lastGame_.remark);
}

std::string_view Game::greeting() const {
    return wordingOf(deck_->info().style).invitation;
}

void Game::replaceDeck(Deck deck) {
    *deck_ = std::move(deck);
}

} // namespace twenty
