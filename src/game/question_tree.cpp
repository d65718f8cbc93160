#include "game/question_tree.hpp"

#include <stdexcept>
#include <utility>

#include "game/teaching.hpp"
#include "language/text.hpp"

namespace twenty {

QuestionTree::QuestionTree(UserInterface& ui) : QuestionTree(std::make_unique<Deck>(), ui) {}

QuestionTree::QuestionTree(std::unique_ptr<Deck> ownDeck, UserInterface& ui)
    : Game(ui, *ownDeck), ownDeck_(std::move(ownDeck)) {}

QuestionTree::QuestionTree(UserInterface& ui, Deck& deck, std::optional<Style> style)
    : Game(ui, deck), style_(style) {
    if (!canPlay(deck))
        throw std::invalid_argument("a deck of names has no questions to ask");
}

std::string_view QuestionTree::greeting() const {
    return wordingOf(style()).invitation;
}

GameResult QuestionTree::converse(UserInterface& ui, std::uint32_t /*seed*/) {
    const Wording& wording = wordingOf(style());
    const Tree& tree = deck().tree();
    Path path;
    NodeId node = tree.root();
    for (; tree.isQuestion(node); node = tree.child(node, path.back())) {
        const std::string question(trimmed(tree.text(node)));
        ask(ui, {.text = question, .question = question, .node = node});
        path.push_back(ui.nextBoolean());
    }

    const std::string guess(trimmed(tree.text(node)));
    ask(ui, {.kind = Prompt::Kind::Guess,
             .text = wording.phrase(wording.guess, guess),
             .thing = guess,
             .node = node});
    if (ui.nextBoolean())
        return {.won = true, .thing = guess, .remark = std::string(wording.win)};

    const std::string thing = askForThing(ui, wording, {.rival = guess, .node = node});
    const auto [question, yes] =
        askForDistinction(ui, wording, {.thing = thing, .rival = guess, .node = node});
    return {.thing = thing,
            .addedThing = true,
            .edit = {{lesson(placeAt(tree, std::move(path)), thing, question, yes)}}};
}

} // namespace twenty
