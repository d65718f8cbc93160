#include "app/play/round.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/storage/records.hpp"
#include "knowledge/fnv.hpp"

namespace twenty {
namespace {

constexpr std::string_view marker = "round ";
constexpr std::uint64_t newestVersion = 3;
constexpr std::string_view draftMark = "draft";
constexpr std::string_view typedMark = "text ";
constexpr std::string_view askedMark = "ask ";
constexpr std::string_view guessMark = "guess ";

// Each has a line, unless it is empty.
constexpr std::array textFields{std::pair{"name", &Round::name}, std::pair{"topic", &Round::topic},
                                std::pair{"thing", &Round::thing}};

using StoredName = std::pair<AnyReply, std::string_view>;

// Stored rounds hold these names, so they never change.
const auto& storedNames() {
    static const auto names = std::to_array<StoredName>({
        {Reply::Yes, "yes"},
        {Reply::Probably, "probably"},
        {Reply::DontKnow, "don't know"},
        {Reply::ProbablyNot, "probably not"},
        {Reply::No, "no"},
        {Reply::Sometimes, "sometimes"},
        {NameReply::Correct, "correct"},
        {NameReply::Before, "before"},
        {NameReply::After, "after"},
        {Skip{}, "skip"},
        {Close{}, "close"},
        {PlayerMove{PlayerMove::Kind::Hint}, "hint"},
        {PlayerMove{PlayerMove::Kind::GiveUp}, "give up"},
        {PlayerMove{PlayerMove::Kind::TakeBack}, "take back"},
    });
    return names;
}

std::string writeReply(const AnyReply& reply) {
    const auto name = std::ranges::find(storedNames(), reply, &StoredName::first);
    if (name != storedNames().end())
        return std::string(name->second);
    if (const auto* move = std::get_if<PlayerMove>(&reply))
        return std::string(move->kind == PlayerMove::Kind::Guess ? guessMark : askedMark) +
               move->text;
    return std::string(typedMark) + std::get<std::string>(reply);
}

std::optional<AnyReply> readReply(std::string_view text, std::string_view markOfTyped) {
    const auto name = std::ranges::find(storedNames(), text, &StoredName::second);
    if (name != storedNames().end())
        return name->first;
    if (text.starts_with(markOfTyped))
        return std::string(text.substr(markOfTyped.size()));
    if (text.starts_with(askedMark))
        return PlayerMove{PlayerMove::Kind::Question, std::string(text.substr(askedMark.size()))};
    if (text.starts_with(guessMark))
        return PlayerMove{PlayerMove::Kind::Guess, std::string(text.substr(guessMark.size()))};
    return std::nullopt;
}

// False if it is no line of a round.
bool readLine(std::string_view line, std::uint64_t version, Round& round) {
    const std::string_view first = takeUntil(line, ' ');
    for (const auto& [mark, field] : textFields) {
        if (first == mark) {
            round.*field = line;
            return true;
        }
    }
    const auto prompt = wholeNumber(first == draftMark ? takeUntil(line, ' ') : first);
    if (!prompt)
        return false;
    if (first == draftMark) {
        round.drafts[static_cast<std::uint32_t>(*prompt)] = line;
        return true;
    }
    // Version 2 noted here that a lesson went on, and the replies that follow say as much.
    if (version == 2 && line == "more")
        return true;
    auto reply = readReply(line, version == 1 ? "" : typedMark);
    if (reply)
        round.replies.push_back({static_cast<std::uint32_t>(*prompt), std::move(*reply)});
    return reply.has_value();
}

} // namespace

std::string wordsOf(const AnyReply& reply) {
    struct Words {
        std::string operator()(Reply graded) const { return wordsOf(graded); }
        std::string operator()(NameReply order) const { return wordsOf(order); }
        std::string operator()(Skip) const { return "skip"; }
        std::string operator()(Close) const { return "nearly"; }
        std::string operator()(const PlayerMove& move) const {
            return move.text.empty() ? writeReply(move) : move.text;
        }
        std::string operator()(const std::string& typed) const { return typed; }
    };
    return std::visit(Words{}, reply);
}

std::uint32_t fingerprint(const Prompt& prompt) {
    const std::uint32_t hash =
        fnv32(prompt.text, fnvBasis32 + static_cast<std::uint32_t>(prompt.kind));
    // A player's questions must not be answered afresh for another secret thing.
    return prompt.kind == Prompt::Kind::Move ? fnv32(prompt.thing, hash) : hash;
}

std::string writeRound(const Round& round) {
    std::string text = std::string(marker) + std::to_string(newestVersion) + '\n' + round.deckId +
                       '\n' + std::string(modeName(round.mode)) + ' ' + std::to_string(round.seed) +
                       '\n';
    for (const auto& [mark, field] : textFields)
        if (!(round.*field).empty())
            text += std::string(mark) + ' ' + round.*field + '\n';
    for (const auto& [prompt, reply] : round.replies)
        text += std::to_string(prompt) + ' ' + writeReply(reply) + '\n';
    for (const auto& [prompt, draft] : round.drafts)
        text += std::string(draftMark) + ' ' + std::to_string(prompt) + ' ' + draft + '\n';
    return text;
}

std::vector<Round> readRounds(std::string_view text) {
    std::vector<Round> rounds;
    while (text.starts_with(marker) && text.ends_with('\n')) {
        const auto version = wholeNumber(takeUntil(text, '\n').substr(marker.size())).value_or(0);
        const std::string deckId(takeUntil(text, '\n'));
        const auto mode = modeNamed(takeUntil(text, ' '));
        const auto seed = wholeNumber(takeUntil(text, '\n'));
        if (version == 0 || version > newestVersion || !mode || !seed)
            return {};
        rounds.push_back({deckId, *mode, static_cast<std::uint32_t>(*seed)});
        while (!text.empty() && !text.starts_with(marker))
            if (!readLine(takeUntil(text, '\n'), version, rounds.back()))
                return {};
    }
    return rounds;
}

std::optional<Round> readRound(std::string_view text) {
    std::vector<Round> rounds = readRounds(text);
    return rounds.size() == 1 ? std::optional(std::move(rounds.front())) : std::nullopt;
}

} // namespace twenty
