#include "game/asking/known_things.hpp"

#include <algorithm>
#include <array>

#include "game/wording.hpp"

#include "knowledge/topics.hpp"

namespace twenty {
namespace {

constexpr std::size_t choicesForVariety = 200;
constexpr std::uint32_t firstDescribedSeed = 1U << 31U;
constexpr std::size_t mostNearThings = 15;
constexpr std::uint64_t leastPercentAlike = 50;

// Two things are not alike merely because most questions are no for both.
class Likeness {
public:
    Likeness(const Facts& facts, TextId thing) : facts_(&facts), grades_(facts.questions().size()) {
        for (const auto& [question, votes] : facts.abridged(thing).listed)
            sum_ += grades_[question] =
                static_cast<std::uint8_t>(gradeOf(votes).value_or(Grade::No));
    }

    std::uint64_t percentOf(TextId other) const {
        std::uint64_t both = 0;
        std::uint64_t either = sum_;
        for (const auto& [question, votes] : facts_->abridged(other).listed) {
            if (votes.yes == 0)
                continue;
            const auto grade = static_cast<std::uint8_t>(*gradeOf(votes));
            both += std::min(grade, grades_[question]);
            either += grade - std::min(grade, grades_[question]);
        }
        return either == 0 ? 100 : both * 100 / either;
    }

private:
    const Facts* facts_;
    std::vector<std::uint8_t> grades_;
    std::uint64_t sum_ = 0;
};

// The facts that follow those which `row` has for every question.
std::span<const Fact> beyondComplete(AbridgedFacts row) {
    return {std::ranges::lower_bound(row.listed, row.complete, {}, &Fact::question),
            row.listed.end()};
}

// For each question, how many things have an answer to it.
std::vector<std::uint32_t> answerCounts(const Facts& facts) {
    std::vector<std::uint32_t> counts(facts.questions().size());
    std::vector<std::uint32_t> runsOfLength(counts.size() + 1);
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        ++runsOfLength[facts.abridged(thing).complete];
        for (const Fact& fact : beyondComplete(facts.abridged(thing)))
            ++counts[fact.question];
    }
    std::uint32_t runs = 0;
    for (std::size_t question = counts.size(); question-- > 0;)
        counts[question] += runs += runsOfLength[question + 1];
    return counts;
}

// How many of the facts are on one of `questions`, which are in order.
std::size_t answersAmong(AbridgedFacts row, const std::vector<TextId>& questions) {
    return std::ranges::lower_bound(questions, row.complete) - questions.begin() +
           std::ranges::count_if(beyondComplete(row), [&](const Fact& fact) {
               return std::ranges::binary_search(questions, fact.question);
           });
}

std::vector<TextId> widelyAnswered(const Deck& deck) {
    if (deck.holdsNames())
        return {};
    const std::vector<std::uint32_t> answers = answerCounts(deck.facts());
    const std::size_t leastAnswers = std::min(widelyKnown, deck.tree().size() / 4 + 1);
    std::vector<TextId> questions;
    for (TextId question = 0; question < answers.size(); ++question)
        if (answers[question] >= leastAnswers)
            questions.push_back(question);
    return questions;
}

// The first `most` of the tree's things that have answers to three in four of `questions`.
std::vector<TextId> wellKnownThings(const Deck& deck, const std::vector<TextId>& questions,
                                    std::size_t most) {
    if (questions.size() < KnownThings::leastQuestions)
        return {};
    // The facts may outlast a thing's place in the tree.
    const Facts& known = deck.facts();
    std::vector<bool> seen(known.things().size());
    std::vector<TextId> things;
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (things.size() == most || deck.tree().isQuestion(id))
            return;
        const auto thing = known.things().find(deck.tree().text(id));
        if (!thing || seen[*thing])
            return;
        seen[*thing] = true;
        if (4 * answersAmong(known.abridged(*thing), questions) >= 3 * questions.size())
            things.push_back(*thing);
    });
    return things;
}

} // namespace

std::string_view levelName(Level level) {
    static constexpr std::array names{"easy", "medium", "hard"};
    return names.at(static_cast<std::size_t>(level));
}

std::optional<Level> levelNamed(std::string_view name) {
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard})
        if (levelName(level) == name)
            return level;
    return std::nullopt;
}

bool isProperName(std::string_view name) {
    return !name.empty() && name.front() >= 'A' && name.front() <= 'Z';
}

std::uint32_t shuffleKey(std::string_view text, std::uint32_t seed) {
    std::uint32_t key = seed;
    for (const char byte : text) {
        key = (key ^ static_cast<unsigned char>(byte)) * 0x9E3779B1U;
        key ^= key >> 15U;
    }
    return key * 0x85EBCA6BU;
}

KnownThings::KnownThings(const Deck& deck, const Descriptions* descriptions, const Scope& scope)
    : deck_(&deck), descriptions_(takesDescriptions(deck) ? descriptions : nullptr),
      lines_(deck.facts().things().size()), questions_(widelyAnswered(deck)),
      wellKnown_(wellKnownThings(deck, questions_, deck.facts().things().size())) {
    confineTo(scope);
    chooseFamiliar();
    if (descriptions_ != nullptr)
        findDescriptions();
}

