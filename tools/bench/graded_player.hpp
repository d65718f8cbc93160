// Players who reply from a deck's grades: exactly, or as loosely as people do.
#pragma once

#include <array>
#include <random>

#include "knowledge/grade.hpp"
#include "language/articles.hpp"
#include "smart_player.hpp"

namespace twenty::bench {

inline Reply replyFor(Grade grade) {
    constexpr std::array replies{Reply::No, Reply::ProbablyNot, Reply::Sometimes, Reply::Probably,
                                 Reply::Yes};
    return replies.at(static_cast<std::size_t>(grade));
}

inline bool isNamed(std::string_view name) {
    const char first = afterArticle(name).front();
    return first >= 'A' && first <= 'Z';
}

/// No where the facts have no grade.
inline Grade gradeIn(const Facts& facts, std::string_view thing, std::string_view question) {
    return gradeOf(facts.votes(thing, question)).value_or(Grade::No);
}

/// Whether `thing` is in the scope of `question`. The facts must have both.
inline bool makesSense(const Facts& facts, std::string_view thing, std::string_view question) {
    return facts.makesSense(*facts.things().find(thing), *facts.questions().find(question));
}

/// Every `stride`th of the named things that are at least so familiar.
inline std::vector<std::string> namedThings(const Facts& facts, int familiarity,
                                            std::size_t stride) {
    std::vector<std::string> things;
    std::size_t seen = 0;
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        if (facts.profile(thing).familiarity >= familiarity &&
            isNamed(facts.things().text(thing)) && seen++ % stride == 0)
            things.push_back(facts.things().text(thing));
    return things;
}

/// A grade as a careful person might give it: the same about two times in three, and otherwise
/// mostly a step or two away. It is the same on every platform.
inline Grade loosened(Grade grade, std::mt19937& random) {
    // For each grade, in how many of a hundred replies each is given.
    constexpr std::array<std::array<unsigned, 5>, 5> given{{{72, 11, 12, 3, 2},
                                                            {42, 18, 28, 8, 4},
                                                            {22, 12, 36, 17, 13},
                                                            {8, 7, 24, 26, 35},
                                                            {3, 2, 9, 14, 72}}};
    auto draw = static_cast<unsigned>(random() % 100);
    std::size_t reply = 0;
    for (const auto& row = given.at(static_cast<std::size_t>(grade)); draw >= row.at(reply);
         ++reply)
        draw -= row.at(reply);
    return static_cast<Grade>(reply);
}

/// The edit that leaves no trace of `thing`, which must stand once in the tree.
inline Edit takingOut(const Deck& deck, const std::string& thing) {
    const Tree& tree = deck.tree();
    const auto path =
        findNode(tree, tree.root(), [&](NodeId id) { return tree.text(id) == thing; });
    const Facts& facts = deck.facts();
    Tally forgetting{thing, 0, {}, ThingProfile{}};
    for (const auto& [question, votes] : facts.about(*facts.things().find(thing)))
        forgetting.changes.push_back({facts.questions().text(question), {-votes.yes, -votes.no}});
    return {{Prune{placeAt(tree, *path)}, forgetting}};
}

/// Takes `player.thing` out of `deck`, loses to it in `teacher` with the shortest lesson, and says
/// whether `smart` then wins. The player's own question is true of the thing. The deck is left as
/// it was.
inline bool lessonPaysOff(Deck& deck, Player& player, Game& teacher, SmartGame& smart) {
    const std::string own = "Is it what I was thinking of?";
    const auto replyTo = player.replyTo;
    player.replyTo = [&](const std::string& asked) {
        return asked == own ? Reply::Yes : replyTo(asked);
    };
    const Edit puttingBack = deck.apply(takingOut(deck, player.thing));
    player.skips = true;
    player.distinguish = [&](const std::string& /*rival*/) { return std::string(own); };
    player.play(teacher);
    player.distinguish = nullptr;
    const Edit forgetting = teacher.lastGame().undo;
    const bool won = player.play(smart);
    deck.apply(forgetting);
    deck.apply(puttingBack);
    player.replyTo = replyTo;
    return won;
}

} // namespace twenty::bench
