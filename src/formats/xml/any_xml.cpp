#include <algorithm>

#include "formats/text/words.hpp"
#include "formats/xml/document.hpp"
#include "formats/xml/xml.hpp"

namespace twenty {
namespace {

// What the start tags say of whose XML this is. They are scanned, since it may not be well formed.
struct Tags {
    std::string_view root;
    std::size_t count = 0;
    bool hasOther = false; // One that animals.dtd doesn't have.
    bool hasQuestion = false;
    bool hasBranch = false;
    bool hasAnimal = false;
};

Tags scanTags(std::string_view text) {
    Tags tags;
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos; ++at) {
        const std::string_view tag = text.substr(at + 1, 64);
        if (tag.starts_with("!--"))
            at = std::min(text.find("-->", at), text.size());
        if (tag.empty() || tag.find_first_of("/!?") == 0)
            continue;
        const std::string_view name = tag.substr(0, tag.find_first_of(" \t\n/>"));
        if (tags.count++ == 0)
            tags.root = name;
        tags.hasOther = tags.hasOther || !isStandardElement(name);
        tags.hasQuestion = tags.hasQuestion || tag.starts_with("question text=");
        tags.hasBranch = tags.hasBranch || tag.starts_with("yes>") || tag.starts_with("no>");
        tags.hasAnimal = tags.hasAnimal || tag.starts_with("animal>");
    }
    return tags;
}

// An instruction, such as the name of a style sheet, is lost as a comment is.
bool hasComments(std::string_view text) {
    const std::size_t declaration = text.find("<?xml ");
    return text.find("<!--") != text.npos ||
           text.find("<?", declaration == text.npos ? 0 : declaration + 1) != text.npos;
}

} // namespace

FoundTree readAnyXml(std::string_view text) {
    // A sound file of ours is the common case, and another's fails at its first element.
    try {
        return {.tree = readXml(text), .hasComments = hasComments(text)};
    } catch (const FormatError&) {
        const Tags tags = scanTags(text);
        if (tags.root != "animals")
            return readOtherXml(text);
        // Many students call their root <animals> too.
        if (tags.hasQuestion && tags.hasBranch && tags.hasAnimal)
            throw;
        try {
            return readOtherXml(text);
        } catch (const FormatError&) {
            if (tags.hasOther && tags.count > 2)
                throw;
        }
        throw;
    }
}

} // namespace twenty
