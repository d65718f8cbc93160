#include "game/question_tree.hpp"

#include <stdexcept>
#include <utility>

#include "game/articles.hpp"
#include "game/wording.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

using Kind = Prompt::Kind;

// The talk of one game. It changes nothing, so it can be abandoned at any prompt.
class Conversation {
public:
    Conversation(UserInterface& ui, const Tree& tree, const Wording& wording)
        : ui_(ui), tree_(tree), wording_(wording), node_(tree.root()) {}

    GameResult run() {
        while (tree_.isQuestion(node_)) {
            const std::string question = shownText();
            path_.push_back(
                confirm({.kind = Kind::Question, .text = question, .question = question}));
            node_ = tree_.child(node_, path_.back());
        }
        guess_ = shownText();
        if (confirm({.kind = Kind::Guess, .text = worded(wording_.guess), .thing = guess_}))
            return {.won = true, .thing = guess_, .remark = std::string(wording_.win)};

        while (thing_.empty())
            thing_ = askThing();
        const std::string question =
            askForText(ui_, teaching(Kind::NewQuestion, wording_.askQuestion));
        const bool yes = wording_.askAnswer.empty() ||
                         confirm(teaching(Kind::NewAnswer, wording_.askAnswer, question));
        return {.thing = thing_,
                .addedThing = true,
                .edit = {{lesson(placeAt(tree_, path_), thing_, question, yes)}}};
    }

private:
    std::string shownText() const { return std::string(trimmed(tree_.text(node_))); }

    std::string worded(std::string_view pattern) const {
        if (wording_.usesArticles)
            return filledIn(pattern, {withArticle(guess_), withArticle(thing_)});
        return filledIn(pattern, {guess_, thing_});
    }

    Prompt teaching(Kind kind, std::string_view pattern, std::string question = {}) const {
        return {.kind = kind,
                .text = worded(pattern),
                .question = std::move(question),
                .thing = thing_,
                .rival = guess_,
                .node = node_};
    }

    bool confirm(Prompt prompt) {
        prompt.node = node_;
        ask(ui_, prompt);
        return ui_.nextBoolean();
    }

    std::string askThing() {
        const std::string reply = askForText(ui_, teaching(Kind::Thing, wording_.askThing));
        return wording_.usesArticles ? withoutArticle(reply) : reply;
    }

    UserInterface& ui_;
    const Tree& tree_;
    const Wording& wording_;
    NodeId node_;
    Path path_;
    std::string guess_;
    std::string thing_;
};

} // namespace

QuestionTree::QuestionTree(UserInterface& ui)
    : ui_(&ui), ownDeck_(std::make_unique<Deck>()), deck_(ownDeck_.get()) {}

QuestionTree::QuestionTree(UserInterface& ui, Deck& deck, std::optional<Style> style)
    : ui_(&ui), deck_(&deck), style_(style) {
    if (deck.holdsNames())
        throw std::invalid_argument("a deck of names has no questions to ask");
}

void QuestionTree::play() {
    const Wording& wording = wordingOf(style_.value_or(deck_->info().style));
    GameResult result = Conversation(*ui_, deck_->tree(), wording).run();
    result.undo = deck_->apply(result.edit);
    ++totalGames_;
    gamesWon_ += result.won ? 1 : 0;
    lastGame_ = std::move(result);
    if (lastGame_.won)
        ui_->println(lastGame_.remark);
}

} // namespace twenty
