#include "formats/text/words.hpp"

#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty {

std::string excerpt(std::string_view text) {
    text = trimmed(text);
    const std::string_view shown = firstCharacters(text.substr(0, 400), 60);
    return "'" + typedLine(shown) + (shown.size() < text.size() ? "...'" : "'");
}

std::string lowerAscii(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower)
        if (isAsciiLetter(byte))
            byte |= 0x20;
    return lower;
}

bool isOneOf(std::string_view text, std::string_view words) {
    if (text.size() > 20)
        return false;
    std::string word = lowerAscii(text);
    std::erase_if(word, [](char byte) { return byte == ' ' || byte == '_'; });
    return words.find(" " + word + " ") != std::string_view::npos;
}

std::string escapedMarkup(std::string_view text) {
    std::string xml;
    for (const char byte : text) {
        switch (byte) {
        case '&':
            xml += "&amp;";
            break;
        case '<':
            xml += "&lt;";
            break;
        case '>':
            xml += "&gt;";
            break;
        default:
            xml += byte;
        }
    }
    return xml;
}

bool spellsNull(std::string_view text) {
    for (const std::string_view null :
         {"null", "NULL", "Null", "(null)", "None", "nil", "nullptr", "undefined"})
        if (text == null)
            return true;
    return false;
}

bool isFiller(std::string_view line) {
    line = trimmed(line);
    return spellsNull(line) ||
           (!line.empty() && line.size() < 3 && line.find_first_not_of("-#*._") == line.npos);
}

void appendUnwrapped(std::string& texts, std::string_view text) {
    if (text.find_first_of("\r\n") == std::string_view::npos) {
        texts += text;
        return;
    }
    for (text = trimmed(text); !text.empty();) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text = trimmed(text.substr(line.size()));
        texts.append(trimmed(line)).append(text.empty() ? "" : " ");
    }
}

Warning titleWarning(std::size_t line, std::string_view text) {
    return {line, excerpt(text) + " was taken for a title and skipped"};
}

void refuseLongLine(std::size_t line) {
    throw FormatError(line, "the line is longer than the limit of " +
                                counted(maxLineCharacters, "character") + "; shorten it");
}

void refuseManyNodes(std::size_t line) {
    throw FormatError(line, "the file holds more than the limit of " + counted(maxNodes, "node"));
}

} // namespace twenty
