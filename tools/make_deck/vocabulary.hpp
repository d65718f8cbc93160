// What an outline may say: the keys of questions.txt, and the sizes and rules of rules.txt.
#pragma once

#include <map>
#include <optional>

#include "knowledge/grade.hpp"
#include "source_lines.hpp"

namespace twenty {

/// For each question, the grade that a line or those above it gave, if any.
using Judgements = std::vector<std::optional<Grade>>;

struct Trait {
    TextId question = 0;
    Grade grade = Grade::Yes;
};

/// Every member refuses a bad line, as SourceLine does.
class DeckVocabulary {
public:
    /// Adds the questions to `facts`, which must have none.
    DeckVocabulary(const SourceFile& questions, const SourceFile& rules, Facts& facts);

    std::size_t questionCount() const { return keys_.size(); }
    bool hasSizes() const { return !sizes_.empty(); }

    /// `word` is a key with its marks, such as `~red`.
    Trait trait(const SourceLine& line, std::string_view word) const;

    /// Puts the answers of the size `word` in the place of those that any size gives.
    void giveSize(const SourceLine& line, const std::string& word, Judgements& judgements) const;

    /// A grade for every question: as judged, else as the rules say, else no.
    std::vector<Grade> completed(const SourceLine& line, const Judgements& judgements) const;

private:
    struct Rule {
        TextId given = 0;
        Trait follows;
    };

    void readQuestion(const SourceLine& line, Facts& facts);
    void readRule(const SourceLine& line);

    std::vector<std::string> keys_;
    std::map<std::string, TextId, std::less<>> questionOfKey_;
    std::map<std::string, std::vector<Trait>> sizes_;
    std::vector<Rule> rules_;
};

} // namespace twenty
