#include "game/asking/reading/reader.hpp"

#include <algorithm>
#include <utility>

#include "game/asking/answering/measures.hpp"
#include "game/asking/answering/spelling_claims.hpp"
#include "language/articles.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Intent = Reading::Intent;

// These bound the time that any text can take.
constexpr std::size_t mostBytes = 200;
constexpr std::size_t mostTokens = 18;
constexpr std::size_t mostAttempts = 120;

std::optional<Intent> intentOf(const std::string& verb) {
    static const std::unordered_map<std::string, Intent> intents{{"hint", Intent::Hint},
                                                                 {"resign", Intent::GiveUp},
                                                                 {"ideas", Intent::Ideas},
                                                                 {"retract", Intent::TakeBack},
                                                                 {"remark", Intent::Remark}};
    const auto found = intents.find(verb);
    return found == intents.end() ? std::nullopt : std::optional(found->second);
}

Reading asking(std::string shown, ClaimPtr claim) {
    return {Intent::Ask, std::move(shown), std::move(claim)};
}

std::string spaced(const WordList& words) {
    std::string text;
    for (const std::string& word : words)
        text.append(text.empty() ? "" : " ").append(word);
    return text;
}

std::ptrdiff_t subjectsIn(PhraseView sentence) {
    return std::ranges::count(sentence, "it", &Token::key);
}

bool isJoint(const Token& token) {
    return token.key == "or" || token.key == "and";
}

// "Can it fly?" gives "Can it not fly?".
std::string withNot(const std::string& question) {
    const std::size_t second = question.find(' ') + 1;
    for (const std::string_view subject : {"it ", "you ", "people "})
        if (question.compare(second, subject.size(), subject) == 0)
            return std::string(question).insert(second + subject.size(), "not ");
    return filledIn("Is the answer no to $1?", {inQuotes(question)});
}

std::string joined(std::string first, bool isEither, std::string second) {
    first.erase(first.size() - questionMarkLength(first));
    if (second.front() >= 'A' && second.front() <= 'Z')
        second.front() += 'a' - 'A';
    return filledIn(isEither ? "$1, or $2" : "$1, and $2", {first, second});
}

} // namespace

Reader::Reader(const KnownThings& known) : known_(&known), lore_(known), terms_(lore_) {
    const Facts& facts = known.facts();
    for (const TextId question : known.questions()) {
        const std::string_view text = firstBytes(facts.questions().text(question), mostBytes);
        const Phrase sentence = english().sentenceOf(english().wordsIn(text));
        speller_.learn(text);
        questionOfSentence_.try_emplace(keyOf(sentence), question);
        if (known.descriptions() == nullptr && sentence.size() <= mostTokens)
            deriveMeaning(question, sentence);
    }
    // Of two words that are equally near, the one learned first is taken.
    const auto learnNames = [&](bool isRare) {
        for (TextId thing = 0; thing < facts.things().size(); ++thing) {
            if (isRare != (known.hasLevels() && known.level(thing) == 0))
                continue;
            speller_.learn(facts.things().text(thing), isRare);
            for (const std::string& name : facts.profile(thing).otherNames)
                speller_.learn(name, isRare);
        }
    };
    learnNames(false);
    for (const std::string& word : lore_.spellings())
        speller_.learn(word, word.front() < 'a');
    learnNames(true);
}

// Where no author has said what a question means, the first pattern that files it under a relation
// does. So a table's "Does it live in trees?" also answers "is it found in a tree".
void Reader::deriveMeaning(TextId question, PhraseView sentence) {
    englishGrammar().match(sentence, [&](const Rule& rule, const Slots& slots) {
        const std::vector<Atom>& atoms = rule.formula.front().atoms;
        const Atom& atom = atoms.front();
        if (atoms.size() > 1 || atom.kind != Atom::Kind::Call || atom.isNegated ||
            rule.formula.front().hedge != Hedge::None)
            return false;
        const Phrase word = filledIn(atom.first, slots);
        const bool isNoun = atom.verb == "noun" && !word.front().article.empty();
        if ((!isNoun && !Terms::isRelation(atom.verb)) || word.empty())
            return false;
        lore_.addMeaning(question, termKey(isNoun ? "is" : atom.verb, word));
        // "Can it $1?" takes "eat fish" whole, and a later pattern may see more in it.
        return word.size() == 1;
    });
}

