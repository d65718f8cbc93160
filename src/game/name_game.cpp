#include "game/name_game.hpp"

#include <bit>
#include <stdexcept>

#include "language/phrases.hpp"

namespace twenty {
namespace {

struct Turn {
    NodeId guess;
    NameReply reply;
};

// For each name, how many lie at or beneath it.
std::vector<std::uint32_t> branchSizes(const NameTree& names) {
    std::vector<std::uint32_t> sizes(names.size(), 1);
    // A child is inserted after its parent, so going backwards reaches children first.
    for (auto id = static_cast<NodeId>(names.size()); id-- > 0;)
        for (const NodeId child : {names.before(id), names.after(id)})
            if (child != noNode)
                sizes[id] += sizes[child];
    return sizes;
}

// The first reply that isn't true of `name`, in words. Empty if all are.
std::string contradiction(const NameTree& names, const std::vector<Turn>& turns,
                          const std::string& name) {
    for (const auto& [id, reply] : turns) {
        const std::string& guess = names.name(id);
        const int order = compareNames(name, guess);
        const NameReply truth = order < 0 ? NameReply::Before : NameReply::After;
        if (order == 0)
            return filledIn("But I guessed $1, and you said that it comes $2.",
                            {guess, wordsOf(reply)});
        if (reply != truth)
            return filledIn("You said that it comes $1 $2, but $3 comes $4 $2.",
                            {wordsOf(reply), guess, name, wordsOf(truth)});
    }
    return {};
}

} // namespace

NameGame::NameGame(UserInterface& ui, Deck& deck) : Game(ui, deck) {
    if (!canPlay(deck))
        throw std::invalid_argument("a tree of questions has no names to guess");
}

GameResult NameGame::converse(UserInterface& ui, std::uint32_t /*seed*/) {
    const NameTree& names = deck().names();
    if (sizesRevision_ != deck().shapeRevision()) {
        branchSizes_ = branchSizes(names);
        sizesRevision_ = deck().shapeRevision();
    }

    std::vector<Turn> turns;
    Prompt prompt{.kind = Prompt::Kind::NameGuess};
    for (NodeId id = names.root(); id != noNode;) {
        prompt.node = id;
        prompt.thing = names.name(id);
        prompt.text = filledIn("Is it $1, or does it come before or after?", {prompt.thing});
        prompt.namesLeft = branchSizes_[id];
        ask(ui, prompt);
        const NameReply reply = ui.nextNameReply();
        if (reply == NameReply::Correct)
            return {.won = true, .thing = prompt.thing, .remark = "I win!"};
        turns.push_back({id, reply});
        (reply == NameReply::Before ? prompt.before : prompt.after) = prompt.thing;
        id = reply == NameReply::Before ? names.before(id) : names.after(id);
    }

    const std::string name = askForText(ui, {.kind = Prompt::Kind::Name,
                                             .text = "I give up. What is the name?",
                                             .rival = prompt.thing,
                                             .node = prompt.node,
                                             .after = prompt.after,
                                             .before = prompt.before});
    GameResult result{.thing = name, .remark = contradiction(names, turns, name)};
    result.addedThing = names.find(name) == noNode;
    if (result.addedThing)
        result.edit = {{InsertName{name}}};
    return result;
}

bool isLopsided(const NameTree& names) {
    // Names in random order stand two to three times as high as they need, and play well enough.
    const std::size_t least = std::bit_width(names.size());
    const std::size_t height = names.height();
    const bool isChain = height == names.size() && height >= least + 2;
    return isChain || height > 3 * least;
}

Edit rebalancing(const NameTree& names) {
    return {{ReorderNames{names.balancedOrder()}}};
}

} // namespace twenty
