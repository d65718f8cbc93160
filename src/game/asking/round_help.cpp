// The help that a round gives: hints, ideas and pictures.
#include <algorithm>
#include <cstdlib>

#include "game/asking/asking_round.hpp"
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

// More than the turns that are left, so that tapping them all in turn doesn't win.
constexpr std::size_t picturesOffered = 9;

std::uint8_t trustOf(const Facts& facts, TextId question) {
    return facts.trust(question) == 0 ? topOfScale : facts.trust(question);
}

// "Does it have to do with teeth?" mentions "tooth". Needs `name` as a matchKey.
bool mentions(std::string_view question, const std::string& name) {
    const std::string words = ' ' + matchKey(question);
    return words.find(' ' + name) != std::string::npos ||
           isSameName(std::string_view(words).substr(words.rfind(' ') + 1), name);
}

bool isNamedIn(std::span<const AskingRound::Turn> turns, TextId thing) {
    return std::ranges::any_of(turns, [&](const AskingRound::Turn& turn) {
        return turn.claim && std::ranges::count(turn.claim->named, thing) > 0;
    });
}

} // namespace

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
    const std::string name = matchKey(afterArticle(this->name()));
    std::vector<TextId> truths = openQuestions();
    std::erase_if(truths, [&](TextId question) {
        return known_->grade(subject_.thing, question) != Grade::Yes ||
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
    const Reading fact = finder_->reader().question(best);
    turns_.push_back({Verdict::Hinted, fact.shown, "Yes!", Grade::Yes, fact.claim, fact.shown});
    return true;
}

// One more letter each time, up to half of the name.
bool AskingRound::hintLetters() {
    const std::string_view name = afterArticle(this->name());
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

// For each thing in play, how badly it fits the first `turns` answers.
std::vector<std::uint32_t> AskingRound::misfitsAfter(std::size_t turns) const {
    const std::vector<TextId>& things = known_->inPlay(seed_);
    std::vector<std::uint32_t> misfits(things.size());
    for (const Turn& turn : std::span(turns_).first(turns)) {
        if (!turn.grade)
            continue;
        const auto& answers = finder_->answers(*turn.claim, things);
        for (std::size_t index = 0; index < things.size(); ++index) {
            const Grade grade = answers[index].value_or(*turn.grade);
            misfits[index] += std::abs(static_cast<int>(grade) - static_cast<int>(*turn.grade)) / 2;
        }
    }
    return misfits;
}

std::vector<TextId> AskingRound::likelyThings() const {
    const std::vector<TextId>& things = known_->inPlay(seed_);
    const std::vector<std::uint32_t> misfits = misfitsAfter(turns_.size());
    std::vector<TextId> likely;
    for (std::uint32_t misfit = 0; likely.size() < std::min(leastLikelyThings, things.size());
         ++misfit)
        for (std::size_t index = 0; index < things.size(); ++index)
            if (misfits[index] == misfit)
                likely.push_back(things[index]);
    return likely;
}

std::vector<TextId> AskingRound::openQuestions() const {
    std::vector<TextId> open = known_->questions();
    for (const Turn& turn : turns_)
        if (turn.claim && turn.claim->question)
            std::erase(open, *turn.claim->question);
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

// They are chosen once: a thing that stayed while the others changed would stand out.
std::vector<PlayerMove> AskingRound::pictures() const {
    if (turnsLeft() > turnsWithPictures)
        return {};
    const Facts& facts = known_->facts();
    const std::vector<TextId>& things = known_->inPlay(seed_);
    const std::vector<std::uint32_t> misfits = misfitsAfter(turnsAllowed - turnsWithPictures);
    const auto lotOf = [&](TextId thing, std::uint32_t salt) -> std::uint64_t {
        return shuffleKey(facts.things().text(thing), seed_ ^ salt) >> 12U;
    };
    // Nor must it be the only one with a picture, or the only hard one.
    const auto standsOut = [&](TextId other) {
        const TextId thing = subject_.thing;
        return (!facts.profile(thing).picture.empty() && facts.profile(other).picture.empty()) ||
               known_->level(other) > known_->level(thing);
    };
    // The thing itself ranks first. A friend may have chosen one that is not in play.
    std::vector<std::uint64_t> order{subject_.thing};
    for (std::size_t index = 0; index < things.size(); ++index) {
        const TextId other = things[index];
        if (other == subject_.thing ||
            isNamedIn(std::span(turns_).first(turnsAllowed - turnsWithPictures), other))
            continue;
        const std::uint64_t rank = 1 + misfits[index] + (standsOut(other) ? 2 : 0);
        order.push_back(rank << 52U | lotOf(other, 1) << 32U | other);
    }
    std::ranges::sort(order);
    order.resize(std::min(order.size(), picturesOffered));
    for (std::uint64_t& entry : order)
        entry = lotOf(static_cast<TextId>(entry), 0x5EED) << 32U | static_cast<TextId>(entry);
    std::ranges::sort(order);

    std::vector<PlayerMove> guesses;
    for (const std::uint64_t entry : order) {
        const auto thing = static_cast<TextId>(entry);
        if (!isNamedIn(turns_, thing))
            guesses.push_back({PlayerMove::Kind::Guess, facts.things().text(thing)});
    }
    return guesses;
}

std::string AskingRound::pictureOf(const PlayerMove& guess) const {
    const auto thing = known_->facts().things().find(guess.text);
    return thing ? known_->facts().profile(*thing).picture : "";
}

} // namespace twenty
