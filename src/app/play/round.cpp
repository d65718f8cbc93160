#include "app/play/round.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/storage/records.hpp"
#include "knowledge/fnv.hpp"

namespace twenty {
namespace {

constexpr std::string_view firstLine = "round 2";
constexpr std::string_view firstLineOfVersion1 = "round 1";
constexpr std::string_view typedMark = "text ";
constexpr std::string_view askedMark = "ask ";
constexpr std::string_view guessMark = "guess ";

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
        {TellMore{}, "more"},
        {Close{}, "close"},
        {PlayerMove{PlayerMove::Kind::Hint}, "hint"},
        {PlayerMove{PlayerMove::Kind::GiveUp}, "give up"},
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

} // namespace

std::string wordsOf(const AnyReply& reply) {
    struct Words {
        std::string operator()(Reply graded) const { return wordsOf(graded); }
        std::string operator()(NameReply order) const { return wordsOf(order); }
        std::string operator()(Skip) const { return "skip"; }
        std::string operator()(TellMore) const { return "more"; }
        std::string operator()(Close) const { return wordsOf(GuessReply::Close); }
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
    std::string text = std::string(firstLine) + '\n' + round.deckId + '\n' +
                       std::string(modeName(round.mode)) + ' ' + std::to_string(round.seed) + '\n';
    for (const auto& [prompt, reply] : round.replies)
        text += std::to_string(prompt) + ' ' + writeReply(reply) + '\n';
    return text;
}

std::optional<Round> readRound(std::string_view text) {
    if (!text.ends_with('\n'))
        return std::nullopt;
    const std::string_view version = takeUntil(text, '\n');
    const std::string deckId(takeUntil(text, '\n'));
    const auto mode = modeNamed(takeUntil(text, ' '));
    const auto seed = wholeNumber(takeUntil(text, '\n'));
    if ((version != firstLine && version != firstLineOfVersion1) || !mode || !seed)
        return std::nullopt;
    Round round{deckId, *mode, static_cast<std::uint32_t>(*seed)};
    while (!text.empty()) {
        const auto prompt = wholeNumber(takeUntil(text, ' '));
        auto reply = readReply(takeUntil(text, '\n'), version == firstLine ? typedMark : "");
        if (!prompt || !reply)
            return std::nullopt;
        round.replies.push_back({static_cast<std::uint32_t>(*prompt), std::move(*reply)});
    }
    return round;
}

} // namespace twenty
