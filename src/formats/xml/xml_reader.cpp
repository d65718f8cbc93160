#include <unordered_map>
#include <utility>

#include "formats/preorder.hpp"
#include "formats/xml/document.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// Each element has at most one attribute, and each text is one node.
std::string_view attributeOf(const xmlNode* element) {
    const xmlNode* value = element->properties->children;
    return value ? viewOf(value->content) : "";
}

// A DTD can't rule out a branch that is named twice, which may make a cycle, or never.
class UnusedBranches {
public:
    explicit UnusedBranches(const xmlNode* first) : first_(first) {
        for (const xmlNode* branch = first; branch; branch = branch->next)
            byId_.emplace(attributeOf(branch), branch);
    }

    const xmlNode* take(const xmlNode* see) {
        const auto entry = byId_.extract(attributeOf(see));
        if (!entry)
            throw FormatError(lineOf(see), "the branch " + excerpt(attributeOf(see)) +
                                               " is already in the tree; each <see> needs a "
                                               "<branch> of its own");
        return entry.mapped();
    }

    void checkNoneLeft() const {
        for (const xmlNode* branch = first_; branch; branch = branch->next)
            if (byId_.contains(attributeOf(branch)))
                throw FormatError(lineOf(branch), "nothing in the tree leads to the branch " +
                                                      excerpt(attributeOf(branch)) +
                                                      "; name it in a <see>, or remove it");
    }

private:
    const xmlNode* first_;
    std::unordered_map<std::string_view, const xmlNode*> byId_;
};

} // namespace

Tree readValidXml(std::string_view text) {
    const Document document = parseValidDocument(text);
    const xmlNode* const top = xmlDocGetRootElement(document.get())->children;
    UnusedBranches branches(top->next);
    PreorderBuilder nodes(0);
    std::string texts;
    for (std::vector<const xmlNode*> waiting{top}; !waiting.empty();) {
        const xmlNode* element = waiting.back();
        waiting.pop_back();
        if (viewOf(element->name) == "see")
            element = branches.take(element)->children;
        const bool isQuestion = viewOf(element->name) == "question";
        const std::size_t start = texts.size();
        if (isQuestion) {
            appendUnwrapped(texts, attributeOf(element));
            waiting.insert(waiting.end(), {element->last->children, element->children->children});
        } else if (element->children) {
            appendUnwrapped(texts, viewOf(element->children->content));
        }
        if (characterCount(std::string_view(texts).substr(start)) > maxLineCharacters)
            refuseLongLine(lineOf(element));
        nodes.add(isQuestion, start, texts.size() - start, lineOf(element));
    }
    branches.checkNoneLeft();
    return nodes.finish(std::move(texts));
}

} // namespace twenty
