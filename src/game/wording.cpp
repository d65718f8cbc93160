#include "game/wording.hpp"

#include <array>

#include "language/articles.hpp"
#include "language/text.hpp"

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

std::string storedName(std::string_view typed, Style style) {
    typed = trimmed(typed);
    std::string bare = withoutArticle(typed);
    // The last stop of "U.S.A." belongs to it.
    const bool endsInInitial = bare.size() > 1 && bare[bare.size() - 2] == '.';
    if (bare.empty() || endsInInitial)
        return std::string(typed);
    if (wordingOf(style).usesArticles)
        return bare;
    std::string article(typed.substr(0, typed.size() - afterArticle(typed).size()));
    // A phone's keyboard gives the capital of "A llama", and the player that of "The Hague".
    if (!article.empty() && bare[0] >= 'a' && bare[0] <= 'z')
        article = matchKey(article) + ' ';
    return article + bare;
}

} // namespace twenty