void KnownThings::findDescriptions() {
    for (TextId thing = 0; thing < lines_.size(); ++thing)
        if (const auto described = descriptions_->things().find(facts().things().text(thing)))
            lines_[thing] = descriptions_->lineOf(*described);
    described_ = wellKnown_;
    std::erase_if(described_, [&](TextId thing) { return level(thing) == 0; });
}

std::uint8_t KnownThings::level(TextId thing) const {
    return lines_[thing] ? descriptions_->lines()[*lines_[thing]].own.level : 0;
}

std::optional<TextId> KnownThings::question(std::string_view text) const {
    const auto id = facts().questions().find(text);
    return id && std::ranges::binary_search(questions_, *id) ? id : std::nullopt;
}

std::string KnownThings::spokenName(std::string_view thing) const {
    return wordingOf(deck_->info().style).phrase("$1", thing);
}

void KnownThings::confineTo(const Scope& scope) {
    std::vector<TextId> within = wellKnown_;
    std::erase_if(within, [&](TextId thing) { return !isInScope(facts(), thing, scope); });
    if (within.size() >= leastThings)
        wellKnown_ = std::move(within);
}

bool KnownThings::areEnoughIn(const Deck& deck) {
    return wellKnownThings(deck, widelyAnswered(deck), leastThings).size() == leastThings;
}

void KnownThings::chooseFamiliar() {
    const std::size_t wanted = std::clamp(wellKnown_.size() / 2, leastThings, choicesForVariety);
    for (int level = topOfScale; level >= 0 && choices_.size() < wanted; --level)
        for (const TextId thing : wellKnown_)
            if (facts().profile(thing).familiarity == level)
                choices_.push_back(thing);

    // What has no emoji is often hard to picture, as "me" and "time" are.
    std::vector<TextId> pictured = choices_;
    std::erase_if(pictured, [&](TextId thing) { return facts().profile(thing).picture.empty(); });
    if (pictured.size() >= choicesForVariety)
        choices_ = pictured;
}

const std::vector<TextId>& KnownThings::inPlay(std::uint32_t seed) const {
    return seed >= firstDescribedSeed && hasLevels() ? described_ : choices_;
}

TextId KnownThings::thingFor(std::uint32_t seed) const {
    return std::ranges::min(inPlay(seed), {}, [&](TextId thing) {
        return shuffleKey(facts().things().text(thing), seed);
    });
}

// The level only sifts seeds, so a round is still nothing but its seed and its moves.
std::uint32_t KnownThings::seedFor(Level level, std::span<const std::string> recent,
                                   std::uint32_t lot) const {
    constexpr int mostDraws = 200;
    const std::uint32_t mark = hasLevels() ? firstDescribedSeed : 0;
    recent = recent.last(std::min(recent.size(), inPlay(mark).size() / 2));
    const auto suits = [&](TextId thing) {
        const int own = this->level(thing);
        return std::ranges::count(recent, facts().things().text(thing)) == 0 &&
               (!hasLevels() ||
                (level == Level::Hard ? own > 1 : own <= static_cast<int>(level) + 1));
    };
    std::uint32_t seed = lot % firstDescribedSeed | mark;
    for (int draw = 0; draw < mostDraws && !suits(thingFor(seed)); ++draw)
        seed = shuffleKey(std::to_string(draw), lot) / 2 | mark;
    return seed;
}

TextId KnownThings::thingOfDay(std::uint32_t day) const {
    std::vector<std::uint64_t> order;
    order.reserve(choices_.size());
    for (const TextId thing : choices_)
        order.push_back(std::uint64_t{shuffleKey(facts().things().text(thing), 0)} << 32U | thing);
    std::ranges::sort(order);
    return static_cast<TextId>(order[day % order.size()]);
}

std::vector<std::uint32_t> KnownThings::yesCounts(const std::vector<TextId>& things) const {
    std::vector<std::uint32_t> counts(facts().questions().size());
    for (const TextId thing : things)
        for (const auto& [question, votes] : facts().abridged(thing).listed)
            counts[question] += votes.yes > votes.no ? 1 : 0;
    return counts;
}

std::uint64_t KnownThings::percentAlike(TextId one, TextId other) const {
    return Likeness(facts(), one).percentOf(other);
}

bool KnownThings::isNear(TextId guess, TextId thing) const {
    const Likeness likeness(facts(), thing);
    const std::uint64_t alike = likeness.percentOf(guess);
    if (alike < leastPercentAlike)
        return false;
    std::size_t nearer = 0;
    for (const TextId other : wellKnown_)
        nearer += other != thing && likeness.percentOf(other) > alike ? 1 : 0;
    return nearer < std::min(wellKnown_.size() / 8 + 1, mostNearThings);
}

} // namespace twenty
