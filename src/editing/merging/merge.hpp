// Brings any number of decks into one, as a list to tick and then as one edit. docs/merging.md has
// the rules.
//
//     Merge merge(base, RudeWords());
//     merge.add("Sam's copy", copy);
//     merge.list()[0].isTicked = false;
//     const Edit undo = base.apply(merge.editFor(base));
#pragma once

#include <map>
#include <string>
#include <vector>

#include "editing/checklist.hpp"
#include "editing/merging/ancestry.hpp"
#include "editing/merging/hanging.hpp"
#include "editing/rude_words.hpp"

namespace twenty {

struct HandIn;

class Merge {
public:
    /// Keeps a copy of `base`.
    Merge(Deck base, RudeWords rude);
    Merge(const Merge&) = delete;
    Merge& operator=(const Merge&) = delete;

    /// Finds what `other` would add, and doesn't keep it. Throws std::invalid_argument if just one
    /// of the two decks holds names, and std::length_error if they are too large to compare. Both
    /// have a message for the player, and leave the merge as it was.
    void add(std::string source, const Deck& other);

    /// The same for what a pupil has handed in, as `readHandIn` gives it.
    void add(std::string source, const HandIn& handIn);

    std::size_t decksAdded() const { return sources_.size(); }

    /// From 0 to 1: the share of the two decks' things that both have.
    double likeness(const Deck& other) const;

    /// All that the decks would add, with their sources. Only the ticks may be changed. They are
    /// kept when more decks are added. At each call, a question's tick follows that of the things
    /// that were taught by it.
    Checklist& list();

    /// What the ticked lessons lack to hang by their own questions, and was not yet given to
    /// `answer`. An answer may bring on another. The merge is right without any. Throws as
    /// `editFor`.
    std::vector<MissingAnswer> missingAnswers();

    /// Nothing means that nobody knows.
    void answer(const MissingAnswer& missing, std::optional<bool> yes) { answers_[missing] = yes; }

    /// The edit that makes the ticked changes. `deck` is the base, which may have changed since.
    /// Throws std::length_error if it would fill up.
    Edit editFor(const Deck& deck);

private:
    struct Source {
        std::string name;
        Changes changes;
        std::vector<Changes::Lesson> offers = {}; // Second places for things that others teach too.
    };

    void uniteNewThings();
    void makeList();
    void followTicks();
    Changes tickedChanges();
    bool isTicked(const std::string& key) const;
    bool isThingWanted(const std::string& thing) const;
    bool isQuestionWanted(const std::string& question) const;
    Changes::Lesson ticked(Changes::Lesson lesson) const;
    std::vector<Tally> tickedTallies() const;

    Deck base_;
    Origin origin_;
    Ancestry ancestry_;
    RudeWords rude_;
    std::vector<Source> sources_;
    std::size_t sourcesListed_ = 0;
    Checklist list_;
    TextTable keys_; // Of the entries of `list_`, by their places in it.

    // An entry for a question, those for the things that it was typed for, and how all were ticked.
    struct OwnQuestion {
        std::vector<TextId> things;
        bool wasTicked = false;
        bool wasNeeded = true;
    };
    std::map<TextId, OwnQuestion> ownQuestions_;
    std::map<MissingAnswer, std::optional<bool>> answers_;
};

/// How `after` differs from `before`: as a merge would list it, and with what was reworded,
/// swapped, moved and removed too. Empty if they are the same. Throws as `Merge::add` does.
Checklist differences(const Deck& before, const Deck& after);

} // namespace twenty
