#include "game/merging/alignment.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "knowledge/text.hpp"

namespace twenty {
namespace {

// How many nodes beneath a question are searched for one that lessons have pushed down.
constexpr std::size_t reach = 64;

struct Node {
    const Tree* tree;
    NodeId id;

    bool asks() const { return tree->isQuestion(id); }
    std::string_view text() const { return tree->text(id); }
    Node child(bool yes) const { return {tree, tree->child(id, yes)}; }
};

bool areSame(Node one, Node other) {
    return one.text() == other.text() && one.asks() == other.asks();
}

bool areAlike(Node one, Node other) {
    return one.asks() == other.asks() && trimmed(one.text()) == trimmed(other.text());
}

// The side of `top` that has the nearest node like `wanted`.
std::optional<bool> sideHolding(Node top, Node wanted) {
    if (!top.asks())
        return std::nullopt;
    std::array<Link, reach> queue{{{top.id, true}, {top.id, false}}};
    std::array<bool, reach> sides{true, false};
    for (std::size_t next = 0, end = 2; next < end; ++next) {
        const Node node{top.tree, top.tree->at(queue[next])};
        if (areAlike(node, wanted))
            return sides[next];
        for (const bool yes : {true, false}) {
            if (node.asks() && end < reach) {
                queue[end] = {node.id, yes};
                sides[end++] = sides[next];
            }
        }
    }
    return std::nullopt;
}

// How well the branches of two questions match, from 0 to 4. It is 0 unless both pairs do.
int fitOf(Node old, Node now, bool crossed) {
    int fit = 0;
    for (const bool yes : {true, false}) {
        const Node one = old.child(yes != crossed);
        const Node other = now.child(yes);
        if (areAlike(one, other))
            fit += 2;
        else if (sideHolding(one, other) || sideHolding(other, one))
            fit += 1;
        else
            return 0;
    }
    return fit;
}

class Aligner {
public:
    Aligner(const Tree& origin, const Tree& copy, Alignment& result)
        : origin_(origin), copy_(copy), result_(result) {}

    void run() {
        for (waiting_.push_back({origin_.root(), copy_.root()}); !waiting_.empty();) {
            const auto [old, id] = waiting_.back();
            waiting_.pop_back();
            if (old == noNode)
                stray({&copy_, id}, noNode, false);
            else if (areSame({&origin_, old}, {&copy_, id}))
                followSame(old, id);
            else
                compare({&origin_, old}, {&copy_, id});
        }
    }

private:
    struct Pair {
        NodeId old;
        NodeId now;
    };

    // Nearly all of a copy goes this way, so each text is compared just once.
    void followSame(NodeId oldTop, NodeId top) {
        for (same_.push_back({oldTop, top}); !same_.empty();) {
            const Node old{&origin_, same_.back().old};
            const Node now{&copy_, same_.back().now};
            same_.pop_back();
            result_.partners[now.id] = old.id;
            result_.isPaired[old.id] = true;
            if (!now.asks())
                continue;
            if (!areSame(old.child(true), now.child(true)) ||
                !areSame(old.child(false), now.child(false))) {
                pair(old, now);
                continue;
            }
            for (const bool yes : {false, true}) {
                result_.links[now.child(yes).id] = {now.id, yes};
                same_.push_back({old.child(yes).id, now.child(yes).id});
            }
        }
    }

    void compare(Node old, Node now) {
        const int fit =
            old.asks() && now.asks() ? std::max(fitOf(old, now, false), fitOf(old, now, true)) : 0;
        if (fit == 4 || (old.asks() == now.asks() && matchKey(old.text()) == matchKey(now.text())))
            return pair(old, now);
        if (const auto side = sideHolding(now, old))
            return stray(now, old.id, *side);
        if (const auto side = sideHolding(old, now))
            return waiting_.push_back({old.child(*side).id, now.id});
        return fit > 0 ? pair(old, now) : stray(now, noNode, false);
    }

    void pair(Node old, Node now) {
        result_.partners[now.id] = old.id;
        result_.isPaired[old.id] = true;
        const bool isSwapped = now.asks() && fitOf(old, now, true) > fitOf(old, now, false);
        result_.isSwapped[now.id] = isSwapped;
        if (isSwapped || !areAlike(old, now))
            result_.altered.push_back(now.id);
        if (now.asks())
            for (const bool yes : {false, true})
                await(old.child(yes != isSwapped).id, now, yes);
    }

    void stray(Node now, NodeId above, bool side) {
        result_.strays.push_back({now.id, above});
        if (now.asks())
            for (const bool yes : {false, true})
                await(yes == side ? above : noNode, now, yes);
    }

    void await(NodeId old, Node parent, bool yes) {
        result_.links[parent.child(yes).id] = {parent.id, yes};
        waiting_.push_back({old, parent.child(yes).id});
    }

    const Tree& origin_;
    const Tree& copy_;
    Alignment& result_;
    std::vector<Pair> waiting_;
    std::vector<Pair> same_;
};

} // namespace

Alignment::Alignment(const Tree& origin, const Tree& copy)
    : links(copy.idLimit()), partners(copy.idLimit(), noNode), isSwapped(copy.idLimit()),
      isPaired(origin.idLimit()) {
    Aligner(origin, copy, *this).run();
}

} // namespace twenty
