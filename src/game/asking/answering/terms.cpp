#include "game/asking/answering/terms.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "formats/about/clauses.hpp"
#include "game/asking/answering/measures.hpp"
#include "knowledge/kinds.hpp"
#include "language/articles.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

using Basis = Finding::Basis;

// A sense adds yeses to what is known of a term, and answers in its place where nothing is.
Finding withSense(Finding own, const Claim& sense, const Subject& subject) {
    if (own.basis == Basis::Direct || own.isYes())
        return own;
    Finding inferred = sense.about(subject);
    if (inferred.basis == Basis::Direct)
        inferred.basis = Basis::General;
    const bool isMoreTelling = own.grade ? inferred.isYes() : inferred.grade.has_value();
    return own.basis == Basis::Silence || isMoreTelling ? inferred : own;
}

// Those of descriptions, and then those that only words/senses.txt knows.
const std::vector<std::string_view>& relations() {
    static const auto all = entriesIn("is has made in eats for can quality color done needs takes "
                                      "gives about worth aged existed predates lived speaks");
    return all;
}

std::string keyOfCell(TextId question) {
    return '#' + std::to_string(question);
}

} // namespace

Terms::Terms(const Lore& lore)
    : lore_(&lore), index_(lore.known().facts().things(), lore.known().facts()) {
    addSurnames();
}

// "Vader" is Darth Vader, since nothing else that the game may think of ends in that word.
void Terms::addSurnames() {
    const TextTable& things = lore_->known().facts().things();
    std::unordered_map<std::string_view, std::vector<TextId>> bearers;
    for (TextId thing = 0; thing < things.size(); ++thing) {
        const std::string_view name = things.text(thing);
        if (lore_->known().level(thing) > 0 && isProperName(name))
            bearers[name.substr(name.rfind(' ') + 1)].push_back(thing);
    }
    for (const auto& [surname, bearing] : bearers) {
        const Phrase word = english().phraseOf(surname);
        const auto isTerm = [&](const char* relation) {
            const std::string key = termKey(relation, word);
            return lore_->find(key) != nullptr || englishGrammar().senseOf(key) != nullptr;
        };
        if (bearing.size() == 1 && surname.size() > 3 && index_.find(surname).empty() &&
            std::ranges::none_of(std::array{"is", "has", "quality", "color", "can", "in"}, isTerm))
            surnames_.emplace(nameKey(surname), bearing.front());
    }
}

bool Terms::isRelation(const std::string& verb) {
    return std::ranges::count(relations(), verb) > 0;
}

bool Terms::isTerm(PhraseView word) const {
    return std::ranges::any_of(relations(), [&](std::string_view relation) {
        const std::string key = termKey(relation, word);
        return lore_->find(key) != nullptr || englishGrammar().senseOf(key) != nullptr;
    });
}

ClaimPtr Terms::claimOf(const Atom& atom, const Slots& slots) {
    if (atom.kind == Atom::Kind::Question) {
        const auto question = lore_->known().question(atom.verb);
        return question ? cell(*question) : nullptr;
    }
    const Phrase words = filledIn(atom.first, slots);
    if (atom.verb == "sort")
        return sortOf(words, atom.second);
    if (atom.sign != 0)
        return comparison(*this, atom, words, filledIn(atom.second, slots));
    if (words.empty())
        return nullptr;
    if (atom.verb == "noun" && words.front().article.empty())
        return nullptr;
    // "It a bear" does not ask whether it can bear.
    if ((atom.verb == "can" || atom.verb == "done") && !words.front().article.empty())
        return nullptr;
    if (atom.verb == "noun" || atom.verb == "guess") {
        ClaimPtr named = guessOf(thingsNamed(words));
        return named || atom.verb == "guess" ? named : withClues("is", words);
    }
    if (atom.verb == "countable") {
        ClaimPtr named = guessOf(thingsNamed(words));
        return named && afterArticle(named->label) != named->label ? named : nullptr;
    }
    if (atom.verb == "kind")
        return kind(words);
    if (atom.verb == "like")
        return likeness(words);
    if (atom.verb.find(':') != std::string::npos)
        return link(atom.verb, words);
    return isRelation(atom.verb) ? withClues(atom.verb, words) : nullptr;
}

// A clue speaks only where nothing else does, and only for a word that the player typed.
ClaimPtr Terms::withClues(const std::string& relation, PhraseView word) {
    ClaimPtr own = term(relation, word);
    if (!own || !unfinished_.empty() || std::exchange(isSeekingClues_, true))
        return own;
    std::vector<ClaimPtr> clues;
    englishGrammar().matchClues(relation, word, [&](const Formula& formula, const Slots& slots) {
        if (auto clue =
                claimOfFormula(formula, [&](const Atom& atom) { return claimOf(atom, slots); }))
            clues.push_back(std::move(clue));
    });
    isSeekingClues_ = false;
    if (clues.empty())
        return own;
    return shared({own->key,
                   [own, clue = eitherOf(std::move(clues))](const Subject& subject) {
                       const Finding found = own->test(subject);
                       const bool isOpen = found.basis == Basis::Silence && !found.isYes();
                       return isOpen && clue->about(subject).isYes() ? Finding{Grade::Probably}
                                                                     : found;
                   },
                   own->question});
}

