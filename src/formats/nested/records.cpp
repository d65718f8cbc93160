#include "formats/nested/records.hpp"

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// The next item that is `record`'s own, from `id` on.
ItemId ownFrom(ItemId id, const NodeRecord& record, const Outline& outline) {
    while (id == record.fork.first || id == record.fork.second)
        id = outline[id].end;
    return id;
}

bool isNameQuestion(const Outline& outline, ItemId id) {
    return outline[id].textLength == 0 && endsWithQuestionMark(outline.name(id));
}

} // namespace

std::vector<NodeRecord> recordsOf(const Outline& outline, const Forks& forks) {
    std::vector<NodeRecord> records(1);
    for (std::size_t done = 0; done < records.size(); ++done) {
        NodeRecord record = records[done];
        for (ItemId id = record.top; id < outline[record.top].end;
             id = ownFrom(id + 1, record, outline)) {
            if (!forks.at[id].exists())
                continue;
            // A third branch is refused later, with its question.
            if (record.fork.extra != noItem && id >= record.fork.extra)
                break;
            if (record.isQuestion())
                throw FormatError(outline[id].line,
                                  "a second tree starts here, beside the one on line " +
                                      std::to_string(outline[record.holder].line) +
                                      "; each question must lie inside a branch of another, since "
                                      "records that name each other by id can't be read");
            record.holder = id;
            record.fork = forks.at[id];
        }
        if (record.fork.first != noItem && record.fork.second != noItem) {
            if (records.size() + 2 > maxNodes)
                refuseManyNodes(outline[record.fork.second].line);
            record.first = static_cast<NodeId>(records.size());
            records.push_back({record.fork.first});
            records.push_back({record.fork.second});
        }
        records[done] = record;
    }
    return records;
}

std::vector<ItemId> fieldsOf(const NodeRecord& record, const Outline& outline) {
    std::vector<ItemId> fields;
    for (ItemId id = record.top; id < outline[record.top].end;
         id = ownFrom(id + 1, record, outline))
        if (!fieldText(outline, id).empty())
            fields.push_back(id);
    return fields;
}

std::string_view fieldText(const Outline& outline, ItemId field) {
    return trimmed(isNameQuestion(outline, field) ? outline.name(field) : outline.text(field));
}

} // namespace twenty
