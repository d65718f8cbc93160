#include "game/asking/answering/lore.hpp"

#include <algorithm>

#include "formats/about/clauses.hpp"
#include "language/articles.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

using Basis = Finding::Basis;

constexpr std::size_t widelyStated = 4;

bool isOpenEnded(Relation relation) {
    return relation == Relation::In || relation == Relation::For || relation == Relation::Can ||
           relation == Relation::Quality;
}

bool hasCapital(std::string_view text) {
    return std::ranges::any_of(text, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
}

} // namespace

Lore::Lore(const KnownThings& known) : known_(&known), termsOf_(known.facts().questions().size()) {
    if (known.descriptions() == nullptr)
        return;
    for (const Meaning& meaning : known.descriptions()->meanings)
        addMeaning(meaning);
    const std::vector<Descriptions::Line>& lines = known.descriptions()->lines();
    std::vector<bool> isInPlay(lines.size());
    for (std::size_t line = lines.size(); line-- > 0;) {
        isInPlay[line] = isInPlay[line] || lines[line].own.level > 0;
        if (const auto parent = above(line); parent && isInPlay[line])
            isInPlay[*parent] = true;
    }
    for (std::size_t line = 0; line < lines.size(); ++line) {
        for (const Term& term : lines[line].own.terms) {
            Entry& entry = entryFor(term);
            entry.lines.emplace_back(line, term.grade);
            entry.isInPlay |= isInPlay[line] && term.grade != Grade::No;
        }
        for (const PartCount& count : lines[line].own.counts)
            if (!keyOfPart_.contains(count.part))
                keyOfPart_[count.part] = keyOf(english().phraseOf(count.part));
    }
}

Lore::Entry& Lore::entryFor(const Term& term) {
    const std::string_view relation = nameOf(term.relation);
    Entry*& entry = entryOfSpelling_[std::string(relation) + term.word];
    if (entry != nullptr)
        return *entry;
    const auto filed = [&](PhraseView word) -> Entry& {
        const std::string key = termKey(relation, word);
        return entries_.try_emplace(key, Entry{key, isOpenEnded(term.relation)}).first->second;
    };
    const Phrase word = english().phraseOf(term.word);
    entry = &filed(word);
    spellings_.push_back(term.word);
    // A title such as "Frozen" must not lend its capital to the plain word.
    const auto [spelling, isNew] =
        capitals_.try_emplace(wordKey(afterArticle(term.word)), afterArticle(term.word));
    if (!hasCapital(term.word))
        spelling->second = afterArticle(term.word);
    const bool isNoun = term.relation != Relation::Can && term.relation != Relation::Quality;
    const auto isGlue = [](const Token& token) { return english().isGlue(token); };
    if (isNoun && word.size() > 1 && !hasCapital(term.word.substr(term.word.rfind(' ') + 1)) &&
        std::ranges::none_of(word, isGlue))
        filed(PhraseView(word).last(1)).narrower.push_back(entry);
    return *entry;
}

void Lore::addMeaning(const Meaning& meaning) {
    const auto question = known_->question(meaning.question);
    if (!question)
        return;
    const std::vector<Term>& terms = meaning.asks.terms;
    for (const Term& term : terms) {
        const auto isBeside = [&](const Term& other) {
            return other.relation == term.relation && (other.grade == Grade::Yes || &other < &term);
        };
        Entry& entry = entryFor(term);
        if (std::ranges::count(entry.askers, *question, &Asker::question) > 0)
            continue;
        entry.askers.push_back({*question, term.grade, std::ranges::none_of(terms, isBeside)});
        if (term.grade != Grade::No)
            termsOf_[*question].push_back(&entry);
    }
    for (const auto& [part, number] : meaning.asks.counts)
        counted_.push_back({*question, keyOf(english().phraseOf(part)), number});
}

void Lore::addMeaning(TextId question, const std::string& term) {
    entries_.try_emplace(term, Entry{term}).first->second.askers.push_back({question});
}

const Lore::Entry* Lore::find(const std::string& term) const {
    const auto found = entries_.find(term);
    return found == entries_.end() ? nullptr : &found->second;
}

std::optional<std::size_t> Lore::above(std::size_t line) const {
    return known_->descriptions()->lines()[line].parent;
}

std::optional<Grade> Lore::stated(const Entry& term, TextId thing) const {
    for (auto line = known_->lineOf(thing); line && !term.lines.empty(); line = above(*line)) {
        const auto found =
            std::ranges::lower_bound(term.lines, *line, {}, &std::pair<std::size_t, Grade>::first);
        if (found != term.lines.end() && found->first == *line)
            return found->second;
    }
    return std::nullopt;
}

bool Lore::isCorrected(TextId thing, TextId question) const {
    const Votes votes = known_->facts().votesAt(thing, question);
    return std::max(votes.yes, votes.no) > playersInGrade * wholeVote;
}

bool Lore::isJudged(TextId thing, TextId question) const {
    return known_->facts().votesAt(thing, question) != plainNo ||
           known_->facts().makesSense(thing, question);
}

