// What picking takes from the starter deck's descriptions. It goes by the questions' words, so it
// fits any deck that asks them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "editing/picking/stock.hpp"
#include "knowledge/sorting_ranks.hpp"

namespace twenty {

struct Guide {
    SortingRanks ranks;
    std::vector<std::pair<std::string, Scope>> topics;
};

/// From the text of anything.about. Throws FormatError.
Guide readGuide(std::string_view about);

/// The stock's things in a topic, the best known first and then by the alphabet.
std::vector<TextId> thingsToOffer(const Stock& stock, const Scope& topic);

} // namespace twenty
