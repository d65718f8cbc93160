#include "formats/nested/records.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

[[noreturn]] void refuseQuestion(const Outline& outline, ItemId text, std::string_view fault) {
    throw FormatError(outline[text].line, "the question " + excerpt(fieldText(outline, text)) +
                                              " has " + std::string(fault) + "; it needs two");
}

void checkFork(const Outline& outline, const NodeRecord& record, ItemId text) {
    if (record.first == noNode)
        refuseQuestion(outline, text, "only one branch");
    if (record.fork.extra != noItem && record.fork.extra != text)
        refuseQuestion(outline, text, "more than two branches");
}

// Whether `field` is the text of some node other than `record`, whose own is `text`.
bool isAnotherNode(const Outline& outline, const NodeRecord& record, ItemId field, ItemId text,
                   NameId questionName) {
    const std::string_view other = fieldText(outline, field);
    const bool thingAsks = !record.isQuestion() && endsWithQuestionMark(outline.text(text));
    const bool isTwin = outline[field].name == outline[text].name &&
                        (outline[field].parent != outline[text].parent || thingAsks);
    if (endsWithQuestionMark(other) && !isWordedAsGuess(other))
        return isTwin || outline[field].name == questionName || outline[field].textLength == 0;
    if (!isTwin || !isWording(other))
        return false;
    // Around the root, an element of another kind may hold the file's title.
    const auto kindOf = [&](ItemId id) {
        return id == 0 ? noItem : outline[outline[id].parent].name;
    };
    return record.top != 0 || kindOf(field) == kindOf(text);
}

// A question with one branch looks like a wrapper, and its text falls to the record inside it.
void checkNoneSwallowed(const Outline& outline, const NodeRecord& record, ItemId text,
                        NameId questionName) {
    for (const ItemId field : fieldsOf(record, outline)) {
        if (field == text || !isAnotherNode(outline, record, field, text, questionName))
            continue;
        const bool textComesFirst = text < field && endsWithQuestionMark(fieldText(outline, text));
        refuseQuestion(outline, textComesFirst ? text : field, "only one branch");
    }
}

// In a flat list of three records, the ids in the question's branches would pass for things.
void checkNotIds(const Outline& outline, const std::vector<ItemId>& textFields) {
    std::size_t named = 0;
    for (const ItemId thing : {textFields[1], textFields[2]})
        for (ItemId id = 0; id < outline.size(); ++id)
            if (id != textFields[1] && id != textFields[2] &&
                outline[id].parent != outline[thing].parent &&
                (outline.text(id) == outline.text(thing) ||
                 outline.name(id) == outline.text(thing))) {
                ++named;
                break;
            }
    if (named == 2)
        throw FormatError(outline[textFields[1]].line,
                          "the branches seem to name other records by id, which can't be read; "
                          "each must lie inside its question");
}

// Where things have a field of their own, one with the questions' field is a question.
std::vector<Warning> checkThingsDontAsk(const Outline& outline,
                                        const std::vector<NodeRecord>& records,
                                        const std::vector<ItemId>& textFields) {
    const NameId questionName = outline[textFields[0]].name;
    ItemId asking = noItem;
    bool thingsShareField = false;
    bool thingsHaveOwnField = false;
    for (std::size_t id = 0; id < records.size(); ++id) {
        if (records[id].isQuestion())
            continue;
        const ItemId field = textFields[id];
        if (outline[field].name != questionName)
            thingsHaveOwnField = true;
        else if (!endsWithQuestionMark(outline.text(field)))
            thingsShareField = true;
        else if (asking == noItem)
            asking = field;
    }
    if (asking != noItem && thingsHaveOwnField)
        refuseQuestion(outline, asking, "no branches");
    if (asking == noItem || !thingsShareField)
        return {};
    return {{outline[asking].line,
             excerpt(outline.text(asking)) + " has no branches, so it was taken for a thing"}};
}

} // namespace

std::vector<Warning> checkRecords(const Outline& outline, const std::vector<NodeRecord>& records,
                                  const std::vector<ItemId>& textFields) {
    if (records.size() == 3 && textFields[1] != noItem && textFields[2] != noItem)
        checkNotIds(outline, textFields);
    for (std::size_t id = 0; id < records.size(); ++id) {
        const NodeRecord& record = records[id];
        const ItemId text = textFields[id];
        if (text == noItem)
            throw FormatError(outline[record.isQuestion() ? record.holder : record.top].line,
                              record.isQuestion() ? "these two branches have no question; add it"
                                                  : "this branch names no thing; add one");
        if (record.isQuestion())
            checkFork(outline, record, text);
        checkNoneSwallowed(outline, record, text, outline[textFields[0]].name);
        if (characterCount(fieldText(outline, text)) > maxLineCharacters)
            refuseLongLine(outline[text].line);
    }
    return checkThingsDontAsk(outline, records, textFields);
}

} // namespace twenty
