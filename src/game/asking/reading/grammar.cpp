#include "game/asking/reading/grammar.hpp"

#include <algorithm>
#include <optional>

#include "formats/about/clauses.hpp"
#include "game/asking/reading/word_files.hpp"

namespace twenty {
namespace {

// A `$` is no part of any word, so a slot goes through the lexicon as a word that nobody types.
constexpr std::string_view slotWord = "zzslot";

Phrase patternOf(std::string text) {
    for (std::size_t at = text.find('$'); at != text.npos; at = text.find('$'))
        text.replace(at, 1, slotWord);
    return english().phraseOf(text);
}

std::optional<std::size_t> slotOf(const Token& token) {
    if (!token.key.starts_with(slotWord))
        return std::nullopt;
    return token.key.ends_with('2') ? 1 : 0;
}

std::uint64_t bitsOf(PhraseView phrase) {
    std::uint64_t bits = 0;
    for (const Token& token : phrase)
        if (!slotOf(token))
            bits |= std::uint64_t{1} << (std::hash<std::string>()(token.key) % 64);
    return bits;
}

bool skip(std::string& text, std::string_view start) {
    const bool found = text.starts_with(start);
    text.erase(0, found ? start.size() : 0);
    return found;
}

Atom atomOf(std::string text) {
    Atom atom{.isNegated = skip(text, "!")};
    if (skip(text, "\"")) {
        atom.kind = Atom::Kind::Question;
        atom.verb = text.substr(0, text.find('"'));
    } else if (skip(text, "{")) {
        atom.kind = Atom::Kind::Reread;
        atom.first = patternOf(text);
    } else {
        atom.verb = text.substr(0, text.find(' '));
        text.erase(0, atom.verb.size());
        const std::size_t sign = text.find_first_of("<=>");
        atom.first = patternOf(text.substr(0, sign));
        if (sign != text.npos) {
            atom.sign = text[sign];
            atom.second = patternOf(text.substr(sign + 1));
        }
    }
    return atom;
}

// `has fur, feather` is short for `has fur | has feather`.
Formula formulaOf(const std::string& text) {
    Formula formula;
    for (std::string& part : partsOf(text, '|')) {
        Alternative alternative{skip(part, "probably ")    ? Hedge::Probably
                                : skip(part, "sometimes ") ? Hedge::Sometimes
                                : skip(part, "maybe ")     ? Hedge::Maybe
                                : skip(part, "surely ")    ? Hedge::Surely
                                                           : Hedge::None};
        std::vector<std::string> atoms = partsOf(part, '&');
        const std::string last = atoms.back();
        atoms.pop_back();
        for (const std::string& atom : atoms)
            alternative.atoms.push_back(atomOf(atom));
        const bool isList = last.find_first_of("\"{") == last.npos;
        std::string verb;
        for (const std::string& word : isList ? partsOf(last, ',') : WordList{last}) {
            formula.push_back(alternative);
            formula.back().atoms.push_back(atomOf(verb + word));
            verb = last.substr(0, last.find(' ') + 1);
        }
    }
    return formula;
}

// Shorter fillings of a slot are tried first. True once `take` is.
// NOLINTNEXTLINE(misc-no-recursion): once for each slot, and a pattern has at most two
bool fits(PhraseView pattern, PhraseView words, Slots& slots, const std::function<bool()>& take) {
    for (; !pattern.empty() && !slotOf(pattern.front()); pattern = pattern.subspan(1)) {
        if (words.empty() || words.front().key != pattern.front().key)
            return false;
        words = words.subspan(1);
    }
    if (pattern.empty())
        return words.empty() && take();
    for (std::size_t length = 1; length + pattern.size() - 1 <= words.size(); ++length) {
        slots[slotOf(pattern.front()).value_or(0)] = words.first(length);
        if (fits(pattern.subspan(1), words.subspan(length), slots, take))
            return true;
    }
    return false;
}

} // namespace

std::string termKey(std::string_view relation, PhraseView word) {
    return std::string(relation) + ' ' + keyOf(word);
}

Phrase filledIn(PhraseView pattern, const Slots& slots) {
    Phrase phrase;
    for (const Token& token : pattern) {
        if (const auto slot = slotOf(token))
            phrase.insert(phrase.end(), slots[*slot].begin(), slots[*slot].end());
        else
            phrase.push_back(token);
    }
    return phrase;
}

Grammar::Grammar() {
    bool isLoose = false;
    for (const auto& [patterns, formula] : entriesOf(WordFile::Patterns)) {
        if (patterns.starts_with("---"))
            isLoose = true;
        else
            addRule(patterns, formula, isLoose);
    }

    for (const auto& [terms, text] : entriesOf(WordFile::Senses))
        addSense(terms, text);

    for (const auto& [names, clauses] : entriesOf(WordFile::Yardsticks))
        for (const std::string& name : partsOf(names, ','))
            yardsticks_[keyOf(english().phraseOf(name))] = readClauses(clauses);
}

// Two entries for one term add up.
void Grammar::addSense(const std::string& terms, std::string text) {
    const bool spares = skip(text, "unsaid ");
    const Formula meaning = formulaOf(text);
    for (const Alternative& way : formulaOf(terms)) {
        const Atom& term = way.atoms[0];
        const std::string key = termKey(term.verb, term.first);
        if (spares) {
            spared_[key] = meaning;
        } else if (key.find(slotWord) != key.npos) {
            clues_.push_back({term, meaning});
        } else {
            const auto [entry, isNew] = senseOfTerm_.try_emplace(key, senses_.size());
            Formula& sense = isNew ? senses_.emplace_back() : senses_[entry->second];
            sense.insert(sense.end(), meaning.begin(), meaning.end());
        }
    }
}

void Grammar::addRule(const std::string& patterns, const std::string& formula, bool isLoose) {
    std::string shown;
    for (const std::string& part : partsOf(patterns, '|')) {
        for (const std::string& way : expansionsOf(part)) {
            if (shown.empty())
                shown = way;
            Phrase phrase = patternOf(way);
            const std::uint64_t keys = bitsOf(phrase);
            if (way.find('$') != way.npos)
                withSlots_.push_back({std::move(phrase), rules_.size(), keys});
            else
                ruleOfSentence_.try_emplace(keyOf(phrase), rules_.size());
        }
    }
    rules_.push_back({std::move(shown), formulaOf(formula), isLoose});
}

void Grammar::match(PhraseView sentence,
                    const std::function<bool(const Rule&, const Slots&)>& take) const {
    const auto whole = ruleOfSentence_.find(keyOf(sentence));
    bool isWholeToCome = whole != ruleOfSentence_.end();
    const std::uint64_t absent = ~bitsOf(sentence);
    for (const Pattern& pattern : withSlots_) {
        if ((pattern.keys & absent) != 0)
            continue;
        if (isWholeToCome && whole->second <= pattern.rule) {
            isWholeToCome = false;
            if (take(rules_[whole->second], {}))
                return;
        }
        Slots slots;
        if (fits(pattern.phrase, sentence, slots,
                 [&] { return take(rules_[pattern.rule], slots); }))
            return;
    }
    if (isWholeToCome)
        take(rules_[whole->second], {});
}

const Formula* Grammar::senseOf(const std::string& term) const {
    const auto found = senseOfTerm_.find(term);
    return found == senseOfTerm_.end() ? nullptr : &senses_[found->second];
}

void Grammar::matchClues(const std::string& relation, PhraseView word,
                         const std::function<void(const Formula&, const Slots&)>& take) const {
    for (const Clue& clue : clues_) {
        Slots slots;
        if (clue.term.verb == relation)
            fits(clue.term.first, word, slots, [&] {
                take(clue.formula, slots);
                return false;
            });
    }
}

const Formula* Grammar::sparedBy(const std::string& term) const {
    const auto found = spared_.find(term);
    return found == spared_.end() ? nullptr : &found->second;
}

const Description* Grammar::yardstick(const std::string& key) const {
    const auto found = yardsticks_.find(key);
    return found == yardsticks_.end() ? nullptr : &found->second;
}

const Grammar& englishGrammar() {
    static const Grammar grammar;
    return grammar;
}

} // namespace twenty
