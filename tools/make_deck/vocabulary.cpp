#include "vocabulary.hpp"

#include <utility>

namespace twenty {

DeckVocabulary::DeckVocabulary(const std::vector<SourceFile>& questions, const SourceFile& rules,
                               Faults& faults)
    : questions_(questions, faults) {
    for (const Entry& entry : entriesOf(rules, "=", faults)) {
        descriptionOf(entry, faults);
        faults.attempt([&] { readRule(entry); });
    }
}

void DeckVocabulary::readRule(const Entry& entry) {
    const SourceLine& line = entry.front();
    const bool isSize = line.text.starts_with('@');
    const auto [name, words] = line.around(isSize ? ":" : "->", "'@size:' or 'key ->'");
    std::vector<Trait> traits;
    for (const std::string& word : partsOf(words, ' '))
        traits.push_back(trait(line, word));
    if (isSize) {
        if (!sizes_.emplace(name, SizeClass{name, traits, markedText(entry, '=', "|")}).second)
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
    return {questions_.idOf(line, word), grade};
}

const SizeClass& DeckVocabulary::giveSize(const SourceLine& line, const std::string& word,
                                          Judgements& judgements) const {
    if (!sizes_.contains(word))
        line.refuse("there is no size '" + word + "'");
    for (const auto& [name, size] : sizes_)
        for (const Trait trait : size.traits)
            judgements[trait.question].reset();
    for (const Trait trait : sizes_.at(word).traits)
        judgements[trait.question] = trait.grade;
    return sizes_.at(word);
}

std::vector<Grade> DeckVocabulary::completed(const Judgements& judgements) const {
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
    return grades;
}

void DeckVocabulary::checkRules(const SourceLine& line, const std::vector<Grade>& grades,
                                Faults& faults) const {
    for (const auto& [given, follows] : rules_) {
        const bool wantsYes = follows.grade == Grade::Yes;
        const Grade grade = grades[follows.question];
        if (grades[given] > Grade::Sometimes &&
            (wantsYes ? grade < Grade::Sometimes : grade > Grade::Sometimes))
            faults.add(line, "it goes against the rule '" + questions_[given].key +
                                 (wantsYes ? " -> " : " -> -") + questions_[follows.question].key +
                                 "'");
    }
}

} // namespace twenty
