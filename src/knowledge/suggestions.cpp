#include "knowledge/suggestions.hpp"

#include <algorithm>
#include <tuple>

#include "knowledge/suggestion_index.hpp"
#include "language/query.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr int textsPerAdvance = 250;

using Entry = SuggestionIndex::Entry;

// Lower for a better fit, and nothing for none. A thing may be misspelt, and a few letters in the
// middle of its name say little.
std::optional<std::size_t> rankOf(std::string_view key, const Query& query, Suggestions::Of kind) {
    constexpr auto firstMisspelt = static_cast<std::size_t>(Fit::Part);
    const std::optional<Fit> fit = query.fit(key);
    if (fit && (kind == Suggestions::Of::Questions || fit != Fit::Part))
        return static_cast<std::size_t>(*fit);
    if (kind == Suggestions::Of::Questions)
        return std::nullopt;
    if (const std::optional<int> distance = query.misspelling(key))
        return firstMisspelt + static_cast<std::size_t>(*distance);
    return query.endsWith(key) ? std::optional(2 * firstMisspelt) : std::nullopt;
}

// The better hit is the lesser.
using Hit = std::tuple<std::size_t, std::size_t, std::size_t, const Entry*>;

void keepIfAmongBest(std::vector<Hit>& hits, std::size_t most, std::size_t place,
                     const Entry& entry) {
    const Hit hit{place, ~entry.uses, entry.key.size(), &entry};
    // A thing is offered once, by the best of its names.
    const auto twin = std::ranges::find_if(
        hits, [&](const Hit& kept) { return std::get<const Entry*>(kept)->text == entry.text; });
    if (twin != hits.end() && *twin < hit)
        return;
    if (twin != hits.end())
        hits.erase(twin);
    hits.insert(std::upper_bound(hits.begin(), hits.end(), hit), hit);
    if (hits.size() > most)
        hits.pop_back();
}

} // namespace

struct Suggestions::Work {
    Of kind;
    SuggestionIndex index;
    Query query{""};
    std::size_t most = 0;
    std::size_t compared = 0;
    std::vector<Hit> hits = {};
};

Suggestions::Suggestions(const Deck& deck, Of kind)
    : work_(std::make_unique<Work>(Work{kind, {deck, kind == Of::Questions}})) {}

Suggestions::~Suggestions() = default;

void Suggestions::lookFor(std::string_view typed, std::size_t most) {
    work_->query = Query(typed);
    work_->most = most;
    work_->compared = 0;
    work_->hits.clear();
}

void Suggestions::advance() {
    for (int step = 0; step < textsPerAdvance && !isDone(); ++step) {
        if (!work_->index.isComplete()) {
            work_->index.addNext();
            continue;
        }
        const Entry& entry = work_->index.entries()[work_->compared++];
        if (const std::optional<std::size_t> place = rankOf(entry.key, work_->query, work_->kind))
            keepIfAmongBest(work_->hits, work_->most, *place, entry);
    }
}

bool Suggestions::isDone() const {
    return work_->index.isComplete() &&
           (work_->query.isBlank() || work_->compared == work_->index.entries().size());
}

std::vector<std::string> Suggestions::best() const {
    std::vector<std::string> texts;
    texts.reserve(work_->hits.size());
    for (const Hit& hit : work_->hits)
        texts.emplace_back(std::get<const Entry*>(hit)->text);
    return texts;
}

std::optional<Parting> partingFrom(const Tree& tree, const Path& path, std::string_view thing) {
    const std::string wanted = nameKey(thing);
    std::vector<NodeId> questions;
    for (NodeId id = tree.root(); questions.size() < path.size() && tree.isQuestion(id);
         id = tree.child(id, path[questions.size() - 1]))
        questions.push_back(id);

    for (std::size_t depth = questions.size(); depth-- > 0;) {
        NodeId found = noNode;
        forEachNode(tree, tree.child(questions[depth], !path[depth]), [&](NodeId id, const Path&) {
            if (found == noNode && !tree.isQuestion(id) && nameKey(tree.text(id)) == wanted &&
                isSameName(tree.text(id), thing))
                found = id;
        });
        if (found != noNode)
            return Parting{std::string(trimmed(tree.text(found))),
                           std::string(trimmed(tree.text(questions[depth]))), !path[depth]};
    }
    return std::nullopt;
}

} // namespace twenty
