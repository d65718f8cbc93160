#include "game/smart/strategy.hpp"

#include <algorithm>

#include "game/smart/guessable.hpp"
#include "game/smart/information.hpp"

namespace twenty::smart {
namespace {

constexpr float sureOfPerson = 0.85F;

// A guess at even odds tells as much as a question, so only the fear of running out holds it back.
constexpr float sureEnoughForFirstGuess = 0.5F;
constexpr float sureEnoughForSecondGuess = 0.7F;
constexpr float sureEnoughForLastGuess = 0.98F;
constexpr float sureEnoughForSpareGuess = 0.25F;

// Without grades the odds are rougher. Among graded things, a taught one owes its lead to being
// new, until the player's own question bears it out.
constexpr float sureEnoughWithoutGrades = 0.8F;
constexpr float sureEnoughOfTaught = 0.95F;

constexpr float gainWorthAsking = 0.02F;
constexpr float gainWorthAskingBeforeLastGuess = 0.005F;

// With a favourite and prompts to spare, a question that is new to it also teaches the deck.
constexpr float favourite = 0.35F;
constexpr float curiosity = 10;

constexpr std::size_t openingQuestions = 3;
constexpr float openingVariety = 0.5F;

// A lesson's own question gives away the last game, and is odd to anyone else, so it waits.
constexpr std::size_t questionsBeforeOddOnes = 4;
constexpr float worthOfOddOpening = 0.001F;

constexpr int closingQuestions = 2;
constexpr std::size_t closingCandidates = 24;

// A thing with this chance is taken to be as likely as not to end among the guesses.
constexpr float contender = 0.15F;

// From 0 to 1, and the same on every platform.
float randomFraction(std::uint32_t seed, std::uint32_t index) {
    std::uint32_t bits = seed * 0x9E3779B1U + index;
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ bits >> 16) * 0x045D9F3BU;
    return static_cast<float>(bits >> 8) / (1 << 24);
}

// The chance of both getting a reply and then winning. `joint` has the chance of that reply
// together with each thing. It is exact if only guesses follow.
float chanceOfWinning(const std::vector<float>& joint, Allowance left) {
    float winning = 0;
    if (left.prompts <= left.guesses) {
        for (const TextId thing : greatest(joint, static_cast<std::size_t>(left.prompts)))
            winning += joint[thing];
        return winning;
    }
    float ofReply = 0;
    for (const float chance : joint)
        ofReply += chance;
    for (const float chance : joint)
        winning += chance * chance / (chance + contender * ofReply);
    return winning;
}

// The chance of winning if `question` is asked now.
float chanceAfterAsking(const Model& model, const Belief& belief, TextId question, Allowance left) {
    const std::vector<float> yes = model.chances(question);
    const std::size_t replies = belief.isCareful() ? ReplyChances().ofGrade.size() : 2;
    float winning = 0;
    for (std::size_t reply = 0; reply < replies; ++reply) {
        std::vector<float> joint = belief.chances();
        for (TextId thing = 0; thing < joint.size(); ++thing)
            joint[thing] *= belief.isCareful() ? carefulReplies(yes[thing]).ofGrade[reply]
                            : reply == 0       ? 1 - yes[thing]
                                               : yes[thing];
        winning += chanceOfWinning(joint, {left.prompts - 1, left.guesses});
    }
    return winning;
}

// Near the end, information about things that can no longer reach the top is of no use.
TextId likeliestToWin(const Model& model, const Belief& belief, const std::vector<float>& gains,
                      Allowance left) {
    const std::vector<TextId> candidates = greatest(gains, closingCandidates);
    std::vector<float> merits(candidates.size());
    // The gain settles ties, as when no reply could change the guesses.
    std::ranges::transform(candidates, merits.begin(), [&](TextId question) {
        return chanceAfterAsking(model, belief, question, left) + gains[question] / 100;
    });
    return candidates[greatest(merits, 1).front()];
}

// Whether a player added it to a graded deck, where it is known of next to nothing.
bool isOfOneLesson(const Evidence& evidence, TextId question) {
    return evidence.trust(question) == 0 &&
           4 * evidence.ofQuestion(question).size() < evidence.gradedThings();
}

TextId chooseQuestion(const Model& model, const Belief& belief, const std::vector<Prospect>& all,
                      Allowance left, std::uint32_t seed) {
    const bool isClosing = left.guesses > 0 && left.prompts - left.guesses <= closingQuestions;
    const bool isCurious = !isClosing && std::ranges::max(belief.chances()) > favourite;
    const bool isVaried = seed != 0 && belief.answers().size() < openingQuestions;
    std::vector<float> gains(all.size());
    for (TextId question = 0; question < all.size(); ++question) {
        gains[question] = all[question].gain;
        if (isCurious)
            gains[question] *= 1 + curiosity * all[question].novelty;
        if (belief.answers().size() < questionsBeforeOddOnes &&
            isOfOneLesson(model.evidence(), question))
            gains[question] *= worthOfOddOpening;
        if (isVaried)
            gains[question] *= 1 + openingVariety * randomFraction(seed, question);
    }
    if (isClosing && belief.following() < 0.5F)
        return likeliestToWin(model, belief, gains, left);
    return greatest(gains, 1).front();
}

// Needs a guess to be left.
float sureEnough(const Evidence& evidence, TextId thing, Allowance left) {
    if (left.guesses == 1)
        return sureEnoughForLastGuess;
    if (!evidence.isGraded(thing))
        return evidence.gradedThings() > 0 ? sureEnoughOfTaught : sureEnoughWithoutGrades;
    if (left.hasSpareGuesses)
        return sureEnoughForSpareGuess;
    return left.guesses == 2 ? sureEnoughForSecondGuess : sureEnoughForFirstGuess;
}

} // namespace

Move chooseMove(Model& model, const Belief& belief, Allowance left, std::uint32_t seed) {
    const std::optional<TextId> best = bestGuess(model, belief);
    if (!best)
        return {};
    const float confidence = std::min(belief.chances()[*best], 1.0F);
    const Move guess{Move::Kind::Guess, *best, confidence};
    const bool mayGuess = left.guesses > 0;
    const bool isLastGuess = left.guesses == 1;
    if (mayGuess &&
        (left.prompts <= left.guesses || confidence > sureEnough(model.evidence(), *best, left)))
        return guess;

    const std::vector<Prospect> all = prospects(model, belief);
    const float gain = all.empty() ? 0 : std::ranges::max(all, {}, &Prospect::gain).gain;
    if (mayGuess && gain < (isLastGuess ? gainWorthAskingBeforeLastGuess : gainWorthAsking))
        return guess;
    if (gain == 0)
        return {Move::Kind::GiveUp, 0, confidence};
    return {Move::Kind::Ask, chooseQuestion(model, belief, all, left, seed), confidence,
            model.scopes().chanceOfPerson(belief.chances()) > sureOfPerson};
}

} // namespace twenty::smart
