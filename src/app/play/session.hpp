// The round that the player is at, on the open deck: what they do to it, and what follows.
#pragma once

#include <random>

#include "app/play/asking_setup.hpp"
#include "app/play/daily_thing.hpp"
#include "app/play/ending.hpp"
#include "app/play/mode_games.hpp"
#include "app/play/replay.hpp"
#include "app/play/rounds.hpp"
#include "app/play/waiting_lessons.hpp"
#include "knowledge/topics.hpp"

namespace twenty {

/// A game of Anything to go to.
struct Wish {
    std::optional<Mode> mode = {};         ///< By default, the one last played.
    std::optional<std::string> topic = {}; ///< Likewise. Empty for the whole deck.
    std::string thing = {};                ///< One for the player to find, as the deck spells it.
};

/// All but `update` need an open deck, and an `update` since that deck last changed.
class Session {
public:
    /// All must outlive the session. `seed` decides how its rounds vary.
    Session(OpenDeck& open, Rounds& rounds, Scorebook& scorebook, DailyThing& daily,
            AskingSetup& asking, Notices& notices, Replay& replay, std::uint32_t seed)
        : open_(open), rounds_(rounds), scorebook_(scorebook), daily_(daily), asking_(asking),
          notices_(notices), replay_(replay), games_(replay), seeds_(seed) {}

    /// Goes to its round if another deck was opened, and follows changes to the open one.
    void update();

    /// Answers the awaited prompt.
    void reply(AnyReply reply);

    /// What has been typed for the awaited prompt and not sent. It is kept with the round.
    std::string draft() const;
    void setDraft(const std::string& text);

    /// Drops the last reply. After a finished game it takes back what was learned, and the point.
    /// With no reply left, it brings back the round that `playAgain` cut short. A player
    /// who asks can undo nothing, since they can't unlearn an answer.
    void undo();
    bool canUndo() const;

    /// Starts a new round, whether or not this one is over.
    void playAgain();

    Mode mode() const { return round_.mode; }
    std::uint32_t seed() const { return round_.seed; } ///< Tells one round from another.
    const Game& game() const { return games_.of(round_.mode); }

    /// Goes to that mode's round, or tells the player why this deck can't be played so.
    void setMode(Mode mode);

    /// Null if the round is about the whole deck.
    const DeckTopic* topic() const { return topicNamed(round_.topic); }

    /// Keeps this round and later ones, of either side, to the topic of that name, or to none if
    /// the name is empty. A round that has begun on another is left, as by `playAgain`.
    void setTopic(std::string_view name);

    /// What the player is to find, if a friend chose that. Otherwise empty.
    const std::string& chosenThing() const { return round_.thing; }

    /// What Anything is to open with, if it is the next deck to open. A daily mode needs the daily
    /// thing to be loaded.
    void wishFor(Wish wish) { wish_ = std::move(wish); }

    bool offers(Mode mode) const;
    bool offers(const DeckTopic& topic) const;

    /// Null unless the player is the one who asks.
    const AskingRound* asking() const;

    /// The chosen level, while the round is one that another level could take the place of.
    std::optional<Level> levelToChoose() const;
    void setLevel(Level level);

    /// Whether the player has won. Smart mode has lost once it needs leave to go on, even if it
    /// then finds the thing.
    bool playerHasWon() const;

    /// Each is null while the round goes on.
    const GameResult* result() const { return ending_ ? &ending_->result() : nullptr; }
    const Ending* ending() const { return ending_ ? &*ending_ : nullptr; }
    Ending* ending() { return ending_ ? &*ending_ : nullptr; }

    /// Why the last reply was asked for again. Empty if it wasn't.
    const std::string& complaint() const { return complaint_; }

    /// Why the round is not where the player left it, until they next act. Empty if it is.
    const std::string& explanation() const { return explanation_; }

    /// On the open deck, over all visits. Today's thing counts for Anything.
    Score score() const;

    /// The things that the player has taught the open deck in games, newest first.
    std::vector<std::string> taught() const;

    /// The replies that lead to where the round stands in the tree, if its game walks the tree. In
    /// a name game, true is before.
    Path path() const;

    /// Changes whenever what the player is shown does.
    std::uint64_t turn() const { return turn_; }

private:
    Deck* deckFor(Mode mode) const { return isDaily(mode) ? daily_.deck() : open_.deck(); }
    void grant(const Wish& wish);
    bool defers(Mode mode);
    void followDescriptions();
    Round newRound(Mode mode);
    Round roundIn(Mode mode);
    Game& gameFor(const Round& round);
    void startOnOpenDeck();
    void startOver();
    void lookFor(const std::string& thing);
    void refuse(Mode mode);
    void run();
    void resume();
    void keep();
    void followDeck();
    bool yieldToOtherTab();
    std::string nameInScores() const { return scoreName(open_.id(), open_.handle()->head()); }

    OpenDeck& open_;
    Rounds& rounds_;
    Scorebook& scorebook_;
    DailyThing& daily_;
    AskingSetup& asking_;
    Notices& notices_;
    Replay& replay_;
    ModeGames games_;
    WaitingLessons waitingLessons_;
    std::minstd_rand seeds_;
    std::optional<Wish> wish_;
    std::optional<Wish> deferred_; ///< To grant once the descriptions have come.

    Round round_;
    std::optional<Ending> ending_;
    std::string complaint_;
    std::string explanation_;

    std::uint64_t opening_ = 0;
    std::uint64_t revision_ = 0;
    std::uint64_t turn_ = 0;
};

} // namespace twenty
