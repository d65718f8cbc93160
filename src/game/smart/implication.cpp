#include "game/smart/implication.hpp"

#include <algorithm>

namespace twenty::smart {
namespace {

// The exceptions that a rule may have, as a share of the smaller of the two groups that it keeps
// apart. So "it can't fly" doesn't answer "Is it a snake?", however few things are snakes.
constexpr float mostExceptions = 0.03F;

// 1 for a yes or a probably, a half for a sometimes, and 0 for the rest.
float yesIn(const Cell& cell) {
    return (static_cast<float>(cell.share > 0.4F) + static_cast<float>(cell.share > 0.6F)) / 2;
}

} // namespace

Implications::Implications(const Evidence& evidence)
    : evidence_(&evidence), all_{0, std::vector<float>(evidence.questionCount())} {
    for (TextId thing = 0; thing < evidence.thingCount(); ++thing)
        add(all_, thing, 1);
}

void Implications::add(Group& group, TextId thing, float times) const {
    if (!evidence_->isGraded(thing))
        return;
    group.size += times;
    for (const Cell& cell : evidence_->ofThing(thing))
        group.yes[cell.id] += times * yesIn(cell);
}

std::vector<TextId> Implications::of(TextId question, bool yes) const {
    if (evidence_->trust(question) == 0)
        return {};
    // The things that say no aren't listed, so they are found by taking the others from all.
    Group agreeing = yes ? Group{0, std::vector<float>(all_.yes.size())} : all_;
    for (const Cell& cell : evidence_->ofQuestion(question))
        if (yes ? yesIn(cell) == 1 : yesIn(cell) > 0)
            add(agreeing, cell.id, yes ? 1 : -1);

    const auto isRare = [&](float exceptions, float others) {
        return exceptions < mostExceptions * std::min(agreeing.size, others);
    };
    std::vector<TextId> implied;
    for (TextId other = 0; other < all_.yes.size(); ++other)
        if (evidence_->trust(other) > 0 &&
            (isRare(agreeing.yes[other], all_.yes[other]) ||
             isRare(agreeing.size - agreeing.yes[other], all_.size - all_.yes[other])))
            implied.push_back(other);
    return implied;
}

} // namespace twenty::smart
