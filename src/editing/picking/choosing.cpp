#include "editing/picking/choosing.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "knowledge/grade.hpp"
#include "knowledge/health.hpp"
#include "knowledge/naming.hpp"
#include "knowledge/splitting.hpp"

namespace twenty {
namespace {

// Handicaps, so that a question of a good rank beats one that would halve the things more evenly.
constexpr int perRank = 20;
constexpr int unranked = 75;
constexpr int perDistrust = 12;
constexpr int disputed = 45; // For a trust of under 3.
constexpr int forEachOddThing = 60;

// How many questions more than the least a game may take on average, for the sake of good ones.
constexpr double spareDepth = 0.75;

// Each question costs a link some 30 characters.
constexpr std::size_t questionsWanted = 24;
constexpr std::size_t leastSpares = 4;
constexpr std::size_t thingsForEachSpare = 8;

// Things are compared with so many that follow them in the tree.
constexpr std::size_t neighbours = 4;
constexpr std::size_t mostMarks = 3;

Split splitAnyhow(Facts& facts, std::span<TextId> things, std::span<const TextId> asked) {
    if (const std::optional<Split> split = splitByDegree(facts, things, asked))
        return *split;
    const std::size_t count = std::min(things.size() / 2, mostThingsNamed);
    std::vector<std::string_view> names;
    for (const TextId thing : things.first(count))
        names.emplace_back(facts.things().text(thing));
    return {facts.addQuestion(questionNaming(names)), count};
}

// For each question, the firm answer of each thing.
using Columns = std::vector<std::vector<std::optional<bool>>>;

// How often each thing has been told from its neighbours.
class Partings {
public:
    explicit Partings(std::size_t things) : counts_(things * neighbours) {}

    double gainFrom(const Columns::value_type& column) const {
        double gain = 0;
        forEachParted(column, [&](std::size_t pair) { gain += 1 / (counts_[pair] + 1.0); });
        return gain;
    }

    void add(const Columns::value_type& column) {
        forEachParted(column, [&](std::size_t pair) { ++counts_[pair]; });
    }

private:
    template <class Use>
    static void forEachParted(const Columns::value_type& column, Use use) {
        for (std::size_t one = 0; one < column.size(); ++one)
            for (std::size_t gap = 1; gap <= neighbours && one + gap < column.size(); ++gap)
                if (column[one] && column[one + gap] && column[one] != column[one + gap])
                    use(one * neighbours + gap - 1);
    }