ClaimPtr Terms::term(const std::string& relation, PhraseView word) {
    return termOfKey(termKey(relation, word));
}

// Null if the term may be denied of anything.
ClaimPtr Terms::spared(const std::string& key) {
    const Formula* const formula = englishGrammar().sparedBy(key);
    return formula == nullptr
               ? nullptr
               : claimOfFormula(*formula, [&](const Atom& atom) { return claimOf(atom, {}); });
}

// The deck leaves out what is private, so there its silence is no denial.
ClaimPtr Terms::termOfKey(const std::string& key) {
    ClaimPtr claim = sensedTerm(key);
    const ClaimPtr isSpared = claim ? spared(key) : nullptr;
    if (!isSpared)
        return claim;
    return shared({claim->key,
                   [claim, isSpared](const Subject& subject) {
                       const Finding found = claim->test(subject);
                       return found.isYes() || !isSpared->about(subject).isYes() ? found
                                                                                 : Finding{};
                   },
                   claim->question});
}

// Within its own sense, however deep, a term means only what is said of it outright.
ClaimPtr Terms::sensedTerm(const std::string& key) {
    const Formula* const formula = englishGrammar().senseOf(key);
    if (formula == nullptr || unfinished_.contains(key))
        return newTerm(key);
    if (const auto made = terms_.find(key); made != terms_.end() && unfinished_.empty())
        return made->second;
    constexpr std::size_t deepestSense = 3;
    if (unfinished_.size() == deepestSense)
        return newTerm(key);

    unfinished_.insert(key);
    ClaimPtr sense = claimOfFormula(
        *formula, [&](const Atom& atom) { return claimOf(atom, {}); },
        lore_->known().descriptions() == nullptr);
    unfinished_.erase(key);
    ClaimPtr claim = newTerm(key);
    if (claim && sense)
        claim = shared({claim->key,
                        [own = claim, sense](const Subject& subject) {
                            return withSense(own->test(subject), *sense, subject);
                        },
                        claim->question});
    else if (sense)
        claim = shared({sense->key, sense->test, sense->question});
    if (unfinished_.empty())
        terms_[key] = claim;
    return claim;
}

ClaimPtr Terms::newTerm(const std::string& key) {
    const Lore::Entry* const entry = lore_->find(key);
    if (entry == nullptr)
        return nullptr;
    Claim claim{key, [lore = lore_, entry](const Subject& subject) {
                    return lore->about(*entry, subject.thing);
                }};
    if (entry->askers.size() == 1 && entry->askers[0].sense == Grade::Yes) {
        claim.question = entry->askers[0].question;
        claim.key = keyOfCell(*claim.question);
    }
    return shared(std::move(claim));
}

// Outside its scope a cell is no for want of a judgement, so "Can it swim?" of a person goes by
// what the question means.
ClaimPtr Terms::cell(TextId question) {
    return shared({keyOfCell(question),
                   [this, question](const Subject& subject) {
                       Finding found{lore_->known().grade(subject.thing, question)};
                       if (lore_->isJudged(subject.thing, question) || isAnswering_)
                           return found;
                       isAnswering_ = true;
                       bool isSpared = false;
                       for (const Lore::Entry* term : lore_->termsOf(question)) {
                           const Finding way = termOfKey(term->key)->about(subject);
                           found.grade = std::max(found.grade, way.grade);
                           isSpared |=
                               !way.grade && englishGrammar().sparedBy(term->key) != nullptr;
                       }
                       isAnswering_ = false;
                       return !found.isNo() ? found : isSpared ? Finding{} : findingOf(false);
                   },
                   question});
}

std::vector<TextId> Terms::thingsNamed(PhraseView words) const {
    // The rest of a word, such as the "with" of "without", has no text but is no part of a name.
    if (!words.empty() && words.front().said.empty())
        return {};
    const std::vector<TextId> things = thingsNamed(wholeTextOf(words));
    return things.empty() ? thingsNamed(textOf(words)) : things;
}

