// A class of things, told by their answers: whom a question makes sense of, or a topic is about.
#pragma once

#include <algorithm>
#include <string>
#include <type_traits>
#include <vector>

namespace twenty {

/// With no questions it admits everything.
template <class Question>
struct ScopeOf {
    std::vector<Question> anyOf = {};
    std::vector<Question> noneOf = {};

    bool empty() const { return anyOf.empty() && noneOf.empty(); }

    /// Whether it holds the thing that leans to yes for just the questions that `leansToYes` picks.
    template <class Test>
    bool admits(Test leansToYes) const {
        return (anyOf.empty() || std::ranges::any_of(anyOf, leansToYes)) &&
               std::ranges::none_of(noneOf, leansToYes);
    }

    /// The same scope, with each question known by what `rename` gives for it.
    template <class Rename>
    auto renamed(Rename rename) const {
        ScopeOf<std::decay_t<std::invoke_result_t<Rename, Question>>> other;
        for (const Question& question : anyOf)
            other.anyOf.push_back(rename(question));
        for (const Question& question : noneOf)
            other.noneOf.push_back(rename(question));
        return other;
    }

    bool operator==(const ScopeOf&) const = default;
};

/// By the questions' words, so that it means the same in any copy of a deck.
using Scope = ScopeOf<std::string>;

} // namespace twenty
