// Grows a shallow tree over things by asking, each time, the question that best halves them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "knowledge/facts.hpp"
#include "knowledge/tree.hpp"

namespace twenty {

/// The reply that a thing is filed under.
struct Known {
    TextId question = 0;
    bool yes = false;
    std::uint8_t doubt = 0; ///< From 0 if all agree to 100 if they are evenly split.
};

/// For each thing, what is known of it, in order of question id.
using Knowledge = std::vector<std::vector<Known>>;

/// The reply that the votes on `thing` favour for each question, and yes where they are even. A low
/// trust in the question adds doubt, and one that makes no sense of the thing is all doubt.
std::vector<Known> knownOf(const Facts& facts, TextId thing);

/// The same for each of their things.
Knowledge knowledgeFrom(const Facts& facts);

/// Null if `question` is not among `known`.
Known* findKnown(std::vector<Known>& known, TextId question);

/// A question, and how many things were moved to the front as its yes side.
struct Split {
    TextId question = 0;
    std::size_t yesCount = 0;
};

/// Splits things that no question known of them all tells apart. It must leave a thing on each
/// side, or throw. `asked` holds the questions on the way to them, whose replies it may reverse.
using LastResort = std::function<Split(std::span<TextId> things, std::span<const TextId> asked)>;

/// Splits things that lean the same way on every question but still differ, as a yes and a
/// sometimes do. Nothing if no question known of them all, and not yet `asked`, does that.
std::optional<Split> splitByDegree(const Facts& facts, std::span<TextId> things,
                                   std::span<const TextId> asked);

/// Hears that `thing` went to the no side of `question`, which isn't known of it.
using OnBlank = std::function<void(TextId thing, TextId question)>;

/// A tree with one answer for each thing of `knowledge`, which must hold at least one. `names` has
/// the texts. A firm reply is preferred to a doubtful one. With `onBlank`, a question that is known
/// of only some comes before the last resort. No thing's replies are gone through more often than
/// the things can be halved, whatever the shape of the tree.
Tree growTree(const Facts& names, Knowledge& knowledge, const LastResort& lastResort,
              const OnBlank& onBlank = {});

/// A shallow tree of every thing in `facts`. Throws std::invalid_argument, naming things, if no
/// question known of them all tells them apart, or if there are none.
Tree treeFromFacts(const Facts& facts);

} // namespace twenty
