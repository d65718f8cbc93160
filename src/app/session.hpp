// The rounds that a player plays on the library's open deck, and the score.
#pragma once

#include <map>
#include <memory>
#include <random>

#include "app/library.hpp"
#include "app/replay.hpp"
#include "game/modes.hpp"

namespace twenty {

struct Score {
    int computer = 0;
    int player = 0;
};

/// All but `update` need an open deck, and an `update` since the library last changed.
class Session {
public:
    /// Both must outlive the session. `seed` decides how its Smart rounds vary.
    Session(Library& library, Replay& replay, std::uint32_t seed);

    /// Starts a round if another deck was opened, and follows changes to the open one. A lesson
    /// that is left half taught, for another deck or mode, waits there for the rest of the visit.
    void update();

    /// Answers the awaited prompt, as at the console.
    void reply(std::string_view line);

    /// Drops the last reply. After a finished game it takes back what was learned, and the point.
    void undo();
    bool canUndo() const;

    void playAgain();

    Mode mode() const { return round_.mode; }
    const Game& game() const { return *games_.at(round_.mode); }

    /// Starts a round in that mode, or tells the player why this deck can't be played so.
    void setMode(Mode mode);

    /// Nothing while the round goes on.
    const std::optional<GameResult>& result() const { return result_; }

    /// Settles one of the result's differences.
    void correct(std::size_t difference, bool yes);

    /// How `correct` settled it, if it has.
    std::optional<bool> corrected(std::size_t difference) const;

    /// Why the last reply was asked for again. Empty if it wasn't.
    const std::string& complaint() const { return complaint_; }

    /// The replies that lead to where a Classic round stands. In a name game, true is before.
    Path path() const;

    /// On the open deck, in this visit.
    Score score() const;

    /// Changes whenever what the player is shown does.
    std::uint64_t turn() const { return turn_; }

private:
    struct Table {
        Score score;
        Mode mode = Mode::Classic;
        std::map<Mode, std::optional<Round>> lessons = {}; ///< Half taught.
    };

    void open();
    void run();
    void play();
    void finish();
    void begin(Mode mode);
    bool lessonStands() const;
    bool allow(Mode mode);

    Library* library_;
    Replay* replay_;
    std::minstd_rand seeds_;
    Round round_;
    std::map<Mode, std::unique_ptr<Game>> games_;
    std::optional<GameResult> result_;
    std::vector<std::string> labelsToUndo_;
    std::map<std::size_t, bool> corrections_;
    std::map<std::string, Table> tables_;
    std::string complaint_;
    std::optional<std::uint64_t> opening_;
    std::uint64_t revision_ = 0;
    std::uint64_t turn_ = 0;
    std::uint64_t tooBigNotice_ = 0;
};

} // namespace twenty
