#include "game/wording.hpp"

#include <array>
#include <cassert>

#include "game/articles.hpp"

namespace twenty {
namespace {

// In the order of Style.
constexpr std::array<Wording, 3> wordings{{
    {
        .invitation = "Think of an item, and I will guess it.",
        .guess = "Would your object happen to be $1?",
        .win = "I win!",
        .askThing = "I lose. What is your object?",
        .askQuestion = "Type a yes/no question to distinguish your item from $1:",
        .askAnswer = "And what is the answer for your object?",
        .usesArticles = false,
    },
    {
        .invitation = "Think of an object, and I will guess it.",
        .guess = "Is it $1?",
        .win = "I must say I am very smart",
        .askThing = "What was your object?",
        .askQuestion = "Type a question whose answer is yes for $2 and no for $1:",
        .askAnswer = "",
        .usesArticles = false,
    },
    {
        .invitation = "Think of an animal, and I will guess it.",
        .guess = "I know! Is it $1?",
        .win = "I win!",
        .askThing = "What animal were you thinking of?",
        .askQuestion = "What question should I ask to distinguish $1 from $2?",
        .askAnswer = "What is the correct answer for $2?",
        .usesArticles = true,
    },
}};

} // namespace

std::string Wording::phrase(std::string_view pattern, std::string_view wrongGuess,
                            std::string_view thing) const {
    if (usesArticles)
        return filledIn(pattern, {withArticle(wrongGuess), withArticle(thing)});
    return filledIn(pattern, {wrongGuess, thing});
}

const Wording& wordingOf(Style style) {
    return wordings[static_cast<std::size_t>(style)];
}

std::string filledIn(std::string_view pattern, std::initializer_list<std::string_view> values) {
    std::string text;
    for (auto mark = pattern.find('$'); mark != pattern.npos; mark = pattern.find('$')) {
        const auto index = static_cast<std::size_t>(pattern[mark + 1] - '1');
        assert(index < values.size());
        text.append(pattern.substr(0, mark)).append(values.begin()[index]);
        pattern.remove_prefix(mark + 2);
    }
    return text.append(pattern);
}

} // namespace twenty
