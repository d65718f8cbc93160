#include "game/smart/planner.hpp"

#include "game/smart/prior.hpp"
#include "knowledge/kinds.hpp"

namespace twenty::smart {

Planner::Planner(const Catalog& catalog, const Deck& deck)
    : facts_(&deck.facts()), model_(catalog, deck.facts()),
      prior_(priorOf(model_.evidence(), deck.past())) {}

void Planner::begin(std::uint32_t seed, const Scope& scope) {
    if (seed != seed_ || scope != scope_) {
        turns_.clear();
        belief_.reset();
    }
    seed_ = seed;
    scope_ = scope;
    position_ = 0;
}

Move Planner::next(Allowance left) {
    if (position_ == turns_.size())
        turns_.push_back({chooseMove(model_, belief(), left, seed_), std::nullopt});
    return turns_[position_].move;
}

void Planner::record(Reply reply) {
    if (turns_[position_].reply != reply) {
        turns_[position_].reply = reply;
        turns_.resize(position_ + 1);
        if (turnsBelieved_ > position_)
            belief_.reset();
    }
    ++position_;
}

const Belief& Planner::belief() {
    // Hearing replies afresh after an undo is cheap; it is choosing the moves that is dear.
    if (!belief_ || turnsBelieved_ > position_) {
        belief_.emplace(model_, prior_);
        if (!scope_.empty())
            belief_->confineTo(model_.evidence().idsOf(scope_));
        turnsBelieved_ = 0;
    }
    for (; turnsBelieved_ < position_; ++turnsBelieved_) {
        const auto& [move, reply] = turns_[turnsBelieved_];
        if (move.kind == Move::Kind::Ask) {
            belief_->hear(move.id, *reply);
            continue;
        }
        belief_->ruleOut(move.id);
        if (reply != Reply::No)
            belief_->favourLike(move.id, thingsOfKind(move.id));
    }
    return *belief_;
}

std::vector<TextId> Planner::thingsOfKind(TextId kind) const {
    const TextTable& inTree = model_.evidence().catalog().things;
    std::vector<TextId> things;
    if (const auto known = facts_->things().find(inTree.text(kind)))
        for (const TextId id : twenty::thingsOfKind(*facts_, *known))
            if (const auto thing = inTree.find(facts_->things().text(id)))
                things.push_back(*thing);
    return things;
}

} // namespace twenty::smart
