#include "game/smart/evidence.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "language/text.hpp"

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

    void addPath(TextId question, bool yes, float votes) {
        Count& count = countOf(question);
        count.pathYes += yes ? votes : 0;
        count.paths += votes;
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

// Gives Lists each question's things from each thing's questions, or the reverse, in order of id.
auto transposing(const Lists<Cell>& cells) {
    return [&cells](auto put) {
        for (TextId id = 0; id < cells.size(); ++id)
            for (const Cell& cell : cells[id])
                put(cell.id, Cell{id, cell.share, cell.votes});
    };
}

// What a Ballot would make of `votes` with no path beside them.
Cell cellOf(TextId question, Votes votes) {
    const auto all = static_cast<float>(votes.yes + votes.no);
    return {question, static_cast<float>(votes.yes) / all, all / wholeVote};
}

} // namespace

// Nothing here may depend on the order in which the facts came: a round that is resumed on a
// reloaded deck must get the same questions, ties and rounding included.
Evidence::Evidence(const Catalog& catalog, const Facts& facts)
    : catalog_(&catalog), plays_(catalog.things.size()), familiarity_(plays_.size()),
      isGraded_(plays_.size()) {
    ofThing_ = gatherVotes(facts);
    ofQuestion_ = Lists<Cell>::grouped(trust_.size(), transposing(ofThing_));
    ofThing_.refill(transposing(ofQuestion_));
    for (TextId question = 0; question < ofQuestion_.size(); ++question) {
        float yes = usualRate;
        for (const Cell& cell : ofQuestion_[question])
            yes += cell.share;
        const std::size_t known =
            trust_[question] > 0 ? catalog.things.size() : ofQuestion_[question].size();
        rates_.push_back(yes / static_cast<float>(known + 1));
    }
}

Lists<Cell> Evidence::gatherVotes(const Facts& facts) {
    const std::vector<TextId> idInFacts = findThings(facts);
    const std::vector<TextId> questionIds = numberQuestions(facts, idInFacts);
    findGraded(facts, idInFacts, questionIds);
    findProfiles(facts, questionIds);

    // An abridged list is enough if all that it leaves out would be passed over anyway.
    TextId leadingGraded = 0;
    while (leadingGraded < questionIds.size() && facts.trust(leadingGraded) > 0)
        ++leadingGraded;
    const auto factsOf = [&](TextId thing) {
        const AbridgedFacts row = facts.abridged(idInFacts[thing]);
        return isGraded(thing) && row.complete <= leadingGraded ? row.listed
                                                                : facts.about(idInFacts[thing]);
    };

    Ballot ballot(trust_.size());
    // Growing the buffer would take as long as filling it.
    std::size_t listed = 0;
    for (const TextId id : idInFacts)
        listed += id == noNode ? 0 : facts.abridged(id).listed.size();
    Lists<Cell> cells;
    cells.reserve(listed + listed / 8);
    for (TextId thing = 0; thing < idInFacts.size(); ++thing) {
        const auto hasGrade = [&, graded = isGraded(thing)](TextId question) {
            return graded && trust_[question] > 0;
        };
        if (idInFacts[thing] != noNode)
            for (const auto& [question, votes] : factsOf(thing)) {
                if (!hasGrade(questionIds[question]))
                    ballot.addSaid(questionIds[question], votes);
                else if (votes != plainNo)
                    cells.add(cellOf(questionIds[question], votes));
            }

        // A graded thing's path was made from its grades, so adds nothing to them.
        const auto leaves = catalog_->leavesOfThing[thing];
        const float votes =
            std::max(votesOfAllPaths / static_cast<float>(leaves.size()), leastVoteOfPath);
        for (const std::uint32_t leaf : leaves)
            for (Side side = catalog_->leaves[leaf].above; side.fork != noNode;
                 side = catalog_->forks[side.fork].above)
                if (const TextId question = catalog_->forks[side.fork].question;
                    !hasGrade(question))
                    ballot.addPath(question, side.yes, votes);
        ballot.emptyInto(cells);
    }
    return cells;
}

std::vector<TextId> Evidence::findThings(const Facts& facts) {
    std::vector<TextId> idInFacts(catalog_->things.size(), noNode);
    for (TextId id = 0; id < facts.things().size(); ++id) {
        if (const auto thing = catalog_->things.find(facts.things().text(id))) {
            idInFacts[*thing] = id;
            plays_[*thing] = facts.plays(id);
            familiarity_[*thing] = facts.profile(id).familiarity;
        }
    }
    return idInFacts;
}

