#include "formats/native/past_section.hpp"

#include <algorithm>
#include <limits>
#include <unordered_map>
#include <utility>

#include "formats/native/tally_kinds.hpp"

namespace twenty {
namespace {

// Whether each answer that the past taught still stands in the tree.
std::unordered_map<std::string_view, bool> standingAnswers(const Deck& deck) {
    std::unordered_map<std::string_view, bool> stands;
    for (const PastEdit& edit : deck.past().edits())
        for (const std::string& answer : edit.taught)
            stands[answer] = false;
    if (stands.empty())
        return stands;
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (deck.tree().isQuestion(id))
            return;
        if (const auto taught = stands.find(deck.tree().text(id)); taught != stands.end())
            taught->second = true;
    });
    return stands;
}

void writeTally(RecordWriter& out, const Facts& facts, const Tally& tally) {
    const auto thing = facts.things().find(tally.thing);
    if (!thing)
        return;
    std::string line = std::to_string(*thing) + ' ' + std::to_string(tally.plays);
    for (const auto& [text, votes] : tally.changes)
        if (const auto question = facts.questions().find(text))
            for (const std::int32_t number :
                 {static_cast<std::int32_t>(*question), votes.yes, votes.no})
                line.append(" ").append(std::to_string(number));
    out.field(keywordOf(tally.kind), line);
}

class EditReader {
public:
    EditReader(RecordReader& in, const Facts& facts, const Listed& listed)
        : in_(in), facts_(facts), listed_(listed) {}

    PastEdit read() {
        PastEdit edit{readId(in_, "edit")};
        while (in_.nextIsText('A'))
            edit.taught.push_back(in_.text('A'));
        while (const auto kind = kindOfNextTally(in_))
            edit.tallies.push_back(readTally(*kind));
        while (in_.nextIs("removed")) {
            std::string_view line = in_.field("removed");
            edit.removed.push_back(takeTrace(line));
        }
        while (in_.nextIs("reworded")) {
            std::string_view line = in_.field("reworded");
            edit.reworded.push_back({takeTrace(line), takeTrace(line)});
        }
        edit.merged = readMerged(in_);
        if (in_.version() < 3)
            for (Tally& tally : edit.tallies)
                tally.kind = kindOfOldTally(tally, !edit.reworded.empty());
        return edit;
    }

private:
    std::int32_t takeTrace(std::string_view& line) const {
        return in_.takeNumber(line, 0, std::numeric_limits<std::int32_t>::max());
    }

    Tally readTally(Tally::Kind kind) {
        std::string_view line = in_.field(keywordOf(kind));
        Tally tally{
            takeText(line, facts_.things(), listed_.things), in_.takeChange(line), {}, {}, kind};
        while (!line.empty())
            tally.changes.push_back({takeText(line, facts_.questions(), listed_.questions),
                                     {in_.takeChange(line), in_.takeChange(line)}});
        return tally;
    }

    // A few digits stand for a text of any length, so the file's own size doesn't bound these.
    const std::string& takeText(std::string_view& line, const TextTable& texts,
                                const std::vector<TextId>& ids) {
        const auto place = static_cast<std::size_t>(in_.takeNumber(line, 0, maxNodes));
        if (place >= ids.size())
            in_.refuse("listed things and questions only");
        bytes_ += Past::bytesOf(texts.text(ids[place]));
        if (bytes_ > maxFileBytes)
            in_.refuse("a shorter past");
        return texts.text(ids[place]);
    }

    RecordReader& in_;
    const Facts& facts_;
    const Listed& listed_;
    std::size_t bytes_ = 0;
};

} // namespace

void writePast(RecordWriter& out, const Deck& deck, const Facts& facts) {
    const auto stands = standingAnswers(deck);
    out.field("past", std::to_string(deck.past().forgotten()));
    for (const PastEdit& edit : deck.past().edits()) {
        out.field("edit", std::to_string(edit.id));
        for (const std::string& answer : edit.taught)
            if (stands.at(answer))
                out.text('A', answer);
        for (const Tally& tally : edit.tallies)
            writeTally(out, facts, tally);
        for (const std::int32_t trace : edit.removed)
            out.field("removed", std::to_string(trace));
        for (const auto& [from, to] : edit.reworded)
            out.field("reworded", std::to_string(from) + ' ' + std::to_string(to));
        writeMerged(out, edit.merged);
    }
}

std::uint64_t readId(RecordReader& in, std::string_view keyword) {
    const std::string_view digits = in.field(keyword);
    std::uint64_t id = 0;
    for (const char digit : digits)
        id = id * 10 + static_cast<std::uint64_t>(digit - '0');
    if (std::to_string(id) != digits)
        in.refuse("an id");
    return id;
}

void writeMerged(RecordWriter& out, const std::vector<std::uint64_t>& ids) {
    for (const std::uint64_t id : ids)
        out.field("merged", std::to_string(id));
}

std::vector<std::uint64_t> readMerged(RecordReader& in) {
    std::vector<std::uint64_t> ids;
    while (in.version() >= 2 && in.nextIs("merged"))
        ids.push_back(readId(in, "merged"));
    return ids;
}

Past readPast(RecordReader& in, const Facts& facts, const Listed& listed) {
    Past past(readId(in, "past"));
    for (EditReader reader(in, facts, listed); in.nextIs("edit");)
        past.append(reader.read());
    return past;
}

} // namespace twenty
