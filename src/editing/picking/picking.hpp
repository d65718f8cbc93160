// Makes a small deck of the things that a list names, with what a larger deck knows of them. Of a
// name that it lacks, only what the player says is kept.
//
//     Picking picking(stock, ranks, stock.namesIn("lion, frog, axolotl"));
//     while (picking.need())
//         picking.answer(askThePlayer(picking.need()->text));
//     Deck deck = picking.deck("Animals");
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "editing/picking/choosing.hpp"
#include "knowledge/placing.hpp"

namespace twenty {

class Picking {
public:
    struct Need {
        enum class Kind : std::uint8_t {
            Meaning,  ///< Is the listed `thing` the stock's `other`?
            Answer,   ///< To `question`, for `thing`.
            Question, ///< One that is yes for `thing` and no for `other`.
        };

        Kind kind;
        std::string thing;
        std::string other = {};
        std::string question = {};
        bool isRepeated = false; ///< The question that was given would not do.

        /// What it is about, and then what is asked, for the player.
        std::string lead() const;
        std::string text() const;
    };

    /// `stock` must outlive this. Throws std::invalid_argument, with a message for the player,
    /// unless `names` are of two things at least.
    Picking(const Stock& stock, SortingRanks ranks, const std::vector<std::string>& names);

    /// What must be asked next. Null once the deck can be made.
    const Need* need() const { return need_ ? &*need_ : nullptr; }

    /// The names that are still to be asked about, the present one included.
    std::size_t namesLeft() const;

    /// Meets the need. With no reply, the game will ask for the thing by its name.
    void answer(std::optional<bool> yes);

    /// Meets a need for a question. A blank one is no reply.
    void tell(std::string_view question);

    /// Meets every need with no reply.
    void skipTheRest();

    /// Sentences on how names were taken, where that may surprise.
    std::vector<std::string> notes() const;

    /// Needs every need to have been met.
    Deck deck(std::string title) const;

private:
    void advance();
    void plant();
    void walk();
    void hang(const std::optional<Distinction>& distinction);
    std::optional<bool> knownAnswer(std::string_view question) const;
    Facts facts() const;

    const Stock& stock_;
    SortingRanks ranks_;
    std::vector<ListedThing> listed_;
    std::optional<Need> need_;
    std::optional<QuestionChooser> chooser_; // Made, with the tree, once every meaning is settled.
    Deck growing_;                           // Only its tree is used.
    std::vector<TextId> spares_;
    std::deque<std::string> toHang_;
    Spot at_;                        // How far the first of those has come down the tree.
    Facts said_;                     // By the player.
    std::vector<std::string> named_; // The things that are asked for by name,
    std::set<std::string> namings_;  // and the questions that do so.
};

} // namespace twenty
