// The letters that stand for a deck's commonest votes in a `.deck` file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/native/record.hpp"
#include "knowledge/facts.hpp"

namespace twenty {

class VoteLetters {
public:
    explicit VoteLetters(const Facts& facts);

    /// Reads the `votes` lines. Throws FormatError.
    explicit VoteLetters(RecordReader& in);

    /// Writes the `votes` lines.
    void write(RecordWriter& out) const;

    /// Adds the letter for `votes` to `line`, or the votes themselves in brackets.
    void append(std::string& line, Votes votes) const;

    /// Takes what `append` added from the front of `line`. Throws FormatError.
    Votes take(const RecordReader& in, std::string_view& line) const;

private:
    std::vector<Votes> common_;
};

} // namespace twenty
