// Seeded trees and texts for property tests. They are the same with every standard library.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "knowledge/tree.hpp"

namespace twenty::seeded {

class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) { below(1); }

    std::size_t below(std::size_t limit) {
        state_ = state_ * 6364136223846793005U + 1442695040888963407U;
        return static_cast<std::size_t>(state_ >> 33) % limit;
    }

    bool flip() { return below(2) == 0; }

    template <class List>
    auto pick(const List& list) {
        return list[below(list.size())];
    }

private:
    std::uint64_t state_;
};

/// Grows by lessons at random answers. `text(isQuestion)` words each node.
template <class Text>
Tree tree(Dice& dice, std::size_t questions, Text text) {
    Tree grown(text(false));
    for (std::vector<Link> answers{{}}; questions > 0; --questions) {
        Link& link = answers[dice.below(answers.size())];
        const NodeId answer = grown.addAnswer(text(false));
        const NodeId question = grown.addQuestion(text(true), answer, grown.at(link));
        grown.relink(link, question);
        link = {question, true};
        answers.push_back({question, false});
    }
    return grown;
}

/// Every question has an answer on one side, and the rest of the tree on the other.
inline Tree chain(std::size_t questions, bool deepOnYes) {
    Tree grown("last");
    for (; questions > 0; --questions) {
        const std::string number = std::to_string(questions);
        const NodeId answer = grown.addAnswer("thing " + number);
        grown.relink({},
                     grown.addQuestion("Is it " + number + "?", deepOnYes ? grown.root() : answer,
                                       deepOnYes ? answer : grown.root()));
    }
    return grown;
}

/// The path to a node of any depth.
inline Path path(Dice& dice, const Tree& within) {
    Path replies;
    for (NodeId id = within.root(); within.isQuestion(id) && dice.below(5) > 0;) {
        replies.push_back(dice.flip());
        id = within.child(id, replies.back());
    }
    return replies;
}

} // namespace twenty::seeded
