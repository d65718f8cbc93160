#include "game/smart/evidence.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "knowledge/text.hpp"

namespace twenty::smart {
namespace {

// A thing's paths share this many votes: one with a single leaf has never been disputed. They get
// no more on any one question, however many they are.
constexpr float votesOfAllPaths = 3;
constexpr float leastVoteOfPath = 0.7F;

// Paths count half once players have given this many replies, and soon after for nothing.
constexpr float repliesThatHalvePaths = 2;

constexpr float usualRate = 0.4F;

// Gathers the votes for one thing.
class Ballot {
public:
    explicit Ballot(std::size_t questions) : counts_(questions) {}

    void addPath(const Catalog& catalog, Side side, float votes) {
        for (; side.fork != noNode; side = catalog.forks[side.fork].above) {
            Count& count = countOf(catalog.forks[side.fork].question);
            count.pathYes += side.yes ? votes : 0;
            count.paths += votes;
        }
    }

    void addSaid(TextId question, Votes votes) {
        Count& count = countOf(question);
        count.saidYes = static_cast<float>(votes.yes) / wholeVote;
        count.said = static_cast<float>(votes.yes + votes.no) / wholeVote;
    }

    void emptyInto(Lists<Cell>& cells) {
        for (const TextId question : touched_) {
            const Count count = std::exchange(counts_[question], {});
            const float said = count.said / repliesThatHalvePaths;
            const float pathWeight =
                votesOfAllPaths / (std::max(count.paths, votesOfAllPaths) * (1 + said * said));
            const float votes = count.said + pathWeight * count.paths;
            cells.add({question, (count.saidYes + pathWeight * count.pathYes) / votes, votes});
        }
        cells.close();
        touched_.clear();
    }

private:
    struct Count {
        float pathYes = 0;
        float paths = 0;
        float saidYes = 0;
        float said = 0;
    };

    Count& countOf(TextId question) {
        if (counts_[question].paths + counts_[question].said == 0)
            touched_.push_back(question);
        return counts_[question];
    }

    std::vector<Count> counts_;
    std::vector<TextId> touched_;
};

// Each question's things from each thing's questions, or the reverse, in order of id.
Lists<Cell> transposed(const Lists<Cell>& cells, std::size_t count) {
    return Lists<Cell>::grouped(count, [&](auto put) {
        for (TextId id = 0; id < cells.size(); ++id)
            for (const Cell& cell : cells[id])
                put(cell.id, Cell{id, cell.share, cell.votes});
    });
}

} // namespace

// Nothing here may depend on the order in which the facts came: a round that is resumed on a
// reloaded deck must get the same questions, ties and rounding included.
Evidence::Evidence(const Catalog& catalog, const Facts& facts)
    : catalog_(&catalog), plays_(catalog.things.size()) {
    ofQuestion_ = gatherVotes(facts);
    ofThing_ = transposed(ofQuestion_, catalog.things.size());
    for (TextId question = 0; question < ofQuestion_.size(); ++question) {
        float yes = usualRate;
        for (const Cell& cell : ofQuestion_[question])
            yes += cell.share;
        rates_.push_back(yes / static_cast<float>(ofQuestion_[question].size() + 1));
    }
}

Lists<Cell> Evidence::gatherVotes(const Facts& facts) {
    std::vector<TextId> idInFacts(catalog_->things.size(), noNode);
    std::vector<char> isUsed(facts.questions().size());
    for (TextId id = 0; id < facts.things().size(); ++id) {
        if (const auto thing = catalog_->things.find(facts.things().text(id))) {
            idInFacts[*thing] = id;
            plays_[*thing] = facts.plays(id);
            for (const Fact& fact : facts.about(id))
                isUsed[fact.question] = 1;
        }
    }
    const std::vector<TextId> questionIds = numberQuestions(facts.questions(), isUsed);
    const std::size_t questions = catalog_->questions.size() + otherQuestions_.size();

    Ballot ballot(questions);
    Lists<Cell> cells;
    cells.reserve(facts.size());
    for (TextId thing = 0; thing < idInFacts.size(); ++thing) {
        if (idInFacts[thing] != noNode)
            for (const Fact& fact : facts.about(idInFacts[thing]))
                ballot.addSaid(questionIds[fact.question], fact.votes);
        const auto leaves = catalog_->leavesOfThing[thing];
        const float votes =
            std::max(votesOfAllPaths / static_cast<float>(leaves.size()), leastVoteOfPath);
        for (const std::uint32_t leaf : leaves)
            ballot.addPath(*catalog_, catalog_->leaves[leaf].above, votes);
        ballot.emptyInto(cells);
    }
    return transposed(cells, questions);
}

std::vector<TextId> Evidence::numberQuestions(const TextTable& texts,
                                              const std::vector<char>& isUsed) {
    std::vector<TextId> ids(texts.size());
    std::map<std::string, TextId> othersByKey;
    for (TextId id = 0; id < texts.size(); ++id) {
        if (const auto inTree = catalog_->questions.find(texts.text(id)))
            ids[id] = *inTree;
        else if (isUsed[id] != 0)
            othersByKey.emplace(matchKey(texts.text(id)), id);
    }
    for (const auto& [key, id] : othersByKey) {
        ids[id] = static_cast<TextId>(catalog_->questions.size() + otherQuestions_.size());
        otherQuestions_.push_back(texts.text(id));
    }
    return ids;
}

const std::string& Evidence::questionText(TextId question) const {
    const TextTable& inTree = catalog_->questions;
    return question < inTree.size() ? inTree.text(question)
                                    : otherQuestions_[question - inTree.size()];
}

Cell Evidence::at(TextId thing, TextId question) const {
    const auto cells = ofQuestion(question);
    const auto cell = std::ranges::lower_bound(cells, thing, {}, &Cell::id);
    return cell != cells.end() && cell->id == thing ? *cell : Cell{thing, 0.5F, 0};
}

} // namespace twenty::smart
