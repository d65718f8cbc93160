#include "game/smart/judges.hpp"

#include <cmath>
#include <numeric>

namespace twenty::smart {
namespace {

// How much more often a judge says "don't know" where yes and no are even.
constexpr float shruggingWhenEven = 2;

constexpr float carefulSlips = 0.008F;

// How often a hasty judge hedges, where a careful one would.
constexpr float hastyHedging = 0.1F;

// How often an answer that the deck is unsure of is plain to the player, and what that is worth.
constexpr float shareOfPlain = 0.6F;
constexpr float plainYes = 0.9F;

constexpr std::size_t stepsOfChance = 512;

// As if by asking three hasty judges, and hedging unless they agree.
ReplyChances workOutCarefulReplies(float yes) {
    const float no = 1 - yes;
    const float split = yes * no;
    ReplyChances chances{{no * no * no + 1.5F * carefulSlips,
                          1.4F * split * no + 0.7F * carefulSlips,
                          2.4F * split * std::sqrt(std::sqrt(split)) + 0.6F * carefulSlips,
                          1.9F * split * yes + carefulSlips, yes * yes * yes + carefulSlips}};
    const float all = std::accumulate(chances.ofGrade.begin(), chances.ofGrade.end(), 0.0F);
    for (float& chance : chances.ofGrade) {
        chance /= all;
        chances.entropy -= chance * std::log(chance);
    }
    return chances;
}

} // namespace

const ReplyChances& carefulReplies(float yes) {
    static const auto table = [] {
        std::array<ReplyChances, stepsOfChance + 1> all;
        for (std::size_t step = 0; step < all.size(); ++step)
            all[step] = workOutCarefulReplies(static_cast<float>(step) / stepsOfChance);
        return all;
    }();
    return table[static_cast<std::size_t>(yes * stepsOfChance)];
}

float chanceIfCareful(Reply reply, float yes) {
    if (reply == Reply::DontKnow)
        return judgeShrugs * (1 + shruggingWhenEven * 4 * yes * (1 - yes));
    const int grade = reply == Reply::Sometimes ? 2 : 4 - static_cast<int>(reply);
    return (1 - judgeShrugs) * carefulReplies(yes).ofGrade[static_cast<std::size_t>(grade)];
}

float chanceIfCarefulOfUngraded(Reply reply, float yes) {
    const float ifPlain =
        yes * chanceIfCareful(reply, plainYes) + (1 - yes) * chanceIfCareful(reply, 1 - plainYes);
    return shareOfPlain * ifPlain + (1 - shareOfPlain) * chanceIfCareful(reply, yes);
}

float chanceIfHasty(Reply reply, float yes) {
    if (reply == Reply::Yes || reply == Reply::No)
        return (1 - judgeShrugs) * (reply == Reply::Yes ? yes : 1 - yes);
    return (isHedged(reply) ? hastyHedging : 1) * chanceIfCareful(reply, yes);
}

bool isHedged(Reply reply) {
    return reply == Reply::Probably || reply == Reply::ProbablyNot || reply == Reply::Sometimes;
}

} // namespace twenty::smart
