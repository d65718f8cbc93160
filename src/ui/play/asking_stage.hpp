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
        std::optional<Level> level = {};
        bool wantsTrail = false; ///< The player asked to see the answers so far.
    };

    /// Gets ready for a turn. Call it whenever `round`, which has this `seed`, may have changed.
    /// The field of another round starts with `draft`.
    void prepare(const AskingRound& round, std::uint32_t seed, std::string draft);

    const std::string& draft() const { return draft_; }

    /// Needs a session whose player has a move to make. `withTrail` is for a screen that shows the
    /// answers so far nowhere else. The face hops once after `changedAt`.
    Outcome draw(Ui& ui, Rect area, const Scene& scene, const Session& session,
                 const Replay& replay, bool withTrail, double changedAt);

private:
    struct Offer {
        PlayerMove move;
        std::string label;
        std::string picture = {};
    };
    using Offers = std::vector<Offer>;

    static Offers labelled(const AskingRound& round, const std::vector<PlayerMove>& moves);
    void findMatches(const AskingRound& round);
    void drawBelowAnswer(Ui& ui, Rect& area, const Session& session);
    void drawField(Ui& ui, Rect row, const AskingRound& round);
    void drawOffers(Ui& ui, Rect area);
    void drawFooter(Ui& ui, Rect row, const AskingRound& round, bool withTrail);
    void submit(Ui& ui, const AskingRound& round);
    void choose(Ui& ui, const PlayerMove& move);
    Scene withRemark(Scene scene, const Session& session) const;
    std::size_t pagesOfPictures() const;
    std::size_t pages() const;

    std::uint32_t seed_ = 0;
    std::string draft_;
    std::string remark_; ///< On the draft, which was sent and is no move as it stands.
    Offers matches_;     ///< For the draft, or for the words that were taken back.
    Offers ideas_;
    Offers pictures_;
    std::size_t page_ = 0; ///< Of the pictures, and then of the ideas.
    std::size_t rows_ = 1; ///< Of offers, in the last pass.
    bool isGivingUp_ = false;
    Outcome outcome_;
};

} // namespace twenty
