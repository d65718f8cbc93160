// Reads, from where a copy's tree parts from its origin's, what it was taught.
#pragma once

#include <functional>

#include "editing/merging/alignment.hpp"
#include "editing/merging/origin.hpp"

namespace twenty {

struct Recognise {
    /// Which of the origin's things or questions a text of the copy stands for, if any.
    std::function<std::optional<TextId>(std::string_view text, bool isQuestion)> text;

    /// Whether a question in the place of another is that one reworded. Unless the origin is the
    /// copy's ancestor, it may as well be another pupil's question about the same two things.
    bool byPlace = false;
};

/// A lesson for each stray answer, but for those that only seem so: the origin has the thing in a
/// place that has no partner and that the same replies could lead to. Such places, and those that a
/// thing has moved from, are marked as paired. Throws std::length_error rather than work for long.
std::vector<Changes::Lesson> findLessons(const Origin& origin, const Tree& copy,
                                         Alignment& alignment, const Recognise& recognise);

} // namespace twenty
