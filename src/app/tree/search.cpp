#include "app/tree/search.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/articles.hpp"

namespace twenty {
namespace {

constexpr std::size_t longestArticle = 5; // "some "

// The longest comes first: it is likely the rarest, and so the quickest to scan for.
std::vector<std::string_view> wordsOf(std::string_view key) {
    std::vector<std::string_view> words;
    while (!key.empty()) {
        const std::string_view word = key.substr(0, key.find(' '));
        key.remove_prefix(std::min(key.size(), word.size() + 1));
        if (word.empty())
            continue;
        words.push_back(word);
        if (word.size() > words.front().size())
            std::swap(words.front(), words.back());
    }
    return words;
}

} // namespace

Search::Search(const TreeIndex& index)
    : index_(&index), inTree_(index.deck().facts().questions().size()) {}

std::string_view Search::key(std::size_t entry) const {
    return {keys_.data() + starts_[entry], starts_[entry + 1] - starts_[entry] - 1};
}

void Search::addKey(std::string_view text) {
    keys_ += searchKey(text);
    keys_ += '\n';
    starts_.push_back(static_cast<std::uint32_t>(keys_.size()));
}

bool Search::prepare(std::size_t nodes) {
    if (ready_)
        return true;
    const Branches& branches = index_->branches();
    const auto left = index_->nodes().subspan(starts_.size() - 1);
    for (const NodeId id : left.first(std::min(nodes, left.size()))) {
        addKey(branches.text(id));
        if (!inTree_.empty() && branches.isQuestion(id))
            if (const auto question = index_->deck().facts().questions().find(branches.text(id)))
                inTree_[*question] = true;
    }
    ready_ = nodes >= left.size();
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
            loose_.push_back(fact.question);
            addKey(facts.questions().text(fact.question));
        }
    }
}

Hits Search::find(std::string_view query) {
    const std::string wanted = searchKey(query);
    const std::vector<std::string_view> words = wordsOf(wanted);
    Hits hits;
    if (words.empty())
        return hits;
    const auto nodes = index_->nodes();
    prepare(nodes.size());

    std::array<std::vector<NodeId>, 6> ranks;
    std::size_t entry = 0;
    for (auto at = keys_.find(words[0]); at != std::string::npos;
         at = keys_.find(words[0], starts_[++entry])) {
        while (starts_[entry + 1] <= at)
            ++entry;
        const std::string_view text = key(entry);
        if (std::any_of(words.begin() + 1, words.end(),
                        [&](auto word) { return text.find(word) == std::string_view::npos; }))
            continue;
        if (entry >= nodes.size()) {
            hits.looseQuestions.push_back(loose_[entry - nodes.size()]);
            continue;
        }
        const bool startsWord = at == starts_[entry] || keys_[at - 1] == ' ';
        const bool whole = text == wanted || (text.size() <= wanted.size() + longestArticle &&
                                              withoutArticle(text) == wanted);
        const std::size_t rank = whole ? 0 : startsWord ? 2 : 4;
        ranks[rank + (index_->branches().isQuestion(nodes[entry]) ? 1 : 0)].push_back(nodes[entry]);
    }
    for (const std::vector<NodeId>& rank : ranks)
        hits.nodes.insert(hits.nodes.end(), rank.begin(), rank.end());
    return hits;
}

} // namespace twenty
