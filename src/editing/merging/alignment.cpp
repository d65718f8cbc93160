#include "editing/merging/alignment.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <optional>

#include "language/text.hpp"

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
            else if (!areSame({&origin_, old}, {&copy_, id}))
                compare({&origin_, old}, {&copy_, id});
            else if (!pairRun(old, id))
                pair({&origin_, old}, {&copy_, id});
        }
    }

private:
    struct Pair {
        NodeId old;
        NodeId now;
    };

    // Nearly all of a copy goes this way. A tree that was read from a file has each branch as a run
    // of nodes, and mostly as a run of text too, so equal branches are found without walking them.
    bool pairRun(NodeId old, NodeId top) {
        NodeId last = top;
        for (; copy_.isQuestion(last) && patience_ > 0; --patience_)
            last = copy_.child(last, false);
        const NodeId shift = old - top;
        if (patience_ <= 0 || last <= top || last + shift >= origin_.idLimit() ||
            last + shift < old || !areSame({&origin_, last + shift}, {&copy_, last}))
            return false;
        patience_ -= last - top;
        if (!haveSameRun(top, last, shift))
            return false;
        std::iota(&result_.partners[top], &result_.partners[last] + 1, old);
        std::fill_n(result_.isPaired.begin() + old, last - top + 1, true);
        return true;
    }

    // The nodes from `top` to `last` must be just one branch, and like those `shift` further on.
    bool haveSameRun(NodeId top, NodeId last, NodeId shift) const {
        const std::uint32_t start = copy_.node(top).textStart;
        const std::uint32_t end = copy_.node(last).textStart + copy_.node(last).textLength;
        const std::uint32_t textShift = origin_.node(top + shift).textStart - start;
        // A branch that the processor can't foresee would cost more than all this arithmetic.
        NodeId questions = 0;
        NodeId unlike = 0;
        NodeId scattered = 0;
        for (NodeId id = top; id <= last; ++id) {
            const QuestionNode& now = copy_.node(id);
            const QuestionNode& old = origin_.node(id + shift);
            const auto asks = static_cast<NodeId>(now.isQuestion());
            questions += asks;
            unlike |= (old.textLength ^ now.textLength) | (old.yes ^ (now.yes + asks * shift)) |
                      (old.no ^ (now.no + asks * shift)) |
                      (asks & static_cast<NodeId>(std::max(now.yes - top - 1, now.no - top - 1) >=
                                                  last - top));
            scattered |= (old.textStart ^ (now.textStart + textShift)) |
                         static_cast<NodeId>(now.textStart < start) |
                         static_cast<NodeId>(now.textStart + now.textLength > end);
        }
        if (unlike != 0 || 2 * questions != last - top)
            return false;
        if (scattered == 0 &&
            std::memcmp(copy_.text(top).data(), origin_.text(top + shift).data(), end - start) == 0)
            return true;
        for (NodeId id = top; id <= last; ++id)
            if (copy_.text(id) != origin_.text(id + shift))
                return false;
        return true;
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
        const int fit = now.asks() ? fitOf(old, now, false) : 4;
        const bool isSwapped = fit < 4 && fitOf(old, now, true) > fit;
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

    // How many more nodes may be tried in runs, so that a chain doesn't take quadratic time. A node
    // that has been removed could pass for part of a run.
    std::int64_t patience_ =
        copy_.size() == copy_.idLimit() ? 8 * static_cast<std::int64_t>(copy_.size()) : 0;
};

} // namespace

Alignment::Alignment(const Tree& origin, const Tree& copy)
    : links(copy.idLimit()), partners(copy.idLimit(), noNode), isSwapped(copy.idLimit()),
      isPaired(origin.idLimit()) {
    Aligner(origin, copy, *this).run();
}

} // namespace twenty
