#include "formats/xml/parser.hpp"

#include <new>
#include <string>

#include <libxml/SAX2.h>

#include "formats/text/lines.hpp"

namespace twenty {

XmlParser::XmlParser(xmlSAXHandler handlers) : context_(nullptr, xmlFreeParserCtxt) {
    handlers.initialized = XML_SAX2_MAGIC;
    handlers.entityDecl = [](void* context, const xmlChar*, int, const xmlChar*, const xmlChar*,
                             xmlChar*) { of(context).refuseDeclaration("an entity"); };
    context_.reset(xmlNewSAXParserCtxt(&handlers, nullptr));
    if (!context_)
        throw std::bad_alloc();
    context_->_private = this;
    const auto onError = [](void* context, const xmlError* error) {
        of(context).noteError(*error);
    };
    xmlCtxtSetErrorHandler(context(), onError, context());
}

Document XmlParser::read(std::string_view text) {
    // A declaration must come first of all, but blank lines above it do no harm.
    std::string moved;
    if (const std::size_t start = text.find_first_not_of(" \t\n");
        start != 0 && start != text.npos && text.substr(start).starts_with("<?xml ")) {
        moved.append("<?xml").append(text.substr(0, start)).append(text.substr(start + 5));
        text = moved;
    }
    return {xmlCtxtReadMemory(context(), text.data(), static_cast<int>(text.size()), nullptr,
                              nullptr, xmlOptions),
            xmlFreeDoc};
}

void XmlParser::throwFailure(std::string_view text) const {
    if (!failure_)
        return;
    try {
        std::rethrow_exception(failure_);
    } catch (const FormatError& error) {
        // A tag that is cut in two makes all sorts of errors, and they have one cause.
        const std::size_t last = text.find_last_of("<>");
        if (last == std::string_view::npos || text[last] == '>' ||
            error.line() < lineAt(text, last))
            throw;
        throw FormatError(error.line(),
                          "the XML stops in the middle of a tag; the file may be cut short");
    }
}

std::size_t XmlParser::line() const {
    return static_cast<std::size_t>(xmlSAX2GetLineNumber(context()));
}

void XmlParser::refuseDeclaration(const char* what) noexcept {
    goesOn([&] {
        throw FormatError(line(),
                          std::string("the file declares ") + what +
                              ", which the game never opens or expands; write the text in place");
    });
}

void XmlParser::noteError(const xmlError& error) noexcept {
    // Outside the DTD that isn't loaded, an unknown entity is only a warning: its text is lost.
    if (error.level == XML_ERR_WARNING && error.code != XML_WAR_UNDECLARED_ENTITY)
        return;
    // The parser forgives a sloppy namespace, and nothing here heeds one.
    if (error.domain == XML_FROM_NAMESPACE)
        return;
    passes([&] {
        if (error.code == XML_ERR_NO_MEMORY)
            throw std::bad_alloc();
        const bool atEnd = context_->input && *context_->input->cur == 0;
        throw FormatError(static_cast<std::size_t>(error.line),
                          "the XML is not well formed (" + messageOf(error) + "); " +
                              (atEnd ? "the file may be cut short" : "mend it in an editor"));
    });
}

std::string messageOf(const xmlError& error) {
    return typedLine(std::string_view(error.message ? error.message : "").substr(0, 200));
}

} // namespace twenty
