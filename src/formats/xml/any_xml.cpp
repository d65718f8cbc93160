#include <algorithm>

#include "formats/text/words.hpp"
#include "formats/xml/document.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// Whether it is meant to follow animals.dtd, though many students call their root <animals> too.
// The start tags are scanned, since it may not be well formed.
bool isMeantForDtd(std::string_view text) {
    std::size_t count = 0;
    bool isOdd = false;
    bool hasQuestion = false;
    bool hasBranch = false;
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos; ++at) {
        const std::string_view tag = text.substr(at + 1, 200);
        if (tag.starts_with("!--"))
            at = std::min(text.find("-->", at), text.size());
        if (tag.empty() || tag.find_first_of("/!?") == 0)
            continue;
        const std::string_view name = tag.substr(0, tag.find_first_of(" \t\n/>"));
        const std::string_view rest = trimmed(tag.substr(name.size()));
        const bool isPlain = rest.find_first_of("/>") == 0;
        if (count++ == 0 && name != "animals")
            return false;
        if (name == "animal" && isPlain && hasQuestion && hasBranch)
            return true;
        hasQuestion = hasQuestion || (name == "question" && rest.starts_with("text"));
        hasBranch = hasBranch || ((name == "yes" || name == "no") && isPlain);
        isOdd = isOdd || name == "question" || !isStandardElement(name);
    }
    return count > 0 && (count <= 2 || !isOdd);
}

// An instruction, such as the name of a style sheet, is lost as a comment is.
bool hasComments(std::string_view text) {
    const std::size_t declaration = text.find("<?xml ");
    return text.find("<!--") != text.npos ||
           text.find("<?", declaration == text.npos ? 0 : declaration + 1) != text.npos;
}

} // namespace

bool isXml(Source& file) {
    const std::string_view line = trimmed(file.sample[0]);
    return line.starts_with('<') &&
           (line.size() == 1 || isAsciiLetter(line[1]) || line[1] == '?' || line[1] == '!');
}

Loaded readXml(Source& file) {
    if (!isMeantForDtd(file.text))
        return readOtherXml(file);
    file.unkept = hasComments(file.text) ? "its comments" : "";
    return {Deck(file.infoFor(Format::Xml), readValidXml(file.text)), Format::Xml};
}

} // namespace twenty
