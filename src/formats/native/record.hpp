// The lines that `.deck` files and edit records are both made of: `keyword value`, or a marker
// and a text. docs/deck-format.md specifies them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text/fitter.hpp"
#include "formats/text/lines.hpp"
#include "knowledge/tree.hpp"

namespace twenty {

class RecordWriter {
public:
    /// Starts with `kind` and the version. Texts pass through `fitter`, if there is one.
    explicit RecordWriter(std::string_view kind, Fitter* fitter = nullptr);

    /// `value` is written as it is.
    void field(std::string_view keyword, std::string_view value = {});
    void count(std::string_view keyword, std::size_t count);
    void numberUnlessZero(std::string_view keyword, std::int32_t number);

    /// `letter`, a colon and any text.
    void text(char letter, std::string_view text);

    /// `numberOf(isQuestion, text)` may give a number to write in the place of a node's text.
    using NumberOf = std::function<std::optional<std::size_t>(bool, std::string_view)>;
    void tree(const Tree& tree, const NumberOf& numberOf = {});

    /// Adds the line that shows that nothing is cut off.
    std::string finish();

private:
    std::string bytes_;
    Fitter* fitter_;
};

/// Every member throws FormatError if the next line isn't what it asks for.
class RecordReader {
public:
    /// Reads the first line, and throws NewerVersion for a later one than ours. With `checksTexts`,
    /// each must be UTF-8 and within the limit on length. `record` must outlive the reader.
    RecordReader(std::string_view record, std::string_view kind, bool checksTexts);

    std::int32_t version() const { return version_; }

    /// Whether the next line starts with `keyword`, or with `letter` and a colon.
    bool nextIs(std::string_view keyword) const;
    bool nextIsText(char letter) const;

    /// The next line, without the blanks around it.
    std::string_view line();

    std::string_view field(std::string_view keyword);

    /// At most maxNodes, and no more than the lines that could follow.
    std::size_t count(std::string_view keyword);

    /// From 1 to `most`, or 0 if the next line has another keyword.
    std::int32_t numberOrZero(std::string_view keyword, std::int32_t most);

    std::string text(char letter);

    /// `textOf(isQuestion, number)` gives the text that a number stands for, or null.
    using TextOf = std::function<const std::string*(bool, std::size_t)>;
    Tree tree(const TextOf& textOf = {});

    /// Reads the last line.
    void finish();

    /// Takes a number from the front of `text`, and the space after it.
    std::int32_t takeNumber(std::string_view& text, std::int32_t least, std::int32_t most) const;

    /// The same, for any number of 32 bits.
    std::int32_t takeChange(std::string_view& text) const;

    /// Throws for the line last read, which should have been `expected`.
    [[noreturn]] void refuse(std::string_view expected) const;

private:
    void appendListed(std::string& texts, std::string_view line, const TextOf& textOf) const;
    void appendText(std::string& texts, std::string_view escaped) const;
    [[noreturn]] void refuseCutShort() const;

    Lines lines_;
    std::size_t size_;
    bool checksTexts_;
    std::int32_t version_ = 0;
};

} // namespace twenty
