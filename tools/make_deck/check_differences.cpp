#include "checks.hpp"
#include "language/articles.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// In grades: a yes against a no, or two of either against a sometimes.
constexpr int leastDistance = 4;

// The questions that make sense of a thing, and to which it says sometimes or more. Any gap between
// two things needs one of these on one side, and they are few.
struct Cells {
    const OutlineItem* thing = nullptr;
    std::vector<TextId> telling = {};
};

Cells cellsOf(const OutlineItem& thing, const SourceQuestions& questions) {
    Cells cells{&thing};
    for (TextId question = 0; question < questions.size(); ++question)
        if (thing.grades[question] >= Grade::Sometimes &&
            thing.isIn(questions[question].profile.scope))
            cells.telling.push_back(question);
    return cells;
}

// How far `one` stands above `other`, counted no further than is needed.
int lead(const Cells& one, const Cells& other) {
    int distance = 0;
    for (const TextId question : one.telling) {
        const int gap = static_cast<int>(one.thing->grades[question]) -
                        static_cast<int>(other.thing->grades[question]);
        distance += gap > 1 ? gap : 0;
        if (distance >= leastDistance)
            break;
    }
    return distance;
}

bool areAlike(const Cells& one, const Cells& other) {
    const int ahead = lead(one, other);
    return ahead < leastDistance && ahead + lead(other, one) < leastDistance;
}

} // namespace

// "a pickup" and "the pickup" are one name, but "Turkey" is not "a turkey". A deck tells its things
// apart by more than case, though.
void checkNames(const std::vector<OutlineItem>& items, Faults& faults) {
    std::map<std::string, const OutlineItem*> ownerOfKey;
    const auto claim = [&](const OutlineItem& thing, const std::string& name) {
        const std::string_view bare = afterArticle(name);
        const char* const kind = bare[0] >= 'A' && bare[0] <= 'Z' ? "proper " : "common ";
        for (const std::string& key : {"whole " + matchKey(name), kind + matchKey(bare)})
            if (const auto* owner = ownerOfKey.emplace(key, &thing).first->second; owner != &thing)
                return faults.add(thing.line,
                                  "'" + name + "' is there already, at " + owner->line.where);
    };
    for (const OutlineItem& item : items) {
        if (item.isThing())
            claim(item, item.name);
        for (const std::string& name : item.profile.otherNames)
            claim(item, name);
    }
}

void checkDifferences(const std::vector<OutlineItem>& items, const SourceQuestions& questions,
                      Faults& faults) {
    std::vector<Cells> earlier;
    for (const OutlineItem& item : items) {
        if (!item.isThing())
            continue;
        Cells cells = cellsOf(item, questions);
        const auto twin = std::ranges::find_if(
            earlier, [&](const Cells& other) { return areAlike(cells, other); });
        if (twin != earlier.end())
            faults.add(item.line, "'" + item.name + "' is too like '" + twin->thing->name +
                                      "', at " + twin->thing->line.where);
        earlier.push_back(std::move(cells));
    }
}

} // namespace twenty
