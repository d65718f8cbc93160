// What an outline may say: the keys of the questions, and the sizes and rules of rules.txt.
#pragma once

#include <map>
#include <optional>

#include "questions.hpp"

namespace twenty {

/// For each question, the grade that a line or those above it gave, if any.
using Judgements = std::vector<std::optional<Grade>>;

struct Trait {
    TextId question = 0;
    Grade grade = Grade::Yes;
};

/// An `@size`.
struct SizeClass {
    std::string name;
    std::vector<Trait> traits;
    std::string clauses; ///< Its rough size and weight, as a description writes them.
};

class DeckVocabulary {
public:
    DeckVocabulary(const std::vector<SourceFile>& questions, const SourceFile& rules,
                   Faults& faults);

    const SourceQuestions& questions() const { return questions_; }
    bool hasSizes() const { return !sizes_.empty(); }

    /// `word` is a key with its marks, such as `~red`. Refuses a bad one.
    Trait trait(const SourceLine& line, std::string_view word) const;

    /// Puts the answers of the size `word` in the place of those that any size gives. Refuses an
    /// unknown one.
    const SizeClass& giveSize(const SourceLine& line, const std::string& word,
                              Judgements& judgements) const;

    /// A grade for every question: as judged, else as the rules say, else no.
    std::vector<Grade> completed(const Judgements& judgements) const;

    void checkRules(const SourceLine& line, const std::vector<Grade>& grades, Faults& faults) const;

private:
    struct Rule {
        TextId given = 0;
        Trait follows;
    };

    void readRule(const Entry& entry);

    SourceQuestions questions_;
    std::map<std::string, SizeClass> sizes_;
    std::vector<Rule> rules_;
};

} // namespace twenty
