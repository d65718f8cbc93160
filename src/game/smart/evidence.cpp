#include "game/smart/evidence.hpp"

#include <algorithm>
#include <utility>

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

} // namespace

Evidence::Evidence(const Catalog& catalog, const Facts& facts)
    : catalog_(&catalog), plays_(catalog.things.size()) {
    const std::vector<TextId> questionIds = numberQuestions(facts);
    const std::size_t questions = catalog.questions.size() + otherQuestions_.size();
    std::vector<TextId> idInFacts(catalog.things.size(), noNode);
    for (TextId id = 0; id < facts.things().size(); ++id)
        if (const auto thing = catalog.things.find(facts.things().text(id)))
            idInFacts[*thing] = id;

    Ballot ballot(questions);
    ofThing_.reserve(facts.size());
    for (TextId thing = 0; thing < catalog.things.size(); ++thing) {
        if (idInFacts[thing] != noNode) {
            plays_[thing] = facts.plays(idInFacts[thing]);
            for (const Fact& fact : facts.about(idInFacts[thing]))
                ballot.addSaid(questionIds[fact.question], fact.votes);
        }
        const auto leaves = catalog.leavesOfThing[thing];
        const float votes = votesOfAllPaths / static_cast<float>(leaves.size());
        for (const std::uint32_t leaf : leaves)
            ballot.addPath(catalog, catalog.leaves[leaf].above, std::max(votes, leastVoteOfPath));
        ballot.emptyInto(ofThing_);
    }
    ofQuestion_ = Lists<Cell>::grouped(questions, [&](auto put) {
        for (TextId thing = 0; thing < ofThing_.size(); ++thing)
            for (const Cell& cell : ofThing_[thing])
                put(cell.id, Cell{thing, cell.share, cell.votes});
    });
    for (TextId question = 0; question < questions; ++question) {
        float yes = usualRate;
        for (const Cell& cell : ofQuestion_[question])
            yes += cell.share;
        rates_.push_back(yes / static_cast<float>(ofQuestion_[question].size() + 1));
    }
}

std::vector<TextId> Evidence::numberQuestions(const Facts& facts) {
    std::vector<TextId> ids;
    for (TextId id = 0; id < facts.questions().size(); ++id) {
        const std::string& text = facts.questions().text(id);
        const auto inTree = catalog_->questions.find(text);
        ids.push_back(inTree.value_or(catalog_->questions.size() + otherQuestions_.size()));
        if (!inTree)
            otherQuestions_.push_back(text);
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
