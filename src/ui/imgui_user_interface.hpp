// The page's UserInterface. Each way of reading a reply puts up its own controls, and returns the
// recorded reply if the player has given one. If not, Replay unwinds the game, and the controls
// stay up for `draw` to show in every pass.
#pragma once

#include "app/play/replay.hpp"
#include "ui/offers.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class ImGuiUserInterface : public Replay {
public:
    /// A field, with the deck's like things or questions offered beneath it.
    std::string nextLine() override;

    /// Yes and No.
    bool nextBoolean() override;

    /// Yes and No, and a row of doubts. The second offers to skip as well.
    Reply nextReply() override;
    std::optional<Reply> nextOptionalReply() override;

    /// Yes and No, and Nearly.
    GuessReply nextGuessReply() override;

    /// Before, Correct and After.
    NameReply nextNameReply() override;

    /// None of its own: the screen gives this prompt to an AskingStage.
    PlayerMove nextMove(const AskingRound& round) override;

    bool showsField() const { return controls_ == Controls::Field; }
    bool awaitsMove() const { return controls_ == Controls::Moves; }
    bool offersSkip() const { return controls_ == Controls::DoubtsOrSkip; }

    /// Gets ready for the awaited prompt. Call it whenever that may have changed. If it is another
    /// prompt, or that of a round with another `seed`, its field takes `draft`.
    void prepare(std::uint32_t seed, std::string draft);

    /// The height that the controls would like, out of `room`.
    float height(const Viewport& viewport, Rect room) const;

    /// Draws the controls, and returns the player's reply if they gave one in this pass. A field
    /// is named by `prompt`.
    std::optional<AnyReply> draw(Ui& ui, Rect area, const Deck& deck, std::string_view prompt);

    /// A word about the draft, or nothing.
    std::string hint() const;

    const std::string& draft() const { return draft_; }

    /// Whether the player has typed since `prepare`.
    bool draftWasEdited() const { return draftWasEdited_; }

    /// Puts `text` in the field, if the awaited prompt has one.
    void setDraft(std::string text);

private:
    enum class Controls : std::uint8_t {
        YesAndNo,
        Doubts,
        DoubtsOrSkip,
        Guess,
        NameOrder,
        Field,
        Moves
    };

    using DraftKey = std::pair<std::uint32_t, std::uint32_t>; ///< A seed and a fingerprint.

    bool offersDoubt() const;
    bool hasSecondRow() const;
    std::optional<AnyReply> drawYesAndNo(Ui& ui, Rect area) const;
    std::optional<AnyReply> drawField(Ui& ui, Rect area, const Deck& deck, std::string_view name);

    Controls controls_ = Controls::YesAndNo;
    DraftKey draftKey_;
    std::string draft_;
    bool draftWasEdited_ = false;
    Offers offers_;
};

/// The two large buttons. Returns the one that was pressed.
std::optional<bool> yesAndNoButtons(Ui& ui, Rect row);

/// The height of the main row of buttons, in a space of this size.
float mainButtonHeight(Rect room);

} // namespace twenty
