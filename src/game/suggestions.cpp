#include "game/suggestions.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <tuple>

#include "game/articles.hpp"
#include "game/same_thing.hpp"
#include "game/suggestion_index.hpp"
#include "knowledge/text.hpp"
#include "knowledge/utf8.hpp"

namespace twenty {
namespace {

constexpr std::size_t longestMisspelling = 40;
constexpr int textsPerAdvance = 250;

using Entry = SuggestionIndex::Entry;

// Gives lower numbers for better keys, and nothing for those that don't match.
using Rank = std::function<std::optional<std::size_t>(std::string_view key)>;

// One value a character, so that a slip costs the same in any script.
std::u32string characters(std::string_view text) {
    std::u32string codes;
    while (!text.empty())
        codes += takeCharacter(text).code;
    return codes;
}

// The characters to add, drop or change, or pairs to swap. Any number over `most` means more.
std::size_t slipsBetween(const std::u32string& typed, std::string_view key, std::size_t most) {
    const std::size_t length = characterCount(key);
    if (most == 0 || length > typed.size() + most || typed.size() > length + most)
        return most + 1;
    const std::u32string known = characters(key);
    std::array<std::array<std::size_t, longestMisspelling + 1>, 3> rows{};
    for (std::size_t i = 0; i <= known.size(); ++i) {
        auto& row = rows[i % 3];
        const auto& above = rows[(i + 2) % 3];
        row[0] = i;
        for (std::size_t j = 1; j <= typed.size(); ++j) {
            row[j] = row[j - 1] + 1;
            if (i > 0)
                row[j] = std::min(
                    {row[j], above[j] + 1, above[j - 1] + (known[i - 1] == typed[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && known[i - 1] == typed[j - 2] && known[i - 2] == typed[j - 1])
                row[j] = std::min(row[j], rows[(i + 1) % 3][j - 2] + 1);
        }
    }
    return rows[known.size() % 3][typed.size()];
}

std::size_t slipsAllowed(std::size_t length) {
    if (length < 3 || length > longestMisspelling)
        return 0;
    return length < 6 ? 1 : 2;
}

bool startsWord(std::string_view key, std::string_view start) {
    for (auto at = key.find(start); at != std::string_view::npos; at = key.find(start, at + 1))
        if (at == 0 || key[at - 1] == ' ' || key[at - 1] == '-')
            return true;
    return false;
}

std::vector<std::string> words(std::string_view key) {
    std::vector<std::string> result;
    while (!key.empty()) {
        result.emplace_back(key.substr(0, key.find(' ')));
        key.remove_prefix(std::min(key.size(), result.back().size() + 1));
    }
    return result;
}

// This and the next are empty if nothing can match.
Rank rankOfThings(std::string_view typed) {
    const std::string wanted(afterArticle(searchKey(typed)));
    if (wanted.empty())
        return {};
    const std::u32string letters = characters(wanted);
    const std::size_t allowed = slipsAllowed(letters.size());
    return [=](std::string_view key) -> std::optional<std::size_t> {
        if (key == wanted)
            return 0;
        if (differInNumber(wanted, key))
            return 1;
        if (startsWord(key, wanted))
            return key.starts_with(wanted) ? 2 : 3;
        // The right letters in the wrong order are the likeliest slip.
        if (const std::size_t slips = slipsBetween(letters, key, allowed); slips <= allowed)
            return 2 + 2 * slips + (std::ranges::is_permutation(key, wanted) ? 0 : 1);
        if (wanted.ends_with(key) && startsWord(wanted, key))
            return 8;
        return std::nullopt;
    };
}

Rank rankOfQuestions(std::string_view typed) {
    const std::string wanted = searchKey(matchKey(typed));
    const std::vector<std::string> parts = words(wanted);
    if (parts.empty())
        return {};
    return [=](std::string_view key) -> std::optional<std::size_t> {
        const auto isInKey = [&](std::string_view part) { return key.find(part) != key.npos; };
        const auto startsOne = [&](std::string_view part) { return startsWord(key, part); };
        if (!std::ranges::all_of(parts, isInKey))
            return std::nullopt;
        if (key.starts_with(wanted))
            return key.size() == wanted.size() + questionMarkLength(key) ? 0 : 1;
        return std::ranges::all_of(parts, startsOne) ? 2 : 3;
    };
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
    Rank rank = {};
    std::size_t most = 0;
    std::size_t compared = 0;
    std::vector<Hit> hits = {};
};

Suggestions::Suggestions(const Deck& deck, Of kind)
    : work_(std::make_unique<Work>(Work{kind, {deck, kind == Of::Questions}})) {}

Suggestions::~Suggestions() = default;

void Suggestions::lookFor(std::string_view typed, std::size_t most) {
    work_->rank = work_->kind == Of::Things ? rankOfThings(typed) : rankOfQuestions(typed);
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
        if (const std::optional<std::size_t> place = work_->rank(entry.key))
            keepIfAmongBest(work_->hits, work_->most, *place, entry);
    }
}

bool Suggestions::isDone() const {
    return work_->index.isComplete() &&
           (!work_->rank || work_->compared == work_->index.entries().size());
}

std::vector<std::string> Suggestions::best() const {
    std::vector<std::string> texts;
    texts.reserve(work_->hits.size());
    for (const Hit& hit : work_->hits)
        texts.emplace_back(std::get<const Entry*>(hit)->text);
    return texts;
}

std::optional<Parting> partingFrom(const Tree& tree, const Path& path, std::string_view thing) {
    const std::string wanted(afterArticle(matchKey(thing)));
    std::vector<NodeId> questions;
    for (NodeId id = tree.root(); questions.size() < path.size() && tree.isQuestion(id);
         id = tree.child(id, path[questions.size() - 1]))
        questions.push_back(id);

    for (std::size_t depth = questions.size(); depth-- > 0;) {
        NodeId found = noNode;
        forEachNode(tree, tree.child(questions[depth], !path[depth]), [&](NodeId id, const Path&) {
            if (found == noNode && !tree.isQuestion(id) &&
                afterArticle(matchKey(tree.text(id))) == wanted)
                found = id;
        });
        if (found != noNode)
            return Parting{std::string(trimmed(tree.text(found))),
                           std::string(trimmed(tree.text(questions[depth]))), !path[depth]};
    }
    return std::nullopt;
}

} // namespace twenty
