#include "game/asking/known_things.hpp"

#include <algorithm>

#include "knowledge/topics.hpp"

namespace twenty {
namespace {

constexpr std::size_t choicesForVariety = 200;
constexpr std::size_t mostNearThings = 15;
constexpr std::uint64_t leastPercentAlike = 50;

// Of all that is true of either thing, the share that is true of both. Two things are not alike
// merely because most questions are no for both.
std::uint64_t percentAlike(const std::vector<std::uint8_t>& grades, std::uint64_t sumOfGrades,
                           std::span<const Fact> other) {
    std::uint64_t both = 0;
    std::uint64_t either = sumOfGrades;
    for (const auto& [question, votes] : other) {
        if (votes.yes == 0)
            continue;
        const auto grade = static_cast<std::uint8_t>(*gradeOf(votes));
        both += std::min(grade, grades[question]);
        either += grade - std::min(grade, grades[question]);
    }
    return either == 0 ? 100 : both * 100 / either;
}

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

std::uint32_t shuffleKey(std::string_view text, std::uint32_t seed) {
    std::uint32_t key = seed;
    for (const char byte : text) {
        key = (key ^ static_cast<unsigned char>(byte)) * 0x9E3779B1U;
        key ^= key >> 15U;
    }
    return key * 0x85EBCA6BU;
}

KnownThings::KnownThings(const Deck& deck)
    : deck_(&deck), questions_(widelyAnswered(deck)),
      wellKnown_(wellKnownThings(deck, questions_, deck.facts().things().size())) {
    chooseFamiliar();
}

void KnownThings::confineTo(const Scope& scope) {
    std::vector<TextId> within = wellKnown_;
    std::erase_if(within, [&](TextId thing) { return !isInScope(facts(), thing, scope); });
    if (within.size() < leastThings || within == wellKnown_)
        return;
    wellKnown_ = std::move(within);
    choices_.clear();
    chooseFamiliar();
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

TextId KnownThings::thingFor(std::uint32_t seed) const {
    return std::ranges::min(
        choices_, {}, [&](TextId thing) { return shuffleKey(facts().things().text(thing), seed); });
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

bool KnownThings::isNear(TextId guess, TextId thing) const {
    std::vector<std::uint8_t> grades(facts().questions().size());
    std::uint64_t sum = 0;
    for (const auto& [question, votes] : facts().about(thing))
        sum += grades[question] = static_cast<std::uint8_t>(gradeOf(votes).value_or(Grade::No));
    const auto alikeOf = [&](TextId other) {
        return percentAlike(grades, sum, facts().abridged(other).listed);
    };
    const std::uint64_t alike = alikeOf(guess);
    if (alike < leastPercentAlike)
        return false;
    std::size_t nearer = 0;
    for (const TextId other : wellKnown_)
        nearer += other != thing && alikeOf(other) > alike ? 1 : 0;
    return nearer < std::min(wellKnown_.size() / 8 + 1, mostNearThings);
}

} // namespace twenty
