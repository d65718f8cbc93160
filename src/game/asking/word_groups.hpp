// What the question finder knows of everyday English. One form of a word stands for all.
#pragma once

#include <string_view>

namespace twenty {

/// Words that only hold a question together.
extern const std::string_view grammarWords;

/// Words that say little without another, such as "made" and "usually".
extern const std::string_view vagueWords;

/// Each word is the opposite of its neighbour: the first and second, the third and fourth...
/// So are "is" and "have", since "is it big" doesn't ask about big ears.
extern const std::string_view oppositeWords;

/// A line for each group. The words before its colon, or all if it has none, mean much the same.
/// Those after it are examples or reminders, which lead to the first words but not to each other.
/// Hyphens join a phrase of up to three words, which may also be typed as one.
extern const std::string_view wordGroups;

} // namespace twenty
