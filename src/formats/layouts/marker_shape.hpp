// Recognises a marker by its shape, whatever its word: `#Q:`, `[question]`, `1,` or `*`.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace twenty {

/// A marker is either one symbol, or any symbols, a short word and an ending.
struct MarkerShape {
    std::string_view marker; ///< As one line has it.
    std::string_view ending; ///< Punctuation, a tab or a space. Empty for a lone symbol.

    /// The marker of the same shape that `line` starts with, blanks aside. Empty if there is none.
    std::string_view markerOf(std::string_view line) const;
};

/// The markers that `line` may start with, the likelier first.
std::vector<MarkerShape> markerShapesOf(std::string_view line);

/// What follows `marker`, which must be a part of `line`, without the blanks around it.
std::string_view textAfter(std::string_view marker, std::string_view line);

/// Whether two markers are the same, case aside.
bool isSameMarker(std::string_view left, std::string_view right);

/// Whether `marker` holds the word `Q` or `question`, or a question mark.
bool meansQuestion(std::string_view marker);

/// Whether `marker` is `Q:`, `A:`, `I:` or `L:`, however spelled.
bool isStandardMarker(std::string_view marker);

/// The letters and digits of `marker`.
std::string_view wordOf(std::string_view marker);

/// Weighs whether the texts that follow a marker are questions, and not cells of some table.
class QuestionEvidence {
public:
    explicit QuestionEvidence(std::string_view marker) : markerAsks_(meansQuestion(marker)) {}

    void add(std::string_view text);
    std::size_t count() const { return count_; }

    /// Whether it shows them to be questions, where the file has `things` other lines. With no
    /// question mark to go by, they must be sentences, and be as many as a tree needs.
    bool holds(std::size_t things) const;

private:
    bool markerAsks_;
    std::size_t count_ = 0;
    std::size_t withMark_ = 0;
    std::size_t sentences_ = 0;
};

/// Whether `text` could be a question: it ends in a question mark, or has three words or more.
bool mayBeQuestion(std::string_view text);

} // namespace twenty