// Few players type capitals, so "turkey" is both the bird and the country.
std::vector<TextId> Terms::thingsNamed(std::string_view name) const {
    const Facts& facts = lore_->known().facts();
    const std::vector<NamedThing> found = index_.find(name);
    std::vector<TextId> things;
    for (const auto [thing, match] : found) {
        const bool isAlike =
            afterArticle(name) == name && nameKey(facts.things().text(thing)) == nameKey(name);
        if (match == Match::Near && found[0].match != Match::Near && !isAlike)
            continue;
        const bool leads = isAlike && !things.empty() &&
                           facts.profile(thing).familiarity > facts.profile(things[0]).familiarity;
        things.insert(leads ? things.begin() : things.end(), thing);
    }
    if (const auto bearer = surnames_.find(wordKey(name));
        things.empty() && bearer != surnames_.end())
        things.push_back(bearer->second);
    return things;
}

ClaimPtr Terms::guess(std::string_view name) {
    return guessOf(thingsNamed(name));
}

ClaimPtr Terms::guessOf(const std::vector<TextId>& things) {
    if (things.empty())
        return nullptr;
    const KnownThings& known = lore_->known();
    const std::string& name = known.facts().things().text(things[0]);
    ClaimPtr& ofKind = kinds_[things[0]];
    if (!ofKind) {
        const ClaimPtr said = term("is", english().phraseOf(name));
        std::vector<TextId> members = thingsOfKind(known.facts(), things[0]);
        members.push_back(things[0]);
        const auto test = [said, members](const Subject& subject) {
            // A cheetah is a cat and a cat is a pet, but the cheetah's own cell knows better.
            const Finding found = said ? said->about(subject) : findingOf(false);
            const bool isJudged = found.basis == Basis::Direct || (said && said->question);
            return !isJudged && std::ranges::count(members, subject.thing) > 0 ? findingOf(true)
                                                                               : found;
        };
        const std::optional<TextId> question = said ? said->question : std::nullopt;
        ofKind = shared({question ? said->key : '@' + name, test, question});
    }
    Claim claim = *ofKind;
    claim.named = things;
    claim.isGuess = true;
    claim.label = known.spokenName(name);
    return shared(std::move(claim));
}

// As a guess, but it wins nothing, and the kind need be no thing of the deck.
ClaimPtr Terms::kind(PhraseView words) {
    const ClaimPtr named = guessOf(thingsNamed(words));
    ClaimPtr said = term("is", words);
    if (!named)
        return said;
    const ClaimPtr thing = shared({named->key, named->test, named->question});
    return said && said->key != thing->key ? eitherOf({thing, said}) : thing;
}

ClaimPtr Terms::likeness(PhraseView words) {
    const ClaimPtr same = kind(words);
    const std::vector<TextId> things = thingsNamed(words);
    if (things.empty())
        return nullptr;
    return shared({"like " + same->key, [this, same, other = things[0]](const Subject& subject) {
                       if (same->about(subject).isYes())
                           return findingOf(true);
                       const auto alike = lore_->known().percentAlike(other, subject.thing);
                       return Finding{alike >= 62   ? Grade::Probably
                                      : alike >= 56 ? std::optional<Grade>()
                                                    : Grade::No};
                   }});
}

// `has:is doctor` holds of what a doctor has, and `for:for doctor` of what shares a doctor's use.
ClaimPtr Terms::link(const std::string& pair, PhraseView words) {
    const std::vector<TextId> others = thingsNamed(words);
    if (others.empty())
        return nullptr;
    const std::string theirs = pair.substr(0, pair.find(':'));
    const std::string own = pair.substr(theirs.size() + 1);
    std::vector<const Lore::Entry*> terms;
    std::vector<TextId> things;
    for (const std::string& word : lore_->nearestWords(others[0], theirs)) {
        if (own == "is") {
            std::ranges::copy(thingsNamed(word), std::back_inserter(things));
            continue;
        }
        // What the deck has a question for is too common to link two things.
        const Lore::Entry* entry = lore_->find(termKey(own, english().phraseOf(word)));
        if (entry != nullptr && entry->askers.empty())
            terms.push_back(entry);
    }
    if (terms.empty() && things.empty())
        return nullptr;
    return shared(
        {pair + std::to_string(others[0]), [lore = lore_, terms, things](const Subject& subject) {
             const auto holds = [&](const Lore::Entry* term) {
                 return lore->about(*term, subject.thing).isYes();
             };
             const bool isLinked =
                 std::ranges::count(things, subject.thing) > 0 || std::ranges::any_of(terms, holds);
             return isLinked ? findingOf(true) : lore->silenceOn(subject.thing, true);
         }});
}

// It asks nothing of the secret, and only keeps a formula to the words that it suits.
ClaimPtr Terms::sortOf(PhraseView words, PhraseView sort) {
    const std::vector<TextId> things = thingsNamed(words);
    const ClaimPtr is = things.empty() ? nullptr : term("is", sort);
    return is && is->about({things[0]}).isYes() ? always() : nullptr;
}

} // namespace twenty
