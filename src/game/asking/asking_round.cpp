#include "game/asking/asking_round.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "language/articles.hpp"
#include "language/names.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"
#include "language/utf8.hpp"

namespace twenty {
namespace {

// Ideas and hints keep at least this many things in view, so the last steps are the player's own.
constexpr std::size_t leastLikelyThings = 30;
constexpr std::uint8_t leastTrustOfIdea = 3;

const char* answerFor(Grade grade) {
    static constexpr std::array words{"No.", "Probably not.", "Sometimes.", "Probably.", "Yes!"};
    return words.at(static_cast<std::size_t>(grade));
}

std::uint8_t trustOf(const Facts& facts, TextId question) {
    return facts.trust(question) == 0 ? topOfScale : facts.trust(question);
}

// "Does it have to do with teeth?" mentions "tooth". Needs `name` as a matchKey.
bool mentions(std::string_view question, const std::string& name) {
    const std::string words = ' ' + matchKey(question);
    return words.find(' ' + name) != std::string::npos ||
           isSameName(std::string_view(words).substr(words.rfind(' ') + 1), name);
}

} // namespace

Reply replyFor(Grade grade) {
    static constexpr std::array replies{Reply::No, Reply::ProbablyNot, Reply::Sometimes,
                                        Reply::Probably, Reply::Yes};
    return replies.at(static_cast<std::size_t>(grade));
}

bool AskingRound::isOver() const {
    return turnsLeft() == 0 || isWon() ||
           (!turns_.empty() && turns_.back().verdict == Verdict::GaveUp);
}

std::string AskingRound::take(const PlayerMove& move) {
    if (move.kind == PlayerMove::Kind::GiveUp) {
        turns_.push_back({Verdict::GaveUp, "What is it?", "I'll tell you."});
        return {};
    }
    if (move.kind == PlayerMove::Kind::Hint)
        return hint();
    const std::string asked = matchKey(finder_->phrase(move));
    for (const Turn& turn : turns_)
        if (matchKey(turn.asked) == asked)
            return filledIn("We've had that one, so it's free. $1 $2", {turn.asked, turn.answer});
    return move.kind == PlayerMove::Kind::Guess ? judge(move) : answer(move.text);
}

std::string AskingRound::answer(const std::string& text) {
    const auto question = finder_->question(text);
    const auto grade = question ? known_->grade(thing_, *question) : std::nullopt;
    if (!grade)
        return "I don't know the answer to that, so it's free. Ask another!";
    // "Is it a bird?" finds a bird, but "Is it orange?" doesn't find an orange.
    const std::string_view subject = subjectOf(text);
    if (afterArticle(subject) != subject && isThing(subject))
        turns_.push_back({Verdict::Right, text, "That's it!"});
    else
        turns_.push_back({Verdict::Answered, text, answerFor(*grade), grade, *question});
    return {};
}

bool AskingRound::isThing(std::string_view name) const {
    return std::ranges::count(finder_->thingsNamed(name), thing_) > 0;
}

bool AskingRound::isClose(const std::string& name) const {
    // A bear is close to a polar bear.
    const std::string guess = ' ' + searchKey(afterArticle(name));
    const std::string thing = ' ' + searchKey(afterArticle(known_->facts().things().text(thing_)));
    return guess.ends_with(thing) || thing.ends_with(guess) ||
           std::ranges::any_of(finder_->thingsNamed(name),
                               [&](TextId named) { return known_->isNear(named, thing_); });
}

std::string AskingRound::judge(const PlayerMove& guess) {
    const std::string asked = finder_->phrase(guess);
    if (isThing(guess.text))
        turns_.push_back({Verdict::Right, asked, "That's it!"});
    else if (isClose(guess.text))
        turns_.push_back({Verdict::Close, asked, "No, but you're close!"});
    else
        turns_.push_back({Verdict::Wrong, asked, "No, that's not it."});
    return {};
}

// Facts and letters take turns.
std::string AskingRound::hint() {
    if (turnsLeft() == 1)
        return "A hint would use up your last turn. Make a guess!";
    if (!(hints_ % 2 == 1 && hintLetters()) && !hintFact() && !hintLetters())
        return "I have no more hints.";
    ++hints_;
    return {};
}

// The best is a trusted one that is true of about one in eight of the likely things.
bool AskingRound::hintFact() {
    const Facts& facts = known_->facts();
    const std::string name = matchKey(afterArticle(facts.things().text(thing_)));
    std::vector<TextId> truths = openQuestions();
    std::erase_if(truths, [&](TextId question) {
        return known_->grade(thing_, question) != Grade::Yes ||
               mentions(facts.questions().text(question), name);
    });
    if (truths.empty())
        return false;
    const std::vector<TextId> likely = likelyThings();
    const std::vector<std::uint32_t> yes = known_->yesCounts(likely);
    const auto all = static_cast<std::int64_t>(likely.size());
    const TextId best = std::ranges::min(truths, {}, [&](TextId question) {
        const std::int64_t cost = std::abs(std::int64_t{yes[question]} * 8 - all) +
                                  (topOfScale - trustOf(facts, question)) * all;
        return cost * 65'536 + shuffleKey(facts.questions().text(question), seed_) / 65'536;
    });
    turns_.push_back(
        {Verdict::Hinted, facts.questions().text(best), answerFor(Grade::Yes), Grade::Yes, best});
    return true;
}

// One more letter each time, up to half of the name.
bool AskingRound::hintLetters() {
    const std::string_view name = afterArticle(known_->facts().things().text(thing_));
    std::size_t letters = 0;
    std::string start;
    for (std::string_view rest = name; !rest.empty();) {
        const auto [code, bytes] = takeCharacter(rest);
        letters += code != ' ' && code != '-' && code != '\'' ? 1 : 0;
        if (letters <= lettersShown_ + 1)
            start += bytes;
    }
    if (lettersShown_ >= letters / 2)
        return false;
    ++lettersShown_;
    turns_.push_back({Verdict::Hinted, "How is it spelled?",
                      filledIn("It starts with $1 and has $2.",
                               {inQuotes(trimmed(start)), counted(letters, "letter")})});
    return true;
}

// The choices that fit the answers best.
std::vector<TextId> AskingRound::likelyThings() const {
    const std::vector<TextId>& choices = known_->choices();
    std::vector<std::uint32_t> misfits(choices.size());
    for (const Turn& turn : turns_) {
        for (std::size_t index = 0; turn.grade && index < choices.size(); ++index) {
            const Grade grade = known_->grade(choices[index], turn.question).value_or(*turn.grade);
            misfits[index] += std::abs(static_cast<int>(grade) - static_cast<int>(*turn.grade)) / 2;
        }
    }
    std::vector<TextId> likely;
    for (std::uint32_t misfit = 0; likely.size() < std::min(leastLikelyThings, choices.size());
         ++misfit)
        for (std::size_t index = 0; index < choices.size(); ++index)
            if (misfits[index] == misfit)
                likely.push_back(choices[index]);
    return likely;
}

std::vector<TextId> AskingRound::openQuestions() const {
    std::vector<TextId> open = known_->questions();
    for (const Turn& turn : turns_)
        if (turn.grade)
            std::erase(open, turn.question);
    return open;
}

std::vector<PlayerMove> AskingRound::ideas(std::size_t most) const {
    const Facts& facts = known_->facts();
    const std::vector<TextId> likely = likelyThings();
    const std::vector<std::uint32_t> yes = known_->yesCounts(likely);
    std::vector<std::uint64_t> order;
    for (const TextId question : openQuestions()) {
        // Those that split off a fifth of the things come first, then a tenth, then any.
        const std::size_t fewer =
            std::min<std::size_t>(yes[question], likely.size() - yes[question]);
        const std::uint64_t rank = fewer == 0                                    ? 3
                                   : trustOf(facts, question) < leastTrustOfIdea ? 2
                                   : fewer * 5 >= likely.size()                  ? 0
                                   : fewer * 10 >= likely.size()                 ? 1
                                                                                 : 2;
        const std::uint64_t lot = shuffleKey(facts.questions().text(question),
                                             seed_ + static_cast<std::uint32_t>(turns_.size()));
        order.push_back(rank << 62U | (lot >> 2U) << 32U | question);
    }
    std::ranges::sort(order);
    std::vector<PlayerMove> moves(std::min(most, order.size()));
    for (std::size_t index = 0; index < moves.size(); ++index)
        moves[index].text = facts.questions().text(static_cast<TextId>(order[index]));
    return moves;
}

} // namespace twenty
