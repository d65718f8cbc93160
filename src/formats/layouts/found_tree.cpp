#include "formats/layouts/found_tree.hpp"

#include <utility>

#include "formats/preorder.hpp"

namespace twenty {
namespace {

constexpr std::string_view guessStart = "is it ";

std::string thingIn(std::string_view guess) {
    guess = trimmed(guess).substr(guessStart.size());
    guess.remove_suffix(questionMarkLength(guess));
    return std::string(trimmed(guess));
}

} // namespace

Loaded loadedFrom(FoundTree found, const DeckInfo& info, std::optional<First> first) {
    Tree& tree = found.tree;
    const bool dropsWording = answersAreGuesses(tree);
    const bool swaps = !found.namesSides && first == First::No;
    for (NodeId id = 0; id < tree.idLimit(); ++id) {
        if (!tree.isQuestion(id) && dropsWording)
            tree.reword(id, thingIn(tree.text(id)));
        else if (tree.isQuestion(id) && swaps)
            tree.swapBranches(id);
    }
    if (!found.namesSides && !first)
        askForOrder(tree);

    const NodeId question = lastQuestionOnYesSide(tree);
    std::string note = "read as " + found.description;
    if (dropsWording)
        note += ", dropping 'Is it' from the things";
    note += "; for example, the answer to " + excerpt(tree.text(question)) + " is yes for " +
            excerpt(tree.text(tree.child(question, true)));
    return {.deck = Deck(info, std::move(tree)),
            .format = info.format,
            .warnings = std::move(found.warnings),
            .layout = found.layout,
            .note = std::move(note)};
}

bool isWordedAsGuess(std::string_view text) {
    return lowerAscii(trimmed(text).substr(0, guessStart.size())) == guessStart &&
           !thingIn(text).empty();
}

bool answersAreGuesses(const Tree& tree) {
    bool all = tree.size() > 1;
    inPreorder(tree, First::Yes, [&](bool isQuestion, std::string_view text) {
        all = all && (isQuestion || isWordedAsGuess(text));
    });
    return all;
}

} // namespace twenty
