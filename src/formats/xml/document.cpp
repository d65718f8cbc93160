#include "formats/xml/document.hpp"

#include <cstdint>
#include <exception>
#include <new>
#include <string>

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/valid.h>

#include <animals_dtd.hpp>

#include "formats/foreign.hpp"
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

struct Parse {
    std::exception_ptr failure;
    std::size_t depth = 0;
};

xmlParserCtxt* parserOf(void* context) {
    return static_cast<xmlParserCtxt*>(context);
}

Parse& parseOf(void* context) {
    return *static_cast<Parse*>(parserOf(context)->_private);
}

std::size_t currentLine(void* context) {
    return static_cast<std::size_t>(xmlSAX2GetLineNumber(context));
}

// An exception must not unwind through the parser's C, so the first is kept for later.
template <class Check>
bool passes(void* context, Check check) noexcept {
    Parse& parse = parseOf(context);
    try {
        if (!parse.failure)
            check();
    } catch (...) {
        parse.failure = std::current_exception();
    }
    return !parse.failure;
}

template <class Check>
bool goesOn(void* context, Check check) noexcept {
    if (passes(context, check))
        return true;
    xmlStopParser(parserOf(context));
    return false;
}

[[noreturn]] void refuseContent(const xmlNode* element, std::size_t line) {
    const std::string_view name = viewOf(element->name);
    throw FormatError(line, "<" + std::string(name) + "> must hold " + std::string(ruleFor(name)) +
                                ", as animals.dtd says");
}

void checkElement(void* context, std::string_view name) {
    const bool isRoot = parseOf(context).depth == 0;
    if (isRoot ? name != "animals" : ruleFor(name).empty()) {
        const std::string tag = excerpt("<" + std::string(name) + ">");
        refuseForeign(isRoot ? "another program's XML, which starts with " + tag +
                                   " where ours has '<animals>'"
                             : "XML with an element " + tag + " that animals.dtd doesn't have",
                      currentLine(context));
    }
    if (++parseOf(context).depth > 250)
        throw FormatError(currentLine(context), "elements are nested more than 250 deep; move the "
                                                "deep part into a <branch>, named by a <see>");
}

void startElement(void* context, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri,
                  int namespaceCount, const xmlChar** namespaces, int attributeCount,
                  int defaultedCount, const xmlChar** attributes) {
    const auto check = [&] {
        checkElement(context, viewOf(name));
        if (attributeCount + namespaceCount > 8)
            throw FormatError(currentLine(context), "the element has attributes that "
                                                    "animals.dtd doesn't allow; remove them");
    };
    if (!goesOn(context, check))
        return;
    xmlSAX2StartElementNs(context, name, prefix, uri, namespaceCount, namespaces, attributeCount,
                          defaultedCount, attributes);
    // The parser's own line numbers stop at 65,535.
    if (xmlNode* element = parserOf(context)->node) // NOLINTNEXTLINE(performance-no-int-to-ptr)
        element->_private = reinterpret_cast<void*>(std::uintptr_t{currentLine(context)});
}

void endElement(void* context, const xmlChar* name, const xmlChar* prefix, const xmlChar* uri) {
    --parseOf(context).depth;
    xmlSAX2EndElementNs(context, name, prefix, uri);
}

// Indentation would otherwise take as much memory as the elements do.
void characters(void* context, const xmlChar* start, int length) {
    const xmlNode* element = parserOf(context)->node;
    const std::string_view text(reinterpret_cast<const char*>(start),
                                static_cast<std::size_t>(length));
    if (element && viewOf(element->name) == "animal")
        xmlSAX2Characters(context, start, length);
    else if (element && text.find_first_not_of(" \t\r\n") != std::string_view::npos)
        goesOn(context, [&] { refuseContent(element, lineOf(element)); });
}

void refuseDeclaration(void* context, const char* what) {
    goesOn(context, [&] {
        throw FormatError(currentLine(context),
                          std::string("the file declares ") + what +
                              ", which the game never opens or expands; write the text in place");
    });
}

