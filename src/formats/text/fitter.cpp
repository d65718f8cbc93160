#include "formats/text/fitter.hpp"

#include <algorithm>

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {

bool Fitter::isUnfit(char byte) const {
    if (unfit_ == Unfit::Controls)
        return (byte & 0xE0) == 0 && byte != '\t';
    return unfit_ == Unfit::LineBreaks && (byte == '\n' || byte == '\r' || byte == '\0');
}

std::string_view Fitter::mended(std::string_view text) {
    bool hadControl = false;
    bool hadNoCharacter = false;
    mended_.clear();
    for (std::string_view rest = text; !rest.empty();) {
        const auto [code, character] = takeCharacter(rest);
        if (code == Character::invalid ||
            (unfit_ == Unfit::Controls && (code == 0xFFFE || code == 0xFFFF))) {
            mended_ += "\uFFFD";
            hadNoCharacter = true;
        } else if (isUnfit(character[0])) {
            mended_ += ' ';
            hadControl = true;
        } else {
            mended_ += character;
        }
    }
    if (hadNoCharacter)
        count(Change::NotUtf8, text);
    if (hadControl)
        count(Change::Control, text);
    return mended_;
}

std::string_view Fitter::fit(std::string_view text, std::size_t room) {
    if (!std::ranges::all_of(text, [](char byte) { return byte >= ' ' && byte <= '~'; }))
        text = mended(text);
    if (text.size() <= room || characterCount(text) <= room)
        return text;
    count(Change::Shortened, text);
    return firstCharacters(text, room);
}

std::string_view Fitter::fitNonBlank(std::string_view text, std::size_t room) {
    text = fit(text, room);
    if (!trimmed(text).empty())
        return text;
    count(Change::Blank, "");
    return blankText;
}

std::string_view Fitter::fitTrimmed(std::string_view text, std::size_t room) {
    text = fitNonBlank(text, room);
    const std::string_view inner = trimmed(text);
    if (inner.size() != text.size())
        count(Change::Trimmed, text);
    return inner;
}

void Fitter::count(Change change, std::string_view text) {
    Count& count = counts_[static_cast<std::size_t>(change)];
    if (count.texts++ == 0 && !text.empty())
        count.first = excerpt(text);
}

std::vector<std::string> Fitter::notes() const {
    static constexpr std::array descriptions{
        "bytes that are no character became U+FFFD",
        "control characters became spaces",
        "the text was cut to fit the limit on a line's length",
        "the blanks around the text were dropped",
        "a blank text became '(blank)'",
        "a missing '?' was added to a question",
        "a final '?' was dropped from an answer",
    };
    std::vector<std::string> notes;
    for (std::size_t kind = 0; kind < counts_.size(); ++kind) {
        const auto& [texts, first] = counts_[kind];
        if (texts == 0)
            continue;
        notes.push_back(counted(texts, "line") + " changed: " + descriptions[kind]);
        if (!first.empty())
            notes.back() += (texts == 1 ? " (" : " (the first is ") + first + ")";
    }
    return notes;
}

} // namespace twenty