    std::vector<int> counts_;
};

} // namespace

std::optional<bool> firmAnswer(Votes votes) {
    return gradeOf(votes) == Grade::Sometimes ? std::nullopt : leanOf(votes);
}

QuestionChooser::QuestionChooser(const Stock& stock, const SortingRanks& ranks,
                                 std::vector<TextId> things)
    : stock_(stock), things_(std::move(things)),
      handicaps_(stock.questions().size(), unranked + 2 * perDistrust) {
    for (TextId question = 0; question < stock.facts().questions().size(); ++question)
        if (const int trust = stock.facts().trust(question); trust > 0)
            handicaps_[question] =
                unranked + perDistrust * (topOfScale - trust) + (trust < 3 ? disputed : 0);
    int handicap = 0;
    for (const SortingRank& rank : ranks) {
        const auto isAmong = [&](TextId thing) { return stock.isIn(rank.among, thing); };
        if (2 * std::ranges::count_if(things_, isAmong) <= std::ssize(things_))
            continue;
        for (const std::string& text : rank.questions)
            if (const auto question = stock.questions().find(text))
                handicaps_[*question] = std::min(handicaps_[*question], handicap);
        handicap += perRank;
    }
}

// Good questions often part one thing from the rest, so their claim is eased until the tree is low.
Tree QuestionChooser::tree() const {
    const double lowEnough = std::log2(static_cast<double>(things_.size())) + spareDepth;
    std::optional<std::pair<double, Tree>> lowest;
    for (const double weight : {1.0, 0.7, 0.45, 0.25, 0.1}) {
        Tree grown = treeWith(weight);
        const double depth = measureDepths(Deck({}, grown)).mean;
        if (!lowest || depth < lowest->first)
            lowest = {depth, std::move(grown)};
        if (depth <= lowEnough)
            break;
    }
    return lowest.value().second;
}

Tree QuestionChooser::treeWith(double weightOfHandicaps) const {
    const Facts& source = stock_.facts();
    Facts facts;
    for (TextId question = 0; question < handicaps_.size(); ++question)
        facts.addQuestion(stock_.questions().text(question));
    Knowledge knowledge;
    for (const TextId thing : things_) {
        const std::string& name = stock_.things().text(thing);
        const std::optional<TextId> graded = source.things().find(name);
        const std::vector<Votes> answers = stock_.answersOf(thing);
        const TextId id = facts.addThing(name);
        std::vector<Known>& known = knowledge.emplace_back();
        for (TextId question = 0; question < answers.size(); ++question) {
            const Votes votes = answers[question];
            facts.addVotes(id, question, votes);
            // A key must not file a thing under an answer that is only sometimes true.
            const std::optional<bool> answer = firmAnswer(votes);
            if (!answer)
                continue;
            const bool isOdd = std::min(votes.yes, votes.no) > 0 ||
                               (graded && question < source.questions().size() &&
                                !source.makesSense(*graded, question));
            const int doubt = handicaps_[question] + (isOdd ? forEachOddThing : 0);
            known.push_back(
                {question, *answer, static_cast<std::uint8_t>(doubt * weightOfHandicaps)});
        }
    }
    return growTree(facts, knowledge,
                    [&](auto group, auto asked) { return splitAnyhow(facts, group, asked); });
}

std::vector<TextId> QuestionChooser::beyond(const Tree& tree) const {
    Columns columns(handicaps_.size());
    std::vector<bool> isTaken(columns.size());
    forEachNode(tree, [&](NodeId id, const Path&) {
        if (tree.isQuestion(id)) {
            if (const auto question = stock_.questions().find(tree.text(id)))
                isTaken[*question] = true;
        } else if (const auto thing = stock_.things().find(tree.text(id))) {
            const std::vector<Votes> answers = stock_.answersOf(*thing);
            for (std::size_t question = 0; question < answers.size(); ++question)
                columns[question].push_back(firmAnswer(answers[question]));
        }
    });
    const std::size_t things = columns.empty() ? 0 : columns[0].size();
    Partings partings(things);
    std::size_t asked = 0;
    for (std::size_t question = 0; question < columns.size(); ++question) {
        if (isTaken[question]) {
            partings.add(columns[question]);
            ++asked;
        }
    }
    const std::size_t wanted = std::max(questionsWanted - std::min(asked, questionsWanted),
                                        std::max(leastSpares, things / thingsForEachSpare));
    std::vector<TextId> spares;
    while (spares.size() < wanted) {
        std::pair<double, TextId> best{};
        for (TextId question = 0; question < columns.size(); ++question) {
            const double weight = 1 / (1 + handicaps_[question] * handicaps_[question] / 2500.0);
            if (!isTaken[question])
                best = std::max(best, {partings.gainFrom(columns[question]) * weight, question});
        }
        if (best.first == 0)
            break;
        isTaken[best.second] = true;
        partings.add(columns[best.second]);
        spares.push_back(best.second);
    }
    return spares;
}

std::vector<TextId> QuestionChooser::marksOf(TextId thing) const {
    const Facts& facts = stock_.facts();
    const std::vector<Votes> answers = stock_.answersOf(thing);
    std::vector<std::pair<double, TextId>> costs;
    for (TextId question = 0; question < facts.questions().size(); ++question) {
        if (firmAnswer(answers[question]) != true)
            continue;
        double others = 0;
        for (TextId other = 0; other < facts.things().size(); ++other)
            others += leanOf(facts.votesAt(other, question)) == true ? 1 : 0;
        costs.emplace_back(others * (unranked + handicaps_[question]), question);
    }
    std::ranges::sort(costs);
    std::vector<TextId> marks;
    for (std::size_t i = 0; i < std::min(costs.size(), mostMarks); ++i)
        marks.push_back(costs[i].second);
    return marks;
}

} // namespace twenty
