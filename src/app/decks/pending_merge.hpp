// A merge into the open deck, from when the player begins to add copies until it is made.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/decks/uploads.hpp"
#include "editing/checklist.hpp"
#include "editing/merging/hanging.hpp"

namespace twenty {

class Merge;

class PendingMerge {
public:
    PendingMerge(Host& host, DeckStore& store, OpenDeck& open, Inbox& inbox, Notices& notices)
        : host_(host), store_(store), open_(open), inbox_(inbox), notices_(notices) {}

    /// Needs an open deck. The merge ends by `cancel` or `finish`, or when another deck opens.
    /// It begins with all that has been handed in for the deck, which waits on unless it is merged.
    void begin();
    void cancel();
    bool isUnderWay() const { return merge_ && opening_ == open_.opening(); }

    /// Call it when the inbox may have changed.
    void followInbox();

    // The rest need a merge under way.

    /// Each reads its decks later, one at a time. A file may be a backup, or hold links. `addText`
    /// takes links, or a deck's own text.
    void addFiles(const std::vector<ChosenFile>& files);
    void addText(const std::string& text);
    void addDeck(const std::string& id, const std::string& title);

    /// How many of the decks came from the inbox, and whether all did.
    std::size_t handedIn() const { return handedIn_.size(); }
    bool holdsOnlyHandIns() const { return waiting_.empty() && !hasOthers_; }

    /// Like `cancel`, but hand-ins that bring nothing new wait no longer.
    void close();

    /// Ends the merge, and takes those out of the inbox. Offers to undo that.
    void discardHandIns();

    std::size_t decksAdded() const;
    std::size_t decksWaiting() const { return waiting_.size(); }

    /// What could not be added, and why, and which deck was taken from a backup.
    const std::vector<std::string>& remarks() const { return remarks_; }
    bool hasRefusals() const { return hasRefusals_; }

    /// Empty while decks are waiting. Only its ticks may be changed.
    Checklist& list();

    /// As `Merge` has them. Slow, so not for every pass.
    std::vector<MissingAnswer> missingAnswers();
    void answer(const MissingAnswer& missing, std::optional<bool> yes);

    /// Makes the ticked changes as one edit, and offers to undo it.
    void finish();

private:
    struct Waiting {
        std::string name;
        std::function<void(ChosenFile::OnBytes)> read = {};
        std::string packed = {};
        std::string id = {};
    };

    void await(Waiting waiting);
    void readNext();
    void takeBytes(const std::string& name, std::string bytes);
    void takeHandIn(const std::string& name, const HandIn& handIn);
    void takeBackup(const std::string& name, std::string bytes);
    bool takeLinks(std::string_view text);
    void refuse(const std::string& name, const std::string& cause);

    Host& host_;
    DeckStore& store_;
    OpenDeck& open_;
    Inbox& inbox_;
    Notices& notices_;
    std::shared_ptr<Merge> merge_;
    std::uint64_t opening_ = 0;
    std::uint64_t merges_ = 0;
    std::vector<Waiting> waiting_; ///< The first is being read.
    Inbox::Items handedIn_;
    bool hasOthers_ = false;
    std::size_t links_ = 0;
    std::vector<std::string> remarks_;
    bool hasRefusals_ = false;
    Checklist none_;
};

} // namespace twenty
