// How a front end that has only lines of text reads a player's move.
#include "game/asking/asking_round.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostOffers = 3;

void printOffers(UserInterface& ui, const AskingRound& round,
                 const std::vector<PlayerMove>& offers) {
    for (std::size_t index = 0; index < offers.size(); ++index)
        ui.println(
            filledIn("  $1. $2", {std::to_string(index + 1), round.finder().label(offers[index])}));
    ui.print("Pick a number, or type again: ");
}

// As on the page, guesses join the ideas late in a round, and replace them on its last turn.
std::vector<PlayerMove> ideasOf(const AskingRound& round) {
    std::vector<PlayerMove> moves = round.ideas(round.turnsLeft() > 1 ? mostOffers : 0);
    for (PlayerMove& guess : round.pictures())
        moves.push_back(std::move(guess));
    return moves;
}

} // namespace

PlayerMove UserInterface::nextMove(const AskingRound& round) {
    std::vector<PlayerMove> offers = round.otherReadings(mostOffers);
    if (!offers.empty()) {
        println("");
        printOffers(*this, round, offers);
    }
    for (;;) {
        const std::string line = typedLine(nextLine());
        for (std::size_t index = 0; index < offers.size(); ++index)
            if (line == std::to_string(index + 1))
                return offers[index];
        const Understanding heard =
            line.empty() ? Understanding() : round.understand(line, mostOffers);
        if (heard.move)
            return *heard.move;
        if (!heard.remark.empty())
            println(heard.remark);
        offers = heard.offers.empty() ? ideasOf(round) : heard.offers;
        printOffers(*this, round, offers);
    }
}

} // namespace twenty
