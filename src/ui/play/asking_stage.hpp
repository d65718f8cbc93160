// The Play tab while the player asks: the game's last answer, the field, and what is on offer.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/asking/asking_round.hpp"
#include "ui/play/scene.hpp"

namespace twenty {

class AskingStage {
public:
    struct Outcome {
        std::optional<PlayerMove> move = {};
        bool wantsTrail = false; ///< The player asked to see the answers so far,
    };

    /// Gets ready for a turn. Call it whenever `round`, which has this `seed`, may have changed.
    void prepare(const AskingRound& round, std::uint32_t seed);

    /// Needs a session whose player has a move to make. `withTrail` is for a screen that shows the
    /// answers so far nowhere else. The face hops once after `changedAt`.
    Outcome draw(Ui& ui, Rect area, const Scene& scene, const Session& session,
                 const Replay& replay, bool withTrail, double changedAt);

private:
    void drawField(Ui& ui, Rect row, const AskingRound& round);
    void drawOffers(Ui& ui, Rect area, std::size_t rows, const AskingRound& round);
    void drawFooter(Ui& ui, Rect row, const AskingRound& round, bool withTrail);
    void submit(Ui& ui, const AskingRound& round);
    void choose(Ui& ui, const PlayerMove& move);
    Scene withRemark(Scene scene, const Session& session) const;

    std::uint32_t seed_ = 0;
    std::string draft_;
    std::vector<PlayerMove> matches_; ///< For the draft.
    std::vector<PlayerMove> ideas_;
    std::size_t firstIdea_ = 0;
    std::size_t rows_ = 1;    ///< Of offers, in the last pass.
    bool wasRefused_ = false; ///< The draft was sent, and is no move as it stands.
    bool isGivingUp_ = false;
    Outcome outcome_;
};

} // namespace twenty
