// How likely each thing is, given the replies so far.
//
// Two kinds of player are weighed against each other. A judge answers every question from what the
// thing is like. A follower knows the answers on one leaf's path, and says "don't know" to the
// rest.
#pragma once

#include <optional>
#include <vector>

#include "game/smart/model.hpp"
#include "game/user_interface.hpp"

namespace twenty::smart {

/// A question that was asked, and the player's reply.
struct Answer {
    TextId question = 0;
    Reply reply = Reply::DontKnow;
};

/// The chance that a judge says "don't know".
inline constexpr float judgeShrugs = 0.05F;

/// The chance of each of the two replies that a follower's path doesn't call for.
inline constexpr float followerSlips = 0.02F;

/// The votes that a reply casts.
Votes votesOf(Reply reply);

/// Whether a reply is yes or no, however unsure. Nothing for "don't know".
std::optional<bool> leaning(Reply reply);

/// The places of the `most` greatest values above 0, greatest first, and the earlier of equals.
std::vector<TextId> greatest(const std::vector<float>& values, std::size_t most);

class Belief {
public:
    /// Before any reply. `model` must outlive this.
    explicit Belief(const Model& model);

    void hear(Answer answer);
    void ruleOut(TextId thing);

    /// The chance of each thing. They add up to 1, unless all are ruled out.
    const std::vector<float>& chances() const { return chances_; }

    /// The same chances by kind of player: a judge's for each thing, a follower's for each leaf.
    const std::vector<float>& judged() const { return judged_; }
    const std::vector<float>& followed() const { return followed_; }

    /// The chance that the player is a follower.
    float following() const { return following_; }

    const std::vector<Answer>& answers() const { return answers_; }
    const std::vector<TextId>& ruledOut() const { return ruledOut_; }

private:
    void hearAsFollower(Answer answer);
    void normalise();

    const Model* model_;
    std::vector<float> judged_;
    std::vector<float> followed_;
    std::vector<float> chances_;
    float following_ = 0;
    std::vector<Answer> answers_;
    std::vector<TextId> ruledOut_;
};

} // namespace twenty::smart
