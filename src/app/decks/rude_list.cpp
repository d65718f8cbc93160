#include "app/decks/rude_list.hpp"

#include <twenty_word_list.hpp>

namespace twenty {

const RudeWords& rudeList() {
    static const RudeWords words(listedRudeWords);
    return words;
}

} // namespace twenty
