#include "vocabulary.hpp"

#include <utility>

#include "language/text.hpp"

namespace twenty {

DeckVocabulary::DeckVocabulary(const SourceFile& questions, const SourceFile& rules, Facts& facts) {
    for (const SourceLine& line : linesOf(questions))
        readQuestion(line, facts);
    for (const SourceLine& line : linesOf(rules))
        readRule(line);
}

void DeckVocabulary::readQuestion(const SourceLine& line, Facts& facts) {
    const auto [head, text] = line.around(":", "a key and a colon");
    const auto [key, trust, rest] = headingOf(line, head, "trust");
    if (!rest.empty() || key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != key.npos)
        line.refuse("expected a key in lower-case letters, and its trust");
    if (!endsWithQuestionMark(text))
        line.refuse("the question must end in a question mark");
    if (facts.questions().find(text))
        line.refuse("'" + text + "' is there already");
    const TextId question = facts.addQuestion(text);
    if (!questionOfKey_.emplace(key, question).second)
        line.refuse("the key '" + key + "' is there already");
    facts.setTrust(question, trust);
    keys_.push_back(key);
}

void DeckVocabulary::readRule(const SourceLine& line) {
    const bool isSize = line.text.starts_with('@');
    const auto [name, words] = line.around(isSize ? ":" : "->", "'@size:' or 'key ->'");
    std::vector<Trait> traits;
    for (const std::string& word : partsOf(words, ' '))
        traits.push_back(trait(line, word));
    if (isSize) {
        if (!sizes_.emplace(name, std::move(traits)).second)
            line.refuse("the size '" + name + "' is there already");
        return;
    }
    const Trait given = trait(line, name);
    for (const Trait follows : traits) {
        if (given.grade != Grade::Yes ||
            (follows.grade != Grade::Yes && follows.grade != Grade::No))
            line.refuse("a rule goes from a yes to a yes or a no");
        rules_.push_back({given.question, follows});
    }
}

Trait DeckVocabulary::trait(const SourceLine& line, std::string_view word) const {
    Grade grade = Grade::Yes;
    if (word.starts_with('~') || word.starts_with('-')) {
        grade = word.starts_with('~') ? Grade::Sometimes : Grade::No;
        word.remove_prefix(1);
    }
    if (word.ends_with('?') && grade != Grade::Sometimes) {
        grade = grade == Grade::Yes ? Grade::Probably : Grade::ProbablyNot;
        word.remove_suffix(1);
    }
    const auto found = questionOfKey_.find(word);
    if (found == questionOfKey_.end())
        line.refuse("no question has the key '" + std::string(word) + "'");
    return {found->second, grade};
}

void DeckVocabulary::giveSize(const SourceLine& line, const std::string& word,
                              Judgements& judgements) const {
    if (!sizes_.contains(word))
        line.refuse("there is no size '" + word + "'");
    for (const auto& [name, traits] : sizes_)
        for (const Trait trait : traits)
            judgements[trait.question].reset();
    for (const Trait trait : sizes_.at(word))
        judgements[trait.question] = trait.grade;
}

std::vector<Grade> DeckVocabulary::completed(const SourceLine& line,
                                             const Judgements& judgements) const {
    std::vector<Grade> grades(judgements.size());
    for (TextId question = 0; question < grades.size(); ++question)
        grades[question] = judgements[question].value_or(Grade::No);
    for (bool changed = true; std::exchange(changed, false);) {
        for (const auto& [given, follows] : rules_) {
            if (follows.grade == Grade::Yes && !judgements[follows.question] &&
                grades[follows.question] < grades[given]) {
                grades[follows.question] = grades[given];
                changed = true;
            }
        }
    }
    for (const auto& [given, follows] : rules_) {
        const bool wantsYes = follows.grade == Grade::Yes;
        const Grade grade = grades[follows.question];
        if (grades[given] > Grade::Sometimes &&
            (wantsYes ? grade < Grade::Sometimes : grade > Grade::Sometimes))
            line.refuse("it goes against the rule '" + keys_[given] +
                        (wantsYes ? " -> " : " -> -") + keys_[follows.question] + "'");
    }
    return grades;
}

} // namespace twenty
