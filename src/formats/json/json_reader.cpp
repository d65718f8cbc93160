#include <algorithm>
#include <utility>

#include "formats/foreign.hpp"
#include "formats/json/json.hpp"
#include "formats/nested/nested_tree.hpp"
#include "formats/preorder.hpp"

namespace twenty {
namespace {

// Nothing unless the members are those that `writeJson` writes, in its order. Only then are the
// texts kept exactly, even blank ones.
std::optional<Tree> standardTree(const Outline& outline) {
    PreorderBuilder nodes(0);
    std::string texts;
    // Each node is an object and the string that opens it.
    for (ItemId id = 0; id < outline.size(); id += 2) {
        const ItemId text = id + 1;
        if (outline[id].kind != ItemKind::Object || outline[id].end == text ||
            outline[text].kind != ItemKind::String)
            return std::nullopt;
        const bool isQuestion = outline[id].end > id + 2;
        if (outline.name(text) != (isQuestion ? "question" : "answer"))
            return std::nullopt;
        if (isQuestion) {
            const ItemId no = outline[id + 2].end;
            if (no == outline[id].end || outline[no].end != outline[id].end ||
                outline.name(id + 2) != "yes" || outline.name(no) != "no")
                return std::nullopt;
        }
        if (characterCount(outline.text(text)) > maxLineCharacters)
            refuseLongLine(outline[text].line);
        nodes.add(isQuestion, texts.size(), outline.text(text).size(), outline[id].line);
        texts += outline.text(text);
    }
    return nodes.finish(std::move(texts));
}

// The parser tells of none, but any slash that is in no string belongs to one.
bool hasComments(std::string_view text, const Outline& outline) {
    auto slashes = std::ranges::count(text, '/');
    for (ItemId id = 0; slashes > 0 && id < outline.size(); ++id)
        slashes -= std::ranges::count(outline.text(id), '/');
    return slashes > 0;
}

} // namespace

FoundTree readJson(std::string_view text) {
    const Outline outline = outlineOfJson(text);
    if (auto tree = standardTree(outline))
        return {.tree = std::move(*tree), .hasComments = hasComments(text, outline)};
    if (auto found = findNestedTree(outline, FileLayout::OtherJson))
        return std::move(*found);
    refuseTreeless("another program's JSON", outline[0].line);
}

} // namespace twenty
