// Parses XML into a DOM with libxml2, and validates it against the shipped DTD.
#pragma once

#include "formats/readers.hpp"
#include "formats/xml/parser.hpp"

namespace twenty {

/// A valid document with no comments, and no text outside <animal>. Needs decoded text. Throws
/// FormatError.
Document parseValidDocument(std::string_view text);

/// The line of an element of such a document.
std::size_t lineOf(const xmlNode* element);

/// Whether animals.dtd has an element of this name.
bool isStandardElement(std::string_view name);

/// Each opens nothing, expands no entity but XML's own, and throws FormatError. The first
/// validates against the DTD, and the second goes by shape.
Tree readValidXml(std::string_view text);
Loaded readOtherXml(Source& file);

} // namespace twenty
