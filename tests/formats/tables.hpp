// Short ways to say what a table reads as.
#pragma once

#include "formats/reading.hpp"
#include "knowledge/grade.hpp"

namespace twenty {

/// Each thing's grades, in the order of the questions: 0 for no to 4 for yes, and - for none.
inline std::string gradesIn(const std::string& bytes, const ReadOptions& options = {}) {
    const Loaded loaded = readDeck(bytes, options);
    REQUIRE(loaded.format == Format::Table);
    const Facts& facts = loaded.deck.facts();
    std::string grades;
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        grades += (thing == 0 ? "" : " ") + facts.things().text(thing) + ":";
        for (TextId question = 0; question < facts.questions().size(); ++question) {
            const auto grade = gradeOf(facts.votesAt(thing, question));
            grades += grade ? std::to_string(static_cast<int>(*grade)) : "-";
        }
    }
    return grades;
}

inline std::string questionsIn(const std::string& bytes) {
    const Deck deck = readDeck(bytes).deck;
    std::string questions;
    for (TextId question = 0; question < deck.facts().questions().size(); ++question)
        questions += (question == 0 ? "" : " ") + deck.facts().questions().text(question);
    return questions;
}

} // namespace twenty
