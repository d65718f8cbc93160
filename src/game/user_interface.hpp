// All of a game's input and output. Four methods are enough to play every game; the others have
// defaults built on those four, and let a richer front end do without parsing what is printed.
//
// A game catches nothing that these methods throw, and changes nothing until it has read its last
// reply, so an implementation may throw to abandon a game.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "knowledge/tree.hpp"

namespace twenty {

enum class Reply : std::uint8_t { Yes, Probably, DontKnow, ProbablyNot, No, Sometimes };
enum class GuessReply : std::uint8_t { Yes, Close, No };
enum class NameReply : std::uint8_t { Correct, Before, After };

/// What a player does with a turn, when they are the one who asks.
struct PlayerMove {
    enum class Kind : std::uint8_t { Question, Guess, Hint, GiveUp, TakeBack };

    Kind kind = Kind::Question;
    std::string text = {}; ///< A question in any words, or a thing's name.

    bool operator==(const PlayerMove&) const = default;
};

class AskingRound;

/// "yes", "probably", "don't know", "probably not", "no" or "sometimes".
const char* wordsOf(Reply reply);

/// "yes", "close" or "no".
const char* wordsOf(GuessReply reply);

/// "correct", "before" or "after".
const char* wordsOf(NameReply reply);

/// What a game is about to ask.
struct Prompt {
    enum class Kind : std::uint8_t {
        Question,    ///< One of the deck's. Read by nextBoolean, or by nextReply in Smart mode.
        Guess,       ///< Is it `thing`? Read by nextBoolean, or by nextGuessReply in Smart mode.
        KeepGoing,   ///< Read by nextBoolean.
        Thing,       ///< What was it? Read by nextLine. `rival` is the last wrong guess.
        NewQuestion, ///< One that tells `thing` from `rival`. Read by nextLine.
        NewAnswer,   ///< The answer to `question` for `thing`. Read by nextBoolean.
        FollowUp,    ///< One of the deck's, about the named `thing`. Read by nextOptionalReply.
        NameGuess,   ///< Is it `thing`, or before or after? Read by nextNameReply.
        Name,        ///< What was the name? Read by nextLine.
        SameThing,   ///< Is the typed `thing` the known `rival`? Read by nextOptionalReply.
        Move,        ///< The player's turn to find the secret `thing`. Read by nextMove.
    };

    Kind kind = Kind::Question;
    std::string text = {}; ///< The whole prompt as it is printed, less the final space.
    std::string question = {};
    std::string thing = {};
    std::string rival = {};
    std::string complaint = {}; ///< Why the last reply is asked for again, if it is.

    NodeId node = noNode;                 ///< Where the game, or a lesson, stands in its tree.
    std::optional<float> confidence = {}; ///< Smart mode's belief in its best thing, from 0 to 1.
    std::string ofPerson = {}; ///< `question` worded for a person, if Smart mode knows it has one.

    std::string after = {};    ///< The name game's range: the name comes after this, if not empty,
    std::string before = {};   ///< and before this,
    std::size_t namesLeft = 0; ///< and this many known names lie between.
};

class UserInterface {
public:
    virtual ~UserInterface() = default;

    virtual void print(const std::string& message) = 0;
    virtual void println(const std::string& message) = 0;

    /// The next line of input, without its end.
    virtual std::string nextLine() = 0;

    /// True if the next reply is yes.
    virtual bool nextBoolean() = 0;

    /// Comes just before each prompt is printed. By default it does nothing.
    virtual void describe(const Prompt& prompt);

    /// By default reads a line: yes, probably, don't know, probably not, no, 1 to 5, or
    /// sometimes. Any other is asked for again.
    virtual Reply nextReply();

    /// Like nextReply, but nothing means that the player wants no more such questions. By default
    /// that is the line `skip`.
    virtual std::optional<Reply> nextOptionalReply();

    /// By default reads a line by its first letter: y or c, b, a. Any other is asked for again.
    virtual NameReply nextNameReply();

    /// The reply to one of Smart mode's guesses. By default reads a line: close or nearly, or else
    /// as `meansYes` has it.
    virtual GuessReply nextGuessReply();

    /// The player's move in `round` (game/asking/asking_round.hpp). By default reads lines until
    /// one is understood, and after any other prints offers to pick by number.
    virtual PlayerMove nextMove(const AskingRound& round);
};

/// Describes the prompt to `ui`, and prints its complaint, if any, and then its text and a space.
void ask(UserInterface& ui, const Prompt& prompt);

/// Asks until the reply is neither blank nor too long, and returns it as a `typedLine`.
std::string askForText(UserInterface& ui, Prompt prompt);

/// Whether `line`, trimmed and lower-cased, starts with y: the console's rule for nextBoolean.
bool meansYes(std::string_view line);

} // namespace twenty