void noteError(void* context, const xmlError* error) {
    // Outside the DTD that isn't loaded, an unknown entity is only a warning: its text is lost.
    if (error->level == XML_ERR_WARNING && error->code != XML_WAR_UNDECLARED_ENTITY)
        return;
    passes(context, [&] {
        if (error->code == XML_ERR_NO_MEMORY)
            throw std::bad_alloc();
        const std::string message =
            typedLine(std::string_view(error->message ? error->message : "").substr(0, 200));
        if (error->domain != XML_FROM_VALID) {
            const bool atEnd = parserOf(context)->input && *parserOf(context)->input->cur == 0;
            throw FormatError(static_cast<std::size_t>(error->line),
                              "the XML is not well formed (" + message + "); " +
                                  (atEnd ? "the file may be cut short" : "mend it in an editor"));
        }
        const auto* node = static_cast<const xmlNode*>(error->node);
        if (node && node->type == XML_ATTRIBUTE_NODE)
            node = node->parent;
        const bool isElement = node && node->type == XML_ELEMENT_NODE;
        if (isElement && error->code == XML_DTD_CONTENT_MODEL)
            refuseContent(node, lineOf(node));
        throw FormatError(isElement ? lineOf(node) : static_cast<std::size_t>(error->line),
                          "the XML doesn't follow animals.dtd (" + message + ")");
    });
}

// With no handler for them, the file's own DTD, comments and instructions never reach the DOM.
xmlSAXHandler handlers() {
    xmlSAXHandler sax{};
    sax.initialized = XML_SAX2_MAGIC;
    sax.startDocument = xmlSAX2StartDocument;
    sax.endDocument = xmlSAX2EndDocument;
    sax.startElementNs = startElement;
    sax.endElementNs = endElement;
    sax.characters = sax.ignorableWhitespace = sax.cdataBlock = characters;
    sax.entityDecl = [](void* context, const xmlChar*, int, const xmlChar*, const xmlChar*,
                        xmlChar*) { refuseDeclaration(context, "an entity"); };
    sax.attributeDecl = [](void* context, const xmlChar*, const xmlChar*, int, int,
                           const xmlChar* defaultValue, xmlEnumeration* choices) {
        xmlFreeEnumeration(choices);
        if (defaultValue)
            refuseDeclaration(context, "a default value");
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

// A tag that is cut in two makes all sorts of errors, and they have one cause.
[[noreturn]] void refuse(const std::exception_ptr& failure, std::string_view text) {
    try {
        std::rethrow_exception(failure);
    } catch (const FormatError& error) {
        const std::size_t last = text.find_last_of("<>");
        if (last == std::string_view::npos || text[last] == '>' ||
            error.line() < lineAt(text, last))
            throw;
        throw FormatError(error.line(),
                          "the XML stops in the middle of a tag; the file may be cut short");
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
    const xmlSAXHandler sax = handlers();
    const Parser parser(xmlNewSAXParserCtxt(&sax, nullptr), xmlFreeParserCtxt);
    if (!parser)
        throw std::bad_alloc();
    Parse parse;
    parser->_private = &parse;
    xmlCtxtSetErrorHandler(parser.get(), noteError, parser.get());

    // A declaration must come first of all, but blank lines above it do no harm.
    std::string moved;
    if (const std::size_t start = text.find_first_not_of(" \t\n");
        start != 0 && start != text.npos && text.substr(start).starts_with("<?xml ")) {
        moved.append("<?xml").append(text.substr(0, start)).append(text.substr(start + 5));
        text = moved;
    }
    // The text is UTF-8 by now, whatever its declaration says.
    constexpr int options =
        XML_PARSE_NONET | XML_PARSE_NO_XXE | XML_PARSE_IGNORE_ENC | XML_PARSE_COMPACT;
    Document document(xmlCtxtReadMemory(parser.get(), text.data(), static_cast<int>(text.size()),
                                        nullptr, nullptr, options),
                      xmlFreeDoc);
    const bool isValid = document && !parse.failure &&
                         xmlCtxtValidateDtd(parser.get(), document.get(), shippedDtd().get()) == 1;
    if (parse.failure)
        refuse(parse.failure, text);
    if (!isValid)
        throw FormatError(0, "the XML doesn't follow animals.dtd");
    return document;
}

std::size_t lineOf(const xmlNode* element) {
    return reinterpret_cast<std::uintptr_t>(element->_private);
}

} // namespace twenty