std::vector<Reading> Reader::read(std::string_view typed) {
    const WordList words = english().wordsIn(firstBytes(typed, mostBytes));
    Attempt plain = readWords(words);
    const bool isGuess = plain && plain->claim && plain->claim->isGuess;
    // A deck's question means itself, but "Is it a bird?" must also find the bird.
    if (const auto id = known_->question(typed); id && !isGuess)
        return {question(*id)};
    if (plain && !plain->claim && plain->intent != Intent::Remark)
        return {*plain};

    std::vector<Reading> readings;
    const auto add = [&](Attempt reading, std::string_view source) {
        const auto isSame = [&](const Reading& other) {
            return !other.claim || !reading->claim || other.claim->key == reading->claim->key;
        };
        if (reading && std::ranges::none_of(readings, isSame)) {
            reading->source = source;
            readings.push_back(std::move(*reading));
        }
    };
    if (!plain || !plain->claim || plain->claim->named.empty())
        add(guess(firstBytes(typed, mostBytes)), typed);
    if (plain && plain->claim)
        add(plain, readings.empty() ? typed : plain->shown);
    if (!readings.empty())
        return readings;
    for (const WordList& respelt : speller_.respellings(words)) {
        const std::string text = spaced(respelt);
        Attempt reading = guess(text);
        reading = reading ? reading : readWords(respelt);
        // Giving up can't be taken back, so it is never guessed at.
        if (!reading || reading->intent == Intent::GiveUp)
            continue;
        reading->isRespelt = true;
        add(std::move(reading), readings.empty() ? typed : text);
    }
    add(plain, typed);
    if (readings.empty())
        add(readWords(words, true), typed);
    return readings;
}

std::optional<Reading> Reader::guess(std::string_view name) {
    ClaimPtr claim = terms_.guess(name);
    if (!claim)
        return std::nullopt;
    return asking(filledIn("Is it $1?", {claim->label}), claim);
}

Reading Reader::question(TextId id) {
    const std::string& text = known_->facts().questions().text(id);
    return {Intent::Ask, text, terms_.cell(id), text};
}

Subject Reader::subject(TextId thing) {
    Subject subject{thing};
    const AbridgedFacts row = known_->facts().abridged(thing);
    for (const auto& [id, votes] : row.listed) {
        const std::string& text = known_->facts().questions().text(id);
        const std::optional<Grade> grade = gradeOf(votes);
        if (!grade || std::ranges::binary_search(known_->questions(), id))
            continue;
        subject.told[matchKey(text)] = *grade;
        const Attempt reading = readWords(english().wordsIn(firstBytes(text, mostBytes)));
        if (reading && reading->claim && !reading->claim->question)
            subject.told[reading->claim->key] = *grade;
    }
    return subject;
}

Reader::Attempt Reader::readWords(const WordList& words, bool isLoose) {
    attempts_.clear();
    const Phrase sentence = english().sentenceOf(words);
    Attempt reading = sentence.empty() ? std::nullopt : readPhrase(sentence, isLoose);
    if (!reading || !reading->claim || !reading->claim->named.empty())
        return reading;
    // "Is it gold?" asks about a color, but must also find gold.
    const PhraseView name = afterIsIt(sentence);
    const ClaimPtr thing = name.empty() ? nullptr : terms_.guess(textOf(name));
    if (thing && afterArticle(thing->label) == thing->label) {
        Claim finding = *reading->claim;
        finding.named = thing->named;
        reading->claim = shared(std::move(finding));
    }
    return reading;
}

// One loose step may keep the sense but two seldom do, so what it leaves is read strictly.
Reader::Attempt Reader::readPhrase(PhraseView sentence, bool isLoose) {
    if (sentence.size() > mostTokens || attempts_.size() > mostAttempts)
        return std::nullopt;
    std::string key;
    for (const Token& token : sentence)
        key.append(token.article).append(" ").append(token.key).append(" ");
    // One that is still being read counts as unreadable, so rules may lead to each other.
    if (const auto [earlier, isNew] = attempts_.try_emplace(key); !isNew)
        return earlier->second;

    Attempt reading;
    bool areJointsTried = false;
    englishGrammar().match(sentence, [&](const Rule& rule, const Slots& slots) {
        if (rule.isLoose != isLoose)
            return false;
        const std::string& verb = rule.formula.front().atoms.front().verb;
        if (verb == "shorter") {
            reading = readShortened(sentence);
        } else if (verb != "parts") {
            reading = readByRule(rule, slots, sentence);
        } else if (!std::exchange(areJointsTried, true)) {
            reading = readJoined(sentence);
            if (!reading)
                reading = readNegated(sentence);
        }
        return reading.has_value();
    });
    return attempts_[key] = reading;
}

