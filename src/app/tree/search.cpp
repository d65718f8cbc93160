#include "app/tree/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/same_thing.hpp"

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

std::string_view Search::key(std::size_t entry) const {
    return {keys_.data() + starts_[entry], starts_[entry + 1] - starts_[entry] - 1};
}

void Search::addKey(std::string_view text, Owner owner) {
    keys_ += Query::keyOf(text);
    keys_ += '\n';
    starts_.push_back(static_cast<std::uint32_t>(keys_.size()));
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
    std::vector<bool> done = std::move(inTree_);
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        for (const Fact& fact : facts.about(thing)) {
            if (done[fact.question])
                continue;
            done[fact.question] = true;
            addKey(facts.questions().text(fact.question),
                   {nodesDone_ + static_cast<std::uint32_t>(loose_.size()), false});
            loose_.push_back(fact.question);
        }
    }
}

std::vector<std::size_t> Search::entriesHolding(const Query& query) const {
    std::vector<std::size_t> entries;
    if (query.isBlank())
        return entries;
    std::size_t entry = 0;
    for (auto at = keys_.find(query.longestWord()); at != std::string::npos;
         at = keys_.find(query.longestWord(), starts_[++entry])) {
        while (starts_[entry + 1] <= at)
            ++entry;
        if (query.isIn(key(entry)))
            entries.push_back(entry);
    }
    return entries;
}

bool Search::isThing(std::size_t entry) const {
    const std::uint32_t order = owners_[entry].order;
    return order < nodesDone_ && !index_->branches().isQuestion(index_->nodes()[order]);
}

Search::Rank Search::rankOf(std::size_t entry, const Query& query) const {
    const std::string_view text = key(entry);
    if (owners_[entry].byOtherName)
        return query.isAllOf(text) ? Rank::SameThing : Rank::PartOfOtherName;
    if (query.isAllOf(text))
        return isThing(entry) ? Rank::WholeThing : Rank::WholeQuestion;
    const std::size_t at = text.find(query.longestWord());
    if (at == 0 || text[at - 1] == ' ' || text[at - 1] == '-')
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
    const auto note = [&](std::size_t entry, Rank rank) {
        best[owners_[entry].order] = std::min(best[owners_[entry].order], rank);
    };
    for (const std::size_t entry : entriesHolding(query))
        note(entry, rankOf(entry, query));
    for (const std::string& form : singularsOf(index_->deck().holdsNames() ? "" : query.phrase())) {
        const Query singular(form);
        for (const std::size_t entry : entriesHolding(singular))
            if (isThing(entry) && singular.isAllOf(key(entry)))
                note(entry, Rank::SameThing);
    }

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
