#include <utility>

#include <libxml/valid.h>

#include "formats/preorder.hpp"
#include "formats/xml/document.hpp"
#include "formats/xml/xml.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// Each element has at most one attribute, and each text is one node.
const xmlChar* attributeOf(const xmlNode* element) {
    const xmlNode* value = element->properties->children;
    return value ? value->content : nullptr;
}

// An editor may have spread a text over several lines.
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

// A DTD can't rule out a branch that is named twice, which may make a cycle, or never.
const xmlNode* enterBranch(xmlDoc& document, const xmlNode* see) {
    const xmlAttr* id = xmlGetID(&document, attributeOf(see));
    xmlNode* branch = id ? id->parent : nullptr;
    if (!branch || std::exchange(branch->psvi, branch))
        throw FormatError(lineOf(see), "the branch " + excerpt(viewOf(attributeOf(see))) +
                                           (branch ? " is already in the tree" : " is missing") +
                                           "; each <see> needs a <branch> of its own");
    return branch->children;
}

void checkEveryBranchUsed(const xmlNode* top) {
    for (const xmlNode* branch = top->next; branch; branch = branch->next)
        if (!branch->psvi)
            throw FormatError(lineOf(branch), "nothing in the tree leads to the branch " +
                                                  excerpt(viewOf(attributeOf(branch))) +
                                                  "; name it in a <see>, or remove it");
}

} // namespace

Tree readXml(std::string_view text) {
    const Document document = parseValidDocument(text);
    const xmlNode* const top = xmlDocGetRootElement(document.get())->children;
    PreorderBuilder nodes(0);
    std::string texts;
    for (std::vector<const xmlNode*> waiting{top}; !waiting.empty();) {
        const xmlNode* element = waiting.back();
        waiting.pop_back();
        if (viewOf(element->name) == "see")
            element = enterBranch(*document, element);
        const bool isQuestion = viewOf(element->name) == "question";
        const std::size_t start = texts.size();
        if (isQuestion) {
            appendUnwrapped(texts, viewOf(attributeOf(element)));
            waiting.insert(waiting.end(), {element->last->children, element->children->children});
        } else if (element->children) {
            appendUnwrapped(texts, viewOf(element->children->content));
        }
        if (characterCount(std::string_view(texts).substr(start)) > maxLineCharacters)
            refuseLongLine(lineOf(element));
        nodes.add(isQuestion, start, texts.size() - start, lineOf(element));
    }
    checkEveryBranchUsed(top);
    return nodes.finish(std::move(texts));
}

} // namespace twenty
