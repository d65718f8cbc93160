// Keeps the moves of the round in hand, so that playing it again from its start costs nothing.
#pragma once

#include <optional>
#include <vector>

#include "game/smart/strategy.hpp"
#include "knowledge/deck.hpp"

namespace twenty::smart {

class Planner {
public:
    /// `catalog` must be that of the deck's tree, and both must outlive this.
    Planner(const Catalog& catalog, const Deck& deck);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;

    Model& model() { return model_; }

    /// Goes back to the start of a round, whose thing is known to be in `scope`.
    void begin(std::uint32_t seed, const Scope& scope = {});

    /// The move after the replies recorded since `begin`. `left` must follow from those replies.
    Move next(Allowance left);

    /// Records the reply to the move that `next` gave. A wrong guess gets No, or Probably if it
    /// was close.
    void record(Reply reply);

    /// The belief after the replies recorded since `begin`.
    const Belief& belief();

private:
    struct Turn {
        Move move;
        std::optional<Reply> reply;
    };

    std::vector<TextId> thingsOfKind(TextId kind) const;

    const Facts* facts_;
    Model model_;
    std::vector<float> prior_;
    std::uint32_t seed_ = 0;
    Scope scope_;
    std::vector<Turn> turns_;
    std::size_t position_ = 0;
    std::optional<Belief> belief_;
    std::size_t turnsBelieved_ = 0;
};

} // namespace twenty::smart