// A question of the facts that no thing of the tree has votes on gets noNode.
std::vector<TextId> Evidence::numberQuestions(const Facts& facts,
                                              const std::vector<TextId>& idInFacts) {
    const TextTable& texts = facts.questions();
    std::vector<char> isUsed(texts.size());
    TextId complete = 0;
    for (const TextId id : idInFacts) {
        const AbridgedFacts row = id == noNode ? AbridgedFacts{} : facts.abridged(id);
        complete = std::max(complete, row.complete);
        for (const Fact& fact : row.listed)
            isUsed[fact.question] = 1;
    }
    std::fill_n(isUsed.begin(), complete, 1);

    std::vector<TextId> ids(texts.size(), noNode);
    std::map<std::string, TextId> othersByKey;
    for (TextId id = 0; id < texts.size(); ++id) {
        if (isUsed[id] == 0)
            continue;
        if (const auto inTree = catalog_->questions.find(texts.text(id)))
            ids[id] = *inTree;
        else
            othersByKey.emplace(matchKey(texts.text(id)), id);
    }
    for (const auto& [key, id] : othersByKey) {
        ids[id] = static_cast<TextId>(catalog_->questions.size() + otherQuestions_.size());
        otherQuestions_.add(texts.text(id));
    }
    return ids;
}

void Evidence::findGraded(const Facts& facts, const std::vector<TextId>& idInFacts,
                          const std::vector<TextId>& questionIds) {
    trust_.resize(catalog_->questions.size() + otherQuestions_.size());
    std::vector<TextId> graded;
    for (TextId id = 0; id < questionIds.size(); ++id)
        if (questionIds[id] != noNode && facts.trust(id) > 0)
            graded.push_back(id);
    for (TextId thing = 0; thing < idInFacts.size() && !graded.empty(); ++thing) {
        if (idInFacts[thing] == noNode)
            continue;
        const AbridgedFacts row = facts.abridged(idInFacts[thing]);
        auto found = static_cast<std::size_t>(std::ranges::lower_bound(graded, row.complete) -
                                              graded.begin());
        auto fact = std::ranges::lower_bound(row.listed, row.complete, {}, &Fact::question);
        for (; fact != row.listed.end(); ++fact)
            found += facts.trust(fact->question) > 0 ? 1 : 0;
        isGraded_[thing] = found == graded.size() ? 1 : 0;
        gradedThings_ += found == graded.size() ? 1 : 0;
    }
    if (gradedThings_ > 0)
        for (const TextId id : graded)
            trust_[questionIds[id]] = facts.trust(id);
}

// A player may have removed or reworded a question that a scope names. The scope then grows, so
// that no thing is left without the questions that tell it from others.
ScopeOf<TextId> Evidence::byGradedQuestions(ScopeOf<TextId> scope) const {
    const auto isLost = [&](TextId question) { return question == noNode || trust(question) == 0; };
    std::erase_if(scope.noneOf, isLost);
    if (std::ranges::any_of(scope.anyOf, isLost))
        scope.anyOf.clear();
    return scope;
}

void Evidence::findProfiles(const Facts& facts, const std::vector<TextId>& questionIds) {
    profiles_.resize(trust_.size());
    for (TextId id = 0; id < questionIds.size(); ++id) {
        if (questionIds[id] == noNode)
            continue;
        QuestionProfile& profile = profiles_[questionIds[id]] = facts.questionProfile(id);
        profile.scope =
            byGradedQuestions(profile.scope.renamed([&](TextId key) { return questionIds[key]; }));
    }
}

ScopeOf<TextId> Evidence::idsOf(const Scope& scope) const {
    return byGradedQuestions(scope.renamed([&](const std::string& text) {
        if (const auto inTree = catalog_->questions.find(text))
            return *inTree;
        const auto other = otherQuestions_.find(text);
        return other ? static_cast<TextId>(catalog_->questions.size() + *other) : noNode;
    }));
}

const std::string& Evidence::questionText(TextId question) const {
    const TextTable& inTree = catalog_->questions;
    return question < inTree.size()
               ? inTree.text(question)
               : otherQuestions_.text(static_cast<TextId>(question - inTree.size()));
}

Cell Evidence::at(TextId thing, TextId question) const {
    const auto cells = ofQuestion(question);
    const auto cell = std::ranges::lower_bound(cells, thing, {}, &Cell::id);
    if (cell != cells.end() && cell->id == thing)
        return *cell;
    return isGraded(thing) && trust(question) > 0 ? Cell{thing, 0, playersInGrade}
                                                  : Cell{thing, 0.5F, 0};
}

} // namespace twenty::smart
