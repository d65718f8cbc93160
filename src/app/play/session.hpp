// The rounds that a player plays on the open deck, and the score.
#pragma once

#include <map>
#include <memory>
#include <random>

#include "app/decks/open_deck.hpp"
#include "app/play/awards.hpp"
#include "app/play/bookmark.hpp"
#include "app/play/daily_thing.hpp"
#include "app/play/replay.hpp"
#include "app/play/waiting_lessons.hpp"

namespace twenty {

/// All but `update` need an open deck, and an `update` since that deck last changed.
class Session {
public:
    /// All must outlive the session. `seed` decides how its rounds vary.
    Session(OpenDeck& open, Bookmark& bookmark, Scorebook& scorebook, DailyThing& daily,
            Notices& notices, Replay& replay, std::uint32_t seed);

    /// Starts a round if another deck was opened, and follows changes to the open one. A round
    /// that is left unfinished, for another deck or mode, waits there for the rest of the visit.
    void update();

    /// Answers the awaited prompt.
    void reply(AnyReply reply);

    /// Drops the last reply. After a finished game it takes back what was learned, and the point.
    /// With no reply left, it brings back the round that `playAgain` cut short. A player
    /// who asks can undo nothing, since they can't unlearn an answer.
    void undo();
    bool canUndo() const;

    /// Opens a finished lesson again, for the questions that it spared the player.
    void tellMore();
    bool canTellMore() const;

    /// Starts a new round, whether or not this one is over. After today's thing, it is one of
    /// Mode::Asking.
    void playAgain();

    Mode mode() const { return round_.mode; }
    std::uint32_t seed() const { return round_.seed; } ///< Tells one round from another.
    const Game& game() const { return *games_.at(round_.mode); }

    /// Goes to that mode's round, or tells the player why this deck can't be played so.
    void setMode(Mode mode);

    /// The mode that Anything is to open in, if it is the next deck to open. Mode::Today needs the
    /// daily thing to be loaded.
    void wishFor(Mode mode) { wish_ = mode; }

    /// Whether the deck knows enough for Mode::Asking.
    bool offersAsking() const;

    /// Null unless the player is the one who asks.
    const AskingRound* asking() const;

    /// Whether the player has won. Smart mode has lost once it needs leave to go on, even if it
    /// then finds the thing.
    bool playerHasWon() const;

    /// Null while the round goes on.
    const GameResult* result() const { return finished_ ? &game().lastGame() : nullptr; }

    /// Settles one of the result's differences.
    void correct(std::size_t difference, bool yes);

    /// How `correct` settled it, if it has.
    std::optional<bool> corrected(std::size_t difference) const;

    /// Why the last reply was asked for again. Empty if it wasn't.
    const std::string& complaint() const { return complaint_; }

    /// Why the round is not where the player left it, until they next act. Empty if it is.
    const std::string& explanation() const { return explanation_; }

    /// The replies that lead to where the round stands in the tree, if its game walks the tree. In
    /// a name game, true is before.
    Path path() const;

    /// On the open deck, over all visits. Today's thing counts for Anything.
    Score score() const;

    /// The things that the player has taught the open deck in games, newest first.
    std::vector<std::string> taught() const;

    /// Changes whenever what the player is shown does.
    std::uint64_t turn() const { return turn_; }

private:
    struct DeckProgress {
        Mode mode;
        std::map<Mode, Round> unfinished = {};
        std::map<Mode, std::vector<Round>> abandoned = {}; ///< Since a round last ended.
    };

    void startOnOpenDeck();
    bool prepare(Mode mode);
    Round roundIn(Mode mode);
    void run();
    void resume();
    void followDeck();
    bool yieldToOtherTab();
    void recordEnding(const GameResult& ending);
    void followToday();
    std::string nameInScores() const;
    bool lessonStands() const;
    bool ownsLastEdit() const;
    bool takeBackEnding();

    OpenDeck& open_;
    Bookmark& bookmark_;
    const Scorebook& scorebook_;
    DailyThing& daily_;
    Awards awards_;
    Notices& notices_;
    Replay& replay_;
    std::minstd_rand seeds_;
    std::map<std::string, DeckProgress> progress_;
    std::map<Mode, std::unique_ptr<Game>> games_; ///< Kept, so that a replay reuses their work.
    Round round_;
    bool finished_ = false;
    std::vector<EditId> edits_; ///< The finished round's lesson, then its corrections.
    std::map<std::size_t, bool> corrections_;
    std::string complaint_;
    std::string explanation_;
    WaitingLessons waitingLessons_;
    std::optional<Mode> wish_;
    std::vector<RecordedReply> adopted_; ///< The stored replies to today's thing last taken up.
    mutable std::uint64_t askingRevision_ = 0;
    mutable bool offersAsking_ = false; ///< Of the deck at that revision.
    std::uint64_t opening_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t turn_ = 0;
};

} // namespace twenty
