// Parses XML into a DOM with libxml2, and validates it against the shipped DTD.
#pragma once

#include <memory>
#include <string_view>

#include <libxml/tree.h>

namespace twenty {

using Document = std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)>;

/// A valid document with no comments, and no text outside <animal>. Needs decoded text. Throws
/// FormatError.
Document parseValidDocument(std::string_view text);

/// The line of an element of such a document.
std::size_t lineOf(const xmlNode* element);

inline std::string_view viewOf(const xmlChar* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

} // namespace twenty
