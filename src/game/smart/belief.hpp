// How likely each thing is, given the replies so far.
#pragma once

#include <vector>

#include "game/smart/model.hpp"
#include "game/user_interface.hpp"

namespace twenty::smart {

/// A question that was asked, and the player's reply.
struct Answer {
    TextId question = 0;
    Reply reply = Reply::DontKnow;
};

/// The votes that a reply casts.
Votes votesOf(Reply reply);

/// Whether a reply is yes or no, however unsure. Nothing for "don't know".
std::optional<bool> leaning(Reply reply);

class Belief {
public:
    /// Before any reply. `model` must outlive this.
    explicit Belief(const Model& model);

    void hear(Answer answer);
    void ruleOut(TextId thing);

    /// The chance of each thing. They add up to 1, unless all are ruled out.
    const std::vector<float>& chances() const { return chances_; }

    /// The likeliest things not ruled out, best first.
    std::vector<TextId> best(std::size_t most) const;

    const std::vector<Answer>& answers() const { return answers_; }
    const std::vector<TextId>& ruledOut() const { return ruledOut_; }

private:
    void normalise();

    const Model* model_;
    std::vector<float> chances_;
    std::vector<Answer> answers_;
    std::vector<TextId> ruledOut_;
};

} // namespace twenty::smart
