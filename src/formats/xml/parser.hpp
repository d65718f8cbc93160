// Runs libxml2 so that it opens nothing and expands no entity, and turns its errors into ours.
#pragma once

#include <exception>
#include <memory>
#include <string_view>

#include <libxml/parser.h>

namespace twenty {

using Document = std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>;

/// The text is UTF-8 by the time it is parsed, whatever its declaration says.
inline constexpr int xmlOptions =
    XML_PARSE_NONET | XML_PARSE_NO_XXE | XML_PARSE_IGNORE_ENC | XML_PARSE_COMPACT;

/// One parse. A reader derives from it to keep its own state, which its handlers get by `of`.
class XmlParser {
public:
    /// Adds to `handlers` the refusal of entities. Throws std::bad_alloc.
    explicit XmlParser(xmlSAXHandler handlers);
    XmlParser(const XmlParser&) = delete;
    XmlParser& operator=(const XmlParser&) = delete;

    /// The parser whose handler was given `context`.
    template <class Reader = XmlParser>
    static Reader& of(void* context) {
        return static_cast<Reader&>(
            *static_cast<XmlParser*>(static_cast<xmlParserCtxt*>(context)->_private));
    }

    /// Parses decoded text. The document is null unless the handlers build one.
    Document read(std::string_view text);

    /// Throws the first failure, if there was one. Needs the text that was read.
    void throwFailure(std::string_view text) const;
    bool hasFailed() const { return failure_ != nullptr; }

    xmlParserCtxt* context() const { return context_.get(); }
    std::size_t line() const;

    /// Runs `step` unless there has been a failure, and says whether there is still none. What it
    /// throws is kept for later, since an exception must not unwind through the parser's C.
    template <class Step>
    bool passes(Step step) noexcept {
        try {
            if (!failure_)
                step();
        } catch (...) {
            failure_ = std::current_exception();
        }
        return !failure_;
    }

    /// The same, and stops the parse on a failure.
    template <class Step>
    bool goesOn(Step step) noexcept {
        if (passes(step))
            return true;
        xmlStopParser(context());
        return false;
    }

    /// Stops the parse, because the file declares `what`, such as "an entity".
    void refuseDeclaration(const char* what) noexcept;

    /// Takes one of libxml2's errors for text that is not well formed.
    void noteError(const xmlError& error) noexcept;

private:
    std::unique_ptr<xmlParserCtxt, decltype(&xmlFreeParserCtxt)> context_;
    std::exception_ptr failure_;
};

/// libxml2's words for `error`, fit for a message.
std::string messageOf(const xmlError& error);

inline std::string_view viewOf(const xmlChar* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

inline std::string_view viewOf(const xmlChar* start, std::ptrdiff_t length) {
    return {reinterpret_cast<const char*>(start), static_cast<std::size_t>(length)};
}

} // namespace twenty
