#include "app/tree/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {

enum class Search::Rank : std::uint8_t {
    WholeThing,
    WholeQuestion,
    SameThing,
    WordOfThing,
    WordOfQuestion,
    PartOfThing,
    PartOfQuestion,
    PartOfOtherName,
    Missed,
};

Search::Search(const TreeIndex& index)
    : index_(&index), inTree_(index.deck().facts().questions().size()) {}

std::string_view Search::Texts::operator[](std::size_t entry) const {
    return {all.data() + starts[entry], starts[entry + 1] - starts[entry] - 1};
}

void Search::Texts::add(std::string_view text) {
    all.append(text) += '\n';
    starts.push_back(static_cast<std::uint32_t>(all.size()));
}

void Search::addKey(std::string_view text, Owner owner) {
    const std::string key = wordKey(text);
    keys_.add(key);
    letters_.add(runTogether(key));
    owners_.push_back(owner);
}

void Search::addNode(std::uint32_t order) {
    const NodeId id = index_->nodes()[order];
    const std::string_view text = index_->branches().text(id);
    const Facts& facts = index_->deck().facts();
    addKey(text, {order, false});
    if (facts.things().size() == 0)
        return;
    if (index_->branches().isQuestion(id)) {
        if (const auto question = facts.questions().find(text))
            inTree_[*question] = true;
    } else if (const auto thing = facts.things().find(text)) {
        for (const std::string& name : facts.profile(*thing).otherNames)
            addKey(name, {order, true});
    }
}

bool Search::prepare(std::size_t nodes) {
    if (ready_)
        return true;
    for (; nodes > 0 && nodesDone_ < index_->nodes().size(); --nodes)
        addNode(nodesDone_++);
    ready_ = nodesDone_ == index_->nodes().size();
    if (ready_)
        addLooseQuestions();
    return ready_;
}

void Search::addLooseQuestions() {
    const Facts& facts = index_->deck().facts();
    const std::vector<bool> hasVotes = facts.questionsWithVotes();
    for (TextId question = 0; question < hasVotes.size(); ++question) {
        if (inTree_[question] || !hasVotes[question])
            continue;
        addKey(facts.questions().text(question),
               {nodesDone_ + static_cast<std::uint32_t>(loose_.size()), false});
        loose_.push_back(question);
    }
}

std::vector<std::size_t> Search::entriesHolding(std::string_view clue) const {
    std::vector<std::size_t> entries;
    std::size_t entry = 0;
    for (auto at = letters_.all.find(clue); at != std::string::npos;
         at = letters_.all.find(clue, letters_.starts[++entry])) {
        while (letters_.starts[entry + 1] <= at)
            ++entry;
        entries.push_back(entry);
    }
    return entries;
}

bool Search::isThing(std::size_t entry) const {
    const std::uint32_t order = owners_[entry].order;
    return order < nodesDone_ && !index_->branches().isQuestion(index_->nodes()[order]);
}

Search::Rank Search::rankOf(std::size_t entry, const Query& query) const {
    const std::optional<Fit> fit = query.fit(keys_[entry]);
    if (!fit)
        return Rank::Missed;
    if (owners_[entry].byOtherName)
        return fit <= Fit::OtherNumber ? Rank::SameThing : Rank::PartOfOtherName;
    if (fit == Fit::Whole)
        return isThing(entry) ? Rank::WholeThing : Rank::WholeQuestion;
    if (fit == Fit::OtherNumber && isThing(entry))
        return Rank::SameThing;
    if (fit != Fit::Part)
        return isThing(entry) ? Rank::WordOfThing : Rank::WordOfQuestion;
    return isThing(entry) ? Rank::PartOfThing : Rank::PartOfQuestion;
}

Hits Search::find(std::string_view typed) {
    const Query query(typed);
    if (query.isBlank())
        return {};
    const auto nodes = index_->nodes();
    prepare(nodes.size());

    std::vector<Rank> best(nodes.size() + loose_.size(), Rank::Missed);
    for (const std::string& clue : query.clues())
        for (const std::size_t entry : entriesHolding(clue))
            best[owners_[entry].order] = std::min(best[owners_[entry].order], rankOf(entry, query));

    // Keys hold no punctuation, so marks with no word are looked for as they stand.
    if (wordsOf(typed).empty())
        for (std::size_t order = 0; order < nodes.size(); ++order)
            if (index_->branches().text(nodes[order]).find(trimmed(typed)) != std::string::npos)
                best[order] = std::min(best[order], Rank::PartOfQuestion);

    Hits hits;
    std::array<std::vector<NodeId>, static_cast<std::size_t>(Rank::Missed)> ranks;
    for (std::size_t order = 0; order < best.size(); ++order) {
        if (best[order] == Rank::Missed)
            continue;
        if (order < nodes.size())
            ranks.at(static_cast<std::size_t>(best[order])).push_back(nodes[order]);
        else
            hits.looseQuestions.push_back(loose_[order - nodes.size()]);
    }
    for (const std::vector<NodeId>& rank : ranks)
        hits.nodes.insert(hits.nodes.end(), rank.begin(), rank.end());
    return hits;
}

} // namespace twenty
