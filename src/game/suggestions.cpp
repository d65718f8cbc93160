#include "game/suggestions.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "game/articles.hpp"
#include "game/same_thing.hpp"
#include "knowledge/text.hpp"
#include "knowledge/utf8.hpp"

namespace twenty {
namespace {

constexpr std::size_t longestMisspelling = 40;

// Holds texts in a few large blocks. Each lesson drops the index, and freeing a large deck's texts
// one by one would make that a long frame.
class TextPool {
public:
    /// The view lasts as long as the pool.
    std::string_view keep(std::string_view text) {
        if (blocks_.empty() || blocks_.back().size() + text.size() > blocks_.back().capacity())
            blocks_.emplace_back().reserve(std::max(blockBytes, text.size()));
        std::vector<char>& block = blocks_.back();
        block.insert(block.end(), text.begin(), text.end());
        return {block.data() + (block.size() - text.size()), text.size()};
    }

private:
    static constexpr std::size_t blockBytes = 1 << 16;
    std::vector<std::vector<char>> blocks_;
};

struct Entry {
    std::string_view text;
    std::string_view key;
    std::size_t uses = 0;
};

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

std::vector<std::string_view> words(std::string_view key) {
    std::vector<std::string_view> result;
    while (!key.empty()) {
        result.push_back(key.substr(0, key.find(' ')));
        key.remove_prefix(std::min(key.size(), result.back().size() + 1));
    }
    return result;
}

// `rank` gives lower numbers for better entries, and nothing for those that don't match.
template <class Rank>
std::vector<std::string> bestOf(const std::vector<Entry>& entries, std::size_t most, Rank rank) {
    using Hit = std::tuple<std::size_t, std::size_t, std::size_t, const Entry*>;
    std::vector<Hit> hits;
    for (const Entry& entry : entries) {
        if (const std::optional<std::size_t> place = rank(entry.key)) {
            const Hit hit{*place, ~entry.uses, entry.key.size(), &entry};
            // A thing is offered once, by the best of its names.
            const auto twin = std::ranges::find_if(hits, [&](const Hit& kept) {
                return std::get<const Entry*>(kept)->text == entry.text;
            });
            if (twin != hits.end() && *twin < hit)
                continue;
            if (twin != hits.end())
                hits.erase(twin);
            hits.insert(std::upper_bound(hits.begin(), hits.end(), hit), hit);
            if (hits.size() > most)
                hits.pop_back();
        }
    }
    std::vector<std::string> texts;
    texts.reserve(hits.size());
    for (const Hit& hit : hits)
        texts.emplace_back(std::get<const Entry*>(hit)->text);
    return texts;
}

// A familiar thing comes before its equals, and is found by its other names too.
void addProfiles(const Facts& facts, const TextTable& things, TextPool& pool,
                 std::vector<Entry>& entries) {
    for (TextId id = 0; id < facts.things().size(); ++id) {
        const ThingProfile& profile = facts.profile(id);
        const auto thing =
            profile == ThingProfile{} ? std::nullopt : things.find(facts.things().text(id));
        if (!thing)
            continue;
        entries[*thing].uses += profile.familiarity;
        for (const std::string& name : profile.otherNames)
            entries.push_back({entries[*thing].text, afterArticle(pool.keep(searchKey(name)))});
    }
}

std::vector<Entry> entriesOf(const Deck& deck, bool questions, TextPool& pool) {
    TextTable table;
    std::vector<Entry> entries;
    const auto count = [&](std::string_view text, std::size_t uses) {
        const TextId id = table.add(text);
        if (id == entries.size()) {
            const std::string_view key = pool.keep(searchKey(text));
            entries.push_back({pool.keep(table.text(id)), questions ? key : afterArticle(key)});
        }
        entries[id].uses += uses;
    };
    forEachNode(deck.tree(), [&](NodeId id, const Path&) {
        if (deck.tree().isQuestion(id) == questions)
            count(deck.tree().text(id), 1);
    });
    const Facts& facts = deck.facts();
    if (!questions) {
        addProfiles(facts, table, pool, entries);
        return entries;
    }

    std::vector<std::size_t> things(facts.questions().size());
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        for (const Fact& fact : facts.about(thing))
            ++things[fact.question];
    for (TextId question = 0; question < things.size(); ++question)
        if (things[question] > 0)
            count(facts.questions().text(question), things[question]);
    return entries;
}

} // namespace

struct Suggestions::Index {
    TextPool pool;
    std::vector<Entry> things;
    std::vector<Entry> questions;
};

Suggestions::Suggestions(const Deck& deck) : index_(std::make_unique<Index>()) {
    index_->things = entriesOf(deck, false, index_->pool);
    index_->questions = entriesOf(deck, true, index_->pool);
}

Suggestions::~Suggestions() = default;

std::vector<std::string> Suggestions::things(std::string_view typed, std::size_t most) const {
    const std::string wanted(afterArticle(searchKey(typed)));
    if (wanted.empty())
        return {};
    const std::u32string letters = characters(wanted);
    const std::size_t allowed = slipsAllowed(letters.size());
    return bestOf(index_->things, most, [&](std::string_view key) -> std::optional<std::size_t> {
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
    });
}

std::vector<std::string> Suggestions::questions(std::string_view typed, std::size_t most) const {
    const std::string wanted = searchKey(matchKey(typed));
    const std::vector<std::string_view> parts = words(wanted);
    if (parts.empty())
        return {};
    const auto rank = [&](std::string_view key) -> std::optional<std::size_t> {
        if (!std::ranges::all_of(parts, [&](auto part) { return key.find(part) != key.npos; }))
            return std::nullopt;
        if (key.starts_with(wanted))
            return key.size() == wanted.size() + questionMarkLength(key) ? 0 : 1;
        return std::ranges::all_of(parts, [&](auto part) { return startsWord(key, part); }) ? 2 : 3;
    };
    return bestOf(index_->questions, most, rank);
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
