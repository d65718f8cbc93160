// Finds the words of a list in a text: whole words only, whatever their case and accents, in the
// singular or the plural.
//
//     const RudeWords rude("darn|gosh darn it");
//     rude.foundIn("Darns!"); // "darn"
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

#include "knowledge/text_table.hpp"

namespace twenty {

class RudeWords {
public:
    /// `list` has its words and phrases between `|`. The core has no list of its own.
    explicit RudeWords(std::string_view list = {});

    /// The first of them in `text`, or nothing. Everyday phrases such as "blue tit" don't count.
    std::string foundIn(std::string_view text) const;

private:
    void add(std::string_view list, TextId kind);

    std::unordered_map<std::string, TextId> kinds_; // Of each phrase, and of each start of one.
};

} // namespace twenty
