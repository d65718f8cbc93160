#include "formats/layouts/found_tree.hpp"

#include <utility>

#include "formats/preorder.hpp"

namespace twenty {
namespace {

// Empty unless `guess` is worded as one.
std::string thingIn(std::string_view guess) {
    guess = afterWord(afterWord(guess, "is"), "it");
    guess.remove_suffix(questionMarkLength(guess));
    return std::string(trimmed(guess));
}

} // namespace

Loaded loadedFrom(FoundTree found, const Source& file, Format nearest) {
    DeckInfo info = file.infoFor(nearest);
    std::optional<First> first = file.options.first;
    // A file's name gives the order only of a bare file.
    if (nearest == Format::Bare) {
        first = first ? first : orderForFileName(file.options.fileName);
        info.first = first.value_or(First::No);
    }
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
            .layout = found.layout,
            .note = std::move(note)};
}

std::string_view afterWord(std::string_view text, std::string_view word) {
    text = trimmed(text);
    if (lowerAscii(text.substr(0, word.size())) != word)
        return "";
    const std::string_view rest = trimmed(text.substr(word.size()));
    return rest.size() + word.size() < text.size() ? rest : "";
}

bool isWordedAsGuess(std::string_view text) {
    return !thingIn(text).empty();
}

bool answersAreGuesses(const Tree& tree) {
    bool all = tree.size() > 1;
    inPreorder(tree, First::Yes, [&](bool isQuestion, std::string_view text) {
        all = all && (isQuestion || isWordedAsGuess(text));
    });
    return all;
}

} // namespace twenty
