// Finds what a deck is better without, and mends many such things in one edit.
//
// Each needs a deck that holds a tree, and none changes it or throws.
#pragma once

#include <string>
#include <vector>

#include "editing/checklist.hpp"
#include "editing/proposals.hpp"
#include "editing/rude_words.hpp"

namespace twenty {

/// Something to mend, in words, so that it still applies after other edits.
struct Blemish {
    enum class Kind : std::uint8_t { RudeThing, RudeQuestion, SameThing, AskedTwice };

    Kind kind = Kind::RudeThing;
    std::vector<std::string> texts; ///< One, but for SameThing, where the first is to stay.
    std::size_t places = 0;
    bool isInDoubt = false; ///< The names are only Near, so it must not be mended unasked.

    /// Unticked.
    ChecklistEntry entry() const;

    /// Makes the next of a group's names the one to stay.
    void keepNextName();
};

/// The things, and then the questions of the tree or the facts, that hold a rude word.
std::vector<Blemish> findRudeEntries(const Deck& deck, const RudeWords& rude);

/// The groups of things whose names differ only by article, plural, spacing or punctuation, with
/// the best name first, and then the pairs that are in doubt. Things that an author has described
/// one by one, as in the starter deck, are taken to differ.
std::vector<Blemish> findSameThings(const Deck& deck);

/// The questions that stand somewhere beneath themselves.
std::vector<Blemish> findAskedTwice(const Deck& deck);

/// Those whose entries, at the same places in `list`, are ticked.
std::vector<Blemish> tickedAmong(const std::vector<Blemish>& blemishes, const Checklist& list);

/// Removes rude things, unites groups, and takes out rude questions and the repeats of questions
/// asked twice. The things beneath a question that goes are all kept: another question that the
/// facts know of them all takes its place, or else one that names those on its smaller side.
Proposal proposeCleanUp(const Deck& deck, const std::vector<Blemish>& blemishes);

/// Takes out the question at one node, in the same way.
Proposal proposeMending(const Deck& deck, NodeId question);

} // namespace twenty
