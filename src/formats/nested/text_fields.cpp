#include <algorithm>

#include "formats/nested/records.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// As `n12`, `2024-05-01T10:00` or `owl.png` do.
bool looksLikeCode(std::string_view text) {
    const std::size_t mark = text.find_first_of("0123456789_/@.");
    return mark != std::string_view::npos && text.find(' ') == std::string_view::npos;
}

// How much `text` looks like a question or the name of a thing, from 0 to 10.
int likeness(std::string_view text, ItemKind kind, bool isQuestion) {
    const bool asks = endsWithQuestionMark(text);
    if (kind == ItemKind::Literal || (!asks && (!isWording(text) || looksLikeCode(text))))
        return 0;
    const auto spaces = std::ranges::count(text, ' ');
    if (isQuestion)
        return asks ? 10 : spaces > 1 ? 5 : 3;
    if (asks || spaces > 4 || text.ends_with('.'))
        return 2;
    const std::string start = lowerAscii(text.substr(0, 3));
    return (start.starts_with("a ") || start == "an " ? 7 : 5) +
           (kind == ItemKind::Attribute ? 0 : 1);
}

// What the fields of one name hold, among the questions or among the things.
struct Tally {
    std::size_t count = 0;
    std::size_t likeness = 0;
    std::size_t changes = 0; // How often the text differs from the one before.
    std::string_view last;
    double score = 0;
    bool wins = false;
    bool loses = false;
};

class Chooser {
public:
    Chooser(const Outline& outline, const std::vector<NodeRecord>& records)
        : outline_(outline), records_(records), chosen_(records.size(), noItem) {}

    std::vector<ItemId> choose() {
        const std::vector<Tally> ofQuestions = chooseAmong(true, {});
        chooseAmong(false, ofQuestions);
        return std::move(chosen_);
    }

private:
    // A branch's own text counts as one field under any name, and so do questions that are names.
    std::size_t keyOf(ItemId field, const NodeRecord& record) const {
        const bool isOwn = field == record.top || outline_[field].textLength == 0;
        return isOwn ? outline_.names().size() : outline_[field].name;
    }

    std::vector<Tally> tally(bool isQuestion, const std::vector<Tally>& ofQuestions) const {
        std::vector<Tally> tallies(outline_.names().size() + 1);
        double total = 0;
        for (const NodeRecord& record : records_) {
            if (record.isQuestion() != isQuestion)
                continue;
            ++total;
            for (const ItemId field : fieldsOf(record, outline_)) {
                Tally& entry = tallies[keyOf(field, record)];
                const std::string_view text = fieldText(outline_, field);
                entry.changes += entry.count++ > 0 && text != entry.last ? 1 : 0;
                entry.likeness +=
                    static_cast<std::size_t>(likeness(text, outline_[field].kind, isQuestion));
                entry.last = text;
            }
        }
        for (std::size_t key = 0; key < tallies.size(); ++key) {
            Tally& entry = tallies[key];
            // Things that are numbers lie in the questions' own field, if each has that.
            if (!isQuestion && ofQuestions[key].wins && entry.count >= total)
                entry.likeness = std::max(entry.likeness, 2 * entry.count);
            // A field that never changes gives a type, and one that questions pass over is no name.
            const double variety = entry.count > 1 ? 1.0 * entry.changes / (entry.count - 1) : 0.5;
            entry.score = entry.likeness / std::max<double>(total, entry.count) * (0.3 + variety);
            if (!isQuestion && ofQuestions[key].wins)
                entry.score *= 1.5;
            else if (!isQuestion && ofQuestions[key].likeness * 2 > records_.size())
                entry.score *= 0.5;
        }
        return tallies;
    }

    // Of two fields with one name, the root's may be the file's title.
    double scoreOf(ItemId field, const NodeRecord& record,
                   const std::vector<Tally>& tallies) const {
        const double score = tallies[keyOf(field, record)].score;
        if (!record.isQuestion())
            return score;
        return score + (endsWithQuestionMark(fieldText(outline_, field)) ? 3 : 0) +
               (outline_.holds(record.holder, field) ? 0.01 : 0);
    }

    std::vector<Tally> chooseAmong(bool isQuestion, const std::vector<Tally>& ofQuestions) {
        std::vector<Tally> tallies = tally(isQuestion, ofQuestions);
        for (std::size_t id = 0; id < records_.size(); ++id) {
            const NodeRecord& record = records_[id];
            if (record.isQuestion() != isQuestion)
                continue;
            const std::vector<ItemId> fields = fieldsOf(record, outline_);
            ItemId& best = chosen_[id];
            for (const ItemId field : fields)
                if (best == noItem ||
                    scoreOf(field, record, tallies) > scoreOf(best, record, tallies))
                    best = field;
            for (const ItemId field : fields) {
                Tally& entry = tallies[keyOf(field, record)];
                (keyOf(field, record) == keyOf(best, record) ? entry.wins : entry.loses) = true;
            }
        }
        // The root is spared, since it holds the fields of the whole file too.
        for (std::size_t id = 1; id < records_.size(); ++id)
            if (records_[id].isQuestion() == isQuestion && chosen_[id] != noItem &&
                tallies[keyOf(chosen_[id], records_[id])].loses &&
                !endsWithQuestionMark(fieldText(outline_, chosen_[id])))
                chosen_[id] = noItem;
        return tallies;
    }

    const Outline& outline_;
    const std::vector<NodeRecord>& records_;
    std::vector<ItemId> chosen_;
};

} // namespace

std::vector<ItemId> chooseTextFields(const Outline& outline,
                                     const std::vector<NodeRecord>& records) {
    return Chooser(outline, records).choose();
}

} // namespace twenty
