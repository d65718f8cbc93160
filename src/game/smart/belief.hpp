// How likely each thing is, given the replies so far.
//
// Kinds of player are weighed against each other. A judge, hasty or careful, answers every question
// from what the thing is like. A follower knows the answers on one leaf's path, and says "don't
// know" to the rest.
#pragma once

#include <optional>
#include <vector>

#include "game/smart/judges.hpp"
#include "game/smart/model.hpp"

namespace twenty::smart {

/// A question that was asked, and the player's reply.
struct Answer {
    TextId question = 0;
    Reply reply = Reply::DontKnow;
    std::vector<TextId> implied = {}; ///< The questions that it as good as answers.
};

/// The chance of each of the two replies that a follower's path doesn't call for.
inline constexpr float followerSlips = 0.02F;

/// The votes that a reply casts.
Votes votesOf(Reply reply);

/// Whether a reply is yes or no, however unsure. Nothing for "don't know" and "sometimes".
std::optional<bool> leaning(Reply reply);

class Belief {
public:
    /// Before any reply. `prior` has a weight for each thing. `model` must outlive this.
    Belief(const Model& model, const std::vector<float>& prior);

    /// Takes it as known, before any reply, that the thing is in `scope`.
    void confineTo(const ScopeOf<TextId>& scope);

    void hear(TextId question, Reply reply);
    void ruleOut(TextId thing);

    /// Favours `ofItsKind`, the things that are a kind of `thing`, and then those most like it.
    void favourLike(TextId thing, const std::vector<TextId>& ofItsKind);

    /// The chance of each thing. They add up to 1, unless all are ruled out.
    const std::vector<float>& chances() const { return chances_; }

    /// The same chances by kind of player: a judge's for each thing, a follower's for each leaf.
    const std::vector<float>& judged() const { return judged_; }
    const std::vector<float>& followed() const { return followed_; }

    /// The chance that the player is a follower.
    float following() const { return following_; }

    /// Whether the player is more likely than not a careful judge.
    bool isCareful() const { return isCareful_; }

    const std::vector<Answer>& answers() const { return answers_; }

    /// What the scope that it is confined to says. The player gave no such replies.
    const std::vector<Answer>& premises() const { return premises_; }

    /// Those before may have been given for the kind that was close, and not for the thing.
    std::span<const Answer> answersSinceClose() const {
        return std::span(answers_).subspan(answersBeforeClose_);
    }

    const std::vector<TextId>& ruledOut() const { return ruledOut_; }

private:
    void hearAsFollower(const Answer& answer);
    void weigh(TextId thing, float factor);
    void normalise();

    const Model* model_;
    std::vector<float> hasty_;
    std::vector<float> careful_;
    std::vector<float> judged_;
    std::vector<float> followed_;
    std::vector<float> chances_;
    float following_ = 0;
    bool isCareful_ = false;
    std::vector<Answer> premises_;
    std::vector<Answer> answers_;
    std::size_t answersBeforeClose_ = 0;
    std::vector<TextId> ruledOut_;
};

} // namespace twenty::smart
