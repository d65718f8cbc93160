#include <utility>

#include "formats/nested/records.hpp"
#include "formats/text/words.hpp"
#include "formats/xml/document.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// libxml2 stops at 2,048.
constexpr std::size_t deepest = 2'000;

struct OutlineParser : XmlParser {
    using XmlParser::XmlParser;

    Outline outline;
    std::vector<std::string> contents; // Of the open elements.
};

// The parser leaves an ampersand escaped, for a DOM that it expects to be built.
std::string unescaped(std::string_view value) {
    constexpr std::string_view ampersand = "&#38;";
    std::string text;
    for (std::size_t at = 0; (at = value.find(ampersand)) != std::string_view::npos;) {
        text += value.substr(0, at + 1);
        value.remove_prefix(at + ampersand.size());
    }
    return text.append(value);
}

void startElement(void* context, const xmlChar* name, const xmlChar*, const xmlChar*, int,
                  const xmlChar**, int attributeCount, int, const xmlChar** attributes) {
    auto& parser = XmlParser::of<OutlineParser>(context);
    parser.goesOn([&] {
        // Elements are read in a loop, but a DTD by recursion: the limit is raised only past that.
        if (parser.contents.empty())
            xmlCtxtSetOptions(parser.context(), xmlOptions | XML_PARSE_HUGE);
        if (parser.contents.size() == deepest)
            throw FormatError(parser.line(), "elements are nested more than " +
                                                 withCommas(deepest) +
                                                 " deep, which is the XML parser's limit; save so "
                                                 "deep a tree as JSON or as lines");
        parser.contents.emplace_back();
        parser.outline.open(ItemKind::Element, viewOf(name), parser.line());
        // Each has a name, a prefix, a namespace, and the start and end of its value.
        for (int done = 0; done < attributeCount; ++done, attributes += 5) {
            parser.outline.open(ItemKind::Attribute, viewOf(attributes[0]), parser.line());
            parser.outline.close(
                trimmed(unescaped(viewOf(attributes[3], attributes[4] - attributes[3]))));
        }
    });
}

void endElement(void* context, const xmlChar*, const xmlChar*, const xmlChar*) {
    auto& parser = XmlParser::of<OutlineParser>(context);
    parser.goesOn([&] {
        parser.outline.close(trimmed(parser.contents.back()));
        parser.contents.pop_back();
    });
}

void characters(void* context, const xmlChar* start, int length) {
    auto& parser = XmlParser::of<OutlineParser>(context);
    parser.goesOn([&] {
        if (!parser.contents.empty())
            parser.contents.back() += viewOf(start, length);
    });
}

} // namespace

Loaded readOtherXml(Source& file) {
    xmlSAXHandler handlers{};
    handlers.startElementNs = startElement;
    handlers.endElementNs = endElement;
    handlers.characters = handlers.ignorableWhitespace = handlers.cdataBlock = characters;
    OutlineParser parser(handlers);
    parser.read(file.text);
    parser.throwFailure(file.text);
    const Outline& outline = parser.outline;
    if (outline.size() == 0 || !parser.contents.empty())
        throw FormatError(0, "the XML is not well formed; mend it in an editor");
    return readNestedTree(outline, file, Format::Xml,
                          "another program's XML, which starts with " +
                              excerpt("<" + std::string(outline.name(0)) + ">"));
}

} // namespace twenty