Reader::Attempt Reader::readByRule(const Rule& rule, const Slots& slots, PhraseView sentence) {
    const Atom& lead = rule.formula.front().atoms.front();
    if (const auto intent = intentOf(lead.verb))
        return Reading{*intent, rule.shown};
    if (lead.verb == "asked") {
        const auto found = questionOfSentence_.find(keyOf(slots[0]));
        return found == questionOfSentence_.end() ? Attempt() : question(found->second);
    }
    // A rule that only rewords the question leaves it to the next to say what it means.
    if (lead.kind == Atom::Kind::Reread && rule.formula.size() == 1 && !lead.isNegated &&
        rule.formula[0].atoms.size() == 1 && rule.formula[0].hedge == Hedge::None) {
        const Phrase reworded = filledIn(lead.first, slots);
        // A sentence that has its subject needs no other.
        const bool isPadded =
            subjectsIn(reworded) > std::max<std::ptrdiff_t>(subjectsIn(sentence), 1);
        const Attempt reading = isPadded ? std::nullopt : readPhrase(reworded);
        return reading && reading->claim ? reading : std::nullopt;
    }
    ClaimPtr claim =
        claimOfFormula(rule.formula, [&](const Atom& atom) { return claimOf(atom, slots); });
    if (!claim)
        return std::nullopt;
    if (lead.kind == Atom::Kind::Question && claim->question)
        return question(*claim->question);
    const std::string first =
        claim->label.empty() || !slots[1].empty() ? lore_.withCapitals(slots[0]) : claim->label;
    return asking(filledIn(rule.shown, {first, lore_.withCapitals(slots[1])}), std::move(claim));
}

ClaimPtr Reader::claimOf(const Atom& atom, const Slots& slots) {
    const Phrase first = filledIn(atom.first, slots);
    if (atom.kind == Atom::Kind::Reread) {
        const Attempt reading = readPhrase(first);
        return reading ? reading->claim : nullptr;
    }
    if (atom.verb == "word")
        return first.size() == 1 && !english().isGlue(first[0]) && speller_.knows(first[0].said)
                   ? always()
                   : nullptr;
    if (ClaimPtr claim = spellingClaim(lore_, atom, first, filledIn(atom.second, slots)))
        return claim;
    return terms_.claimOf(atom, slots);
}

Reader::Attempt Reader::readNegated(PhraseView sentence) {
    const auto negative = std::ranges::find(sentence, "not", &Token::key);
    if (negative == sentence.end() || sentence.size() < 2)
        return std::nullopt;
    Phrase positive(sentence.begin(), negative);
    positive.insert(positive.end(), negative + 1, sentence.end());
    const Attempt reading = readPhrase(positive);
    if (!reading || !reading->claim)
        return std::nullopt;
    return asking(withNot(reading->shown), negationOf(reading->claim));
}

// Without one word that the deck has no use for, such as "regular" in "regular maintenance".
Reader::Attempt Reader::readShortened(PhraseView sentence) {
    for (std::size_t at = sentence.size(); at-- > 0;) {
        if (english().isGlue(sentence[at]) || terms_.isTerm(sentence.subspan(at, 1)))
            continue;
        Phrase rest(sentence.begin(), sentence.end());
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(at));
        if (Attempt reading = readPhrase(rest);
            reading && reading->claim && !reading->claim->isGuess)
            return reading;
    }
    return std::nullopt;
}

Reader::Attempt Reader::readJoined(PhraseView sentence) {
    for (std::size_t at = 1; at + 1 < sentence.size(); ++at) {
        const Attempt first = isJoint(sentence[at]) ? readPhrase(sentence.first(at)) : Attempt();
        if (!first || !first->claim)
            continue;
        const Attempt second = readSecondHalf(sentence.first(at), sentence.subspan(at + 1));
        if (!second)
            continue;
        const bool isEither = sentence[at].key == "or";
        std::vector<ClaimPtr> both{first->claim, second->claim};
        return asking(joined(first->shown, isEither, second->shown),
                      isEither ? eitherOf(std::move(both)) : allOf(std::move(both)));
    }
    return std::nullopt;
}

// In "is it made of wood or metal", the second half borrows as much of the first as makes sense.
Reader::Attempt Reader::readSecondHalf(PhraseView first, PhraseView second) {
    const bool standsAlone = subjectsIn(second) > 0;
    for (std::size_t kept = standsAlone ? 1 : first.size(); kept-- > 0;) {
        const PhraseView borrowed = first.first(kept);
        const auto hasArticle = [](const Token& token) { return !token.article.empty(); };
        if (hasArticle(second.front()) && kept > 0 && hasArticle(borrowed.back()))
            continue;
        Phrase whole(borrowed.begin(), borrowed.end());
        whole.insert(whole.end(), second.begin(), second.end());
        if (Attempt reading = readPhrase(whole); reading && reading->claim)
            return reading;
    }
    return std::nullopt;
}

std::vector<std::string> Reader::deadAtoms() {
    std::vector<Formula> formulas = englishGrammar().senses();
    for (const Rule& rule : englishGrammar().rules())
        if (rule.shown.find('$') == std::string::npos)
            formulas.push_back(rule.formula);
    std::vector<std::string> dead;
    for (const Formula& formula : formulas) {
        for (const Alternative& alternative : formula) {
            for (const Atom& atom : alternative.atoms) {
                attempts_.clear();
                if (!intentOf(atom.verb) && !claimOf(atom, {}))
                    dead.push_back(atom.verb + ' ' + textOf(atom.first));
            }
        }
    }
    return dead;
}

} // namespace twenty