// The cells of questions that ask just this, and the noes of those to which it is one way.
std::optional<Finding> Lore::byCells(const Entry& term, TextId thing) const {
    std::optional<Finding> found;
    for (const auto& [question, sense, isUsualWay] : term.askers) {
        if (!isJudged(thing, question))
            continue;
        Finding cell{known_->grade(thing, question),
                     isCorrected(thing, question) ? Basis::Direct : Basis::General};
        if (sense == Grade::No ? !cell.isYes() : sense == Grade::Sometimes && !cell.isNo())
            continue;
        if (sense == Grade::No)
            cell.grade = Grade::No;
        if (cell.basis == Basis::Direct)
            return cell;
        if (!found || cell.grade > found->grade)
            found = cell;
    }
    return found;
}

// What a yes to "Does it have horns, antlers or tusks?" says of one of the three.
std::optional<Finding> Lore::byWays(const Entry& term, TextId thing) const {
    for (const auto& [question, sense, isUsualWay] : term.askers) {
        const std::optional<Grade> cell = known_->grade(thing, question);
        if (sense != Grade::Sometimes || cell < Grade::Sometimes)
            continue;
        const bool namesAnother = std::ranges::any_of(
            termsOf_[question], [&](const Entry* way) { return stated(*way, thing) > Grade::No; });
        if (isUsualWay && !namesAnother)
            return Finding{cell};
        // A thing has one color of a pair, but may well be in a garden and a park.
        if (term.isOpenEnded)
            return Finding{namesAnother && !isUsualWay ? std::nullopt
                                                       : std::min(cell, {Grade::Probably})};
        if (!namesAnother && known_->level(thing) == 0)
            return Finding{};
    }
    return std::nullopt;
}

Finding Lore::about(const Entry& term, TextId thing) const {
    const std::optional<Finding> cell = byCells(term, thing);
    if (cell && cell->basis == Basis::Direct)
        return *cell;
    if (const std::optional<Grade> grade = stated(term, thing); grade && !(cell && cell->isYes()))
        return {cell && *grade == Grade::Yes && !cell->isNo() ? cell->grade : grade, Basis::Direct};
    if (cell)
        return *cell;
    if (const std::optional<Finding> way = byWays(term, thing))
        return *way;
    std::optional<Grade> best;
    for (const Entry* narrower : term.narrower) {
        const std::optional<Finding> asked = byCells(*narrower, thing);
        best = std::max({best, stated(*narrower, thing), asked ? asked->grade : std::nullopt});
    }
    if (best >= Grade::Sometimes)
        return {best};
    // Every thing has its kinds, described or not.
    if (term.key.starts_with("is ") && known_->lineOf(thing) && known_->level(thing) == 0)
        return {Grade::ProbablyNot, Basis::Silence};
    // An adjective that writers seldom thought of is no likelier to be false for being left out.
    if (term.key.starts_with("quality ") && term.askers.empty() && term.lines.size() < widelyStated)
        return {{}, Basis::Silence};
    // Nor is a term that no full description uses: its writers said that in other words.
    if (!term.isInPlay && term.askers.empty() && term.narrower.empty() &&
        !term.key.starts_with("is "))
        return {{}, Basis::Silence};
    return silenceOn(thing, term.isOpenEnded);
}

Finding Lore::silenceOn(TextId thing, bool isOpenEnded) const {
    if (known_->level(thing) == 0)
        return {{}, Basis::Silence};
    return {isOpenEnded ? Grade::ProbablyNot : Grade::No, Basis::Silence};
}

std::vector<std::string> Lore::nearestWords(TextId thing, std::string_view relation) const {
    std::vector<std::string> words;
    const std::optional<std::size_t> own = known_->lineOf(thing);
    for (const auto line : {own, own ? above(*own) : own}) {
        if (!line)
            continue;
        for (const Term& term : known_->descriptions()->lines()[*line].own.terms)
            if (nameOf(term.relation) == relation && term.grade != Grade::No &&
                stated(*entryOfSpelling_.at(std::string(relation) + term.word), thing) > Grade::No)
                words.push_back(term.word);
    }
    return words;
}

Description Lore::bulkOf(TextId thing) const {
    Description bulk;
    for (auto line = known_->lineOf(thing); line; line = above(*line)) {
        const Description& own = known_->descriptions()->lines()[*line].own;
        bulk.size = bulk.size ? bulk.size : own.size;
        bulk.weight = bulk.weight ? bulk.weight : own.weight;
    }
    // Laying it over nothing drops a measure that says there is none.
    Description told;
    told.refine(bulk);
    return told;
}

std::optional<Range> Lore::countOf(TextId thing, const std::string& part) const {
    for (const Counted& counted : counted_)
        if (counted.part == part && known_->grade(thing, counted.question) == Grade::Yes)
            return counted.number;
    for (auto line = known_->lineOf(thing); line; line = above(*line))
        for (const PartCount& count : known_->descriptions()->lines()[*line].own.counts)
            if (keyOfPart_.at(count.part) == part)
                return count.number;
    return std::nullopt;
}

bool Lore::isCounted(const std::string& part) const {
    return std::ranges::any_of(keyOfPart_, [&](const auto& entry) { return entry.second == part; });
}

std::string Lore::withCapitals(PhraseView phrase) const {
    const std::string text = textOf(phrase);
    const std::string bare(afterArticle(text));
    const std::string article = text.substr(0, text.size() - bare.size());
    if (const auto term = capitals_.find(bare); term != capitals_.end())
        return article + term->second;
    const auto thing = known_->facts().things().find(bare);
    return article + (thing ? known_->facts().things().text(*thing) : bare);
}

} // namespace twenty
