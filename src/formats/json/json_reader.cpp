#include <algorithm>
#include <utility>

#include "formats/json/json.hpp"
#include "formats/nested/records.hpp"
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

// The array, alone or in a wrapper, that lists flat records. Those that ask are a tree's nodes.
std::optional<ItemId> listOfRecords(const Outline& outline) {
    for (ItemId list = 0; list < outline.size(); ++list) {
        if (outline[list].kind != ItemKind::Array)
            continue;
        std::size_t records = 0;
        for (ItemId id = 0; id < outline.size(); ++id) {
            const bool isRecord = outline[id].parent == list;
            const bool isFlat = isRecord ? outline[id].kind == ItemKind::Object
                                         : id <= list || outline[id].end == id + 1;
            if (!isFlat || endsWithQuestionMark(outline.text(id)))
                return std::nullopt;
            records += isRecord ? 1 : 0;
        }
        // Two beside a text may be a question's branches.
        const bool isAlone = list < 2 && outline[list].end == outline.size();
        return records >= (isAlone ? 2 : 3) ? std::optional(list) : std::nullopt;
    }
    return std::nullopt;
}

// The keys are the header. Blank lines keep each record on its own line, as far as they can.
std::string sheetOf(const Outline& outline, ItemId list) {
    std::vector<NameId> keys;
    std::vector<std::size_t> columns(outline.names().size(), SIZE_MAX);
    std::size_t records = 0;
    for (ItemId id = list + 1; id < outline[list].end; ++id)
        if (outline[id].parent == list) {
            ++records;
        } else if (columns[outline[id].name] == SIZE_MAX) {
            columns[outline[id].name] = keys.size();
            keys.push_back(outline[id].name);
        }
    table::checkSize(records, keys.size(), outline[list].line);
    std::string csv;
    for (const NameId key : keys)
        table::appendCell(csv += csv.empty() ? "" : "\t", outline.names()[key]);
    std::size_t line = 1;
    for (ItemId record = list + 1; record < outline[list].end; record = outline[record].end) {
        do
            csv += '\n';
        while (++line < outline[record].line);
        std::vector<std::string_view> cells(keys.size());
        for (ItemId id = record + 1; id < outline[record].end; ++id)
            cells[columns[outline[id].name]] = outline.text(id);
        for (std::size_t at = 0; at < cells.size(); ++at)
            table::appendCell(csv += at == 0 ? "" : "\t", cells[at]);
    }
    return csv;
}

std::string_view afterComments(std::string_view text) {
    for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*");) {
        const std::string_view close = text[1] == '/' ? "\n" : "*/";
        const std::size_t end = text.find(close, 2);
        text = end == std::string_view::npos ? "" : trimmed(text.substr(end + close.size()));
    }
    return text;
}

} // namespace

// True also of a file that is cut short after its first bracket, but not of a title like `[pets]`.
bool isJson(Source& file) {
    const std::string_view text = afterComments(file.text);
    if (!text.starts_with('{') && !text.starts_with('['))
        return false;
    const std::string_view inside = afterComments(text.substr(1));
    return inside.empty() || inside.find_first_of(text[0] == '{' ? "\"'}" : "\"'{[]") == 0;
}

Loaded readJson(Source& file) {
    const Outline outline = outlineOfJson(file.text);
    if (auto tree = standardTree(outline)) {
        file.unkept = hasComments(file.text, outline) ? "its comments" : "";
        return {Deck(file.infoFor(Format::Json), std::move(*tree)), Format::Json};
    }
    const auto list = listOfRecords(outline);
    if (!list)
        return readNestedTree(outline, file, Format::Json, "another program's JSON");
    const std::string text = sheetOf(outline, *list);
    Loaded loaded = table::deckOf(table::sheetWithHeader(text, '\t', file.options), file);
    loaded.layout = FileLayout::OtherTable;
    return loaded;
}

} // namespace twenty
