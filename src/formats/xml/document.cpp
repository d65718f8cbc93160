#include "formats/xml/document.hpp"

#include <cstdint>
#include <new>
#include <string>

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/valid.h>

#include <animals_dtd.hpp>

#include "formats/text/lines.hpp"

namespace twenty {
namespace {

// What each element holds, in the words of a message.
std::string_view ruleFor(std::string_view element) {
    if (element == "animals")
        return "one <question> or <animal>, then any <branch> elements";
    if (element == "question")
        return "one <yes>, then one <no>";
    if (element == "yes" || element == "no")
        return "one <question>, <animal> or <see>";
    if (element == "branch")
        return "one <question> or <animal>";
    if (element == "animal")
        return "only text";
    return element == "see" ? "nothing" : "";
}

struct DomParser : XmlParser {
    using XmlParser::XmlParser;

    std::size_t depth = 0;
};

[[noreturn]] void refuseContent(const xmlNode* element, std::size_t line) {
    const std::string_view name = viewOf(element->name);
    throw FormatError(line, "<" + std::string(name) + "> must hold " + std::string(ruleFor(name)) +
                                ", as animals.dtd says");
}

void checkElement(DomParser& parser, std::string_view name) {
    if (parser.depth == 0 ? name != "animals" : !isStandardElement(name))
        throw FormatError(parser.line(), "animals.dtd has no element " +
                                             excerpt("<" + std::string(name) + ">") +
                                             " for this place; mend it, or remove it");
    if (++parser.depth > 250)
        throw FormatError(parser.line(), "elements are nested more than 250 deep; move the "
                                         "deep part into a <branch>, named by a <see>");
}

void startElement(void* context, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri,
                  int namespaceCount, const xmlChar** namespaces, int attributeCount,
                  int defaultedCount, const xmlChar** attributes) {
    auto& parser = XmlParser::of<DomParser>(context);
    const auto check = [&] {
        checkElement(parser, viewOf(name));
        if (attributeCount + namespaceCount > 8)
            throw FormatError(parser.line(), "the element has attributes that "
                                             "animals.dtd doesn't allow; remove them");
    };
    if (!parser.goesOn(check))
        return;
    xmlSAX2StartElementNs(context, name, prefix, uri, namespaceCount, namespaces, attributeCount,
                          defaultedCount, attributes);
    // The parser's own line numbers stop at 65,535.
    if (xmlNode* element = parser.context()->node) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        element->_private = reinterpret_cast<void*>(std::uintptr_t{parser.line()});
}

void endElement(void* context, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri) {
    --XmlParser::of<DomParser>(context).depth;
    xmlSAX2EndElementNs(context, name, prefix, uri);
}

// Indentation would otherwise take as much memory as the elements do.
void characters(void* context, const xmlChar* start, int length) {
    XmlParser& parser = XmlParser::of(context);
    const xmlNode* element = parser.context()->node;
    if (element && viewOf(element->name) == "animal")
        xmlSAX2Characters(context, start, length);
    else if (element && viewOf(start, length).find_first_not_of(" \t\r\n") != std::string::npos)
        parser.goesOn([&] { refuseContent(element, lineOf(element)); });
}

void noteError(void* context, const xmlError* error) {
    XmlParser& parser = XmlParser::of(context);
    if (error->domain != XML_FROM_VALID || error->level == XML_ERR_WARNING ||
        error->code == XML_ERR_NO_MEMORY)
        return parser.noteError(*error);
    parser.passes([&] {
        const auto* node = static_cast<const xmlNode*>(error->node);
        if (node && node->type == XML_ATTRIBUTE_NODE)
            node = node->parent;
        const bool isElement = node && node->type == XML_ELEMENT_NODE;
        if (isElement && error->code == XML_DTD_CONTENT_MODEL)
            refuseContent(node, lineOf(node));
        throw FormatError(isElement ? lineOf(node) : static_cast<std::size_t>(error->line),
                          "the XML doesn't follow animals.dtd (" + messageOf(*error) + ")");
    });
}

// With no handler for them, the file's own DTD, comments and instructions never reach the DOM.
xmlSAXHandler handlers() {
    xmlSAXHandler sax{};
    sax.startDocument = xmlSAX2StartDocument;
    sax.endDocument = xmlSAX2EndDocument;
    sax.startElementNs = startElement;
    sax.endElementNs = endElement;
    sax.characters = sax.ignorableWhitespace = sax.cdataBlock = characters;
    sax.attributeDecl = [](void* context, const xmlChar*, const xmlChar*, int, int,
                           const xmlChar* defaultValue, xmlEnumeration* choices) {
        xmlFreeEnumeration(choices);
        if (defaultValue)
            XmlParser::of(context).refuseDeclaration("a default value");
    };
    return sax;
}

// Before the DOM is built, so that a refusal takes no memory.
void checkNodeCount(std::string_view text) {
    std::size_t nodes = 0;
    std::size_t elements = 0;
    for (std::size_t at = 0; (at = text.find('<', at)) != std::string_view::npos; ++at) {
        const std::string_view tag = text.substr(at + 1, 8);
        if (tag.empty() || !isAsciiLetter(tag[0]))
            continue;
        if (tag == "question" || (tag.starts_with("animal") && !tag.starts_with("animals")))
            ++nodes;
        // A node takes at most four elements: itself, its <yes> or <no>, a <see> and a <branch>.
        if (nodes > maxNodes || ++elements > 4 * maxNodes)
            refuseManyNodes(lineAt(text, at));
    }
}

using Parser = std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)>;
using Dtd = std::unique_ptr<xmlDtd, decltype(&xmlFreeDtd)>;

Dtd shippedDtd() {
    const Parser parser(xmlNewParserCtxt(), xmlFreeParserCtxt);
    xmlParserInput* input = parser ? xmlNewInputFromMemory(nullptr, animalsDtd.data(),
                                                           animalsDtd.size(), XML_INPUT_BUF_STATIC)
                                   : nullptr;
    Dtd dtd(input ? xmlCtxtParseDtd(parser.get(), input, nullptr, nullptr) : nullptr, xmlFreeDtd);
    if (!dtd)
        throw std::bad_alloc();
    return dtd;
}

} // namespace

Document parseValidDocument(std::string_view text) {
    checkNodeCount(text);
    DomParser parser(handlers());
    xmlCtxtSetErrorHandler(parser.context(), noteError, parser.context());
    Document document = parser.read(text);
    const bool isValid =
        document && !parser.hasFailed() &&
        xmlCtxtValidateDtd(parser.context(), document.get(), shippedDtd().get()) == 1;
    parser.throwFailure(text);
    if (!isValid)
        throw FormatError(0, "the XML doesn't follow animals.dtd");
    return document;
}

bool isStandardElement(std::string_view name) {
    return !ruleFor(name).empty();
}

std::size_t lineOf(const xmlNode* element) {
    return reinterpret_cast<std::uintptr_t>(element->_private);
}

} // namespace twenty
