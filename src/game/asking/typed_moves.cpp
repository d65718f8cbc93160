// How a front end that has only lines of text reads a player's move.
#include "game/asking/asking_round.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

PlayerMove UserInterface::nextMove(const AskingRound& round) {
    constexpr std::size_t mostOffers = 3;
    for (std::vector<PlayerMove> offers;;) {
        const std::string line = typedLine(nextLine());
        const std::string word = matchKey(line);
        if (word == "hint")
            return {PlayerMove::Kind::Hint};
        if (word == "give up" || word == "i give up")
            return {PlayerMove::Kind::GiveUp};
        for (std::size_t index = 0; index < offers.size(); ++index)
            if (word == std::to_string(index + 1))
                return offers[index];

        const bool wantsIdeas = word.empty() || word == "ideas";
        if (const auto move = wantsIdeas ? std::nullopt : round.finder().certain(line))
            return *move;
        offers = wantsIdeas ? std::vector<PlayerMove>() : round.finder().offers(line, mostOffers);
        if (offers.empty() && !wantsIdeas)
            println("I don't know that one, so it's free. Try other words, or one of these.");
        if (offers.empty())
            offers = round.ideas(mostOffers);
        for (std::size_t index = 0; index < offers.size(); ++index)
            println(filledIn("  $1. $2",
                             {std::to_string(index + 1), round.finder().label(offers[index])}));
        print("Pick a number, or type again: ");
    }
}

} // namespace twenty
