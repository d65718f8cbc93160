#include "formats/nested/forks.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

bool isBare(const Outline& outline, ItemId id) {
    return outline[id].end == id + 1;
}

// Whether `holder` or one of its children has a text that ends in a question mark.
bool asksDirectly(const Outline& outline, ItemId holder) {
    bool asks = endsWithQuestionMark(outline.text(holder));
    for (ItemId id = holder + 1; id < outline[holder].end; id = outline[id].end)
        asks = asks || endsWithQuestionMark(outline.text(id));
    return asks;
}

// Counters such as `yesCount`, and coordinates such as `y`, hold only numbers throughout the file.
void dropCounters(std::vector<Side>& sides, const Outline& outline,
                  const std::vector<Content>& contents) {
    std::vector<bool> isWorded(sides.size());
    for (ItemId id = 0; id < outline.size(); ++id)
        if (contents[id] == Content::Wording || outline[id].kind == ItemKind::String)
            isWorded[outline[id].name] = true;
    for (std::size_t id = 0; id < sides.size(); ++id) {
        const std::string_view name = outline.names()[id];
        const bool isReply = name.size() > 1 && sideOfValue(name, SideWords::Replies) != Side::None;
        if (!isWorded[id] && !isReply)
            sides[id] = Side::None;
    }
}

Fork namedForkAt(ItemId holder, const Outline& outline, const std::vector<Content>& contents,
                 const std::vector<Side>& sides) {
    Fork fork;
    bool isWorded = false;
    for (ItemId id = holder + 1; id < outline[holder].end; id = outline[id].end) {
        const Side side = sides[outline[id].name];
        if (side == Side::None || contents[id] < Content::Text)
            continue;
        ItemId& branch = side == Side::First ? fork.first : fork.second;
        if (branch == noItem || contents[id] > contents[branch])
            branch = id;
        else if (contents[id] == Content::Wording)
            fork.extra = id;
        isWorded = isWorded || contents[id] == Content::Wording;
    }
    if (isWorded)
        return fork;
    // A thing may fill its branches with `-1` or `None`, but a question's things may be numbers.
    if (fork.first == noItem || fork.second == noItem || !asksDirectly(outline, holder))
        return {};
    const std::string_view text = outline.text(fork.first);
    const bool isFiller = isBare(outline, fork.first) && text == outline.text(fork.second) &&
                          (text.size() < 3 || spellsNull(text));
    return isFiller ? Fork() : fork;
}

// The names of the two children of `holder` that look like a pair of branches, if two do.
BranchNames pairIn(ItemId holder, const Outline& outline, const std::vector<Content>& contents) {
    std::vector<NameId> records;
    std::vector<NameId> worded;
    std::vector<NameId> all;
    for (ItemId id = holder + 1; id < outline[holder].end && all.size() < 32;
         id = outline[id].end) {
        if (outline[id].kind == ItemKind::Attribute || contents[id] < Content::Text ||
            (isBare(outline, id) && endsWithQuestionMark(outline.text(id))))
            continue;
        const NameId name = outline[id].name;
        if (std::ranges::find(all, name) != all.end())
            return {name, name};
        all.push_back(name);
        if (contents[id] == Content::Wording || !isBare(outline, id))
            worded.push_back(name);
        if (!isBare(outline, id))
            records.push_back(name);
    }
    if (records.size() != 2 && asksDirectly(outline, holder))
        records = worded;
    if (records.size() != 2)
        return {noItem, noItem};
    return {std::min(records[0], records[1]), std::max(records[0], records[1])};
}

// Branches with two names of their own keep to those, in whatever order they come.
void orderByName(Forks& forks, const Outline& outline, BranchNames names) {
    const auto hasNames = [&](const Fork& fork, BranchNames wanted) {
        return fork.second != noItem &&
               BranchNames{outline[fork.first].name, outline[fork.second].name} == wanted;
    };
    const BranchNames reversed{names[1], names[0]};
    const auto fits = [&](const Fork& fork) {
        return !fork.exists() || hasNames(fork, names) || hasNames(fork, reversed);
    };
    if (names[0] != names[1] && std::ranges::all_of(forks.at, fits))
        for (Fork& fork : forks.at)
            if (hasNames(fork, reversed))
                std::swap(fork.first, fork.second);
}

// In an array, the question's text may come before its branches.
Fork placedForkOf(const std::vector<ItemId>& parts, const Outline& outline) {
    if (parts.size() < 2)
        return {};
    const bool startsWithText = isBare(outline, parts[0]);
    if (parts.size() == 2)
        return startsWithText && outline[outline[parts[0]].parent].kind == ItemKind::Array &&
                       endsWithQuestionMark(outline.text(parts[0]))
                   ? Fork()
                   : Fork{parts[0], parts[1]};
    return parts.size() == 3 && startsWithText ? Fork{parts[1], parts[2], parts[0]}
                                               : Fork{parts[0], parts[1], parts[2]};
}

} // namespace

std::vector<Content> contentsOf(const Outline& outline) {
    std::vector<Content> contents(outline.size());
    for (ItemId id = outline.size(); id-- > 0;) {
        const Item& item = outline[id];
        const std::string_view text = trimmed(outline.text(id));
        Content own = isWording(text) ? Content::Wording : Content::Text;
        if (text.empty())
            own = Content::Nothing;
        else if (item.kind == ItemKind::Literal ||
                 (item.kind == ItemKind::Attribute && (text == "true" || text == "false")))
            own = Content::Literal;
        contents[id] = std::max(contents[id], own);
        if (item.parent != noItem)
            contents[item.parent] = std::max(contents[item.parent], contents[id]);
    }
    return contents;
}

Forks namedForks(const Outline& outline, const std::vector<Content>& contents, SideWords words) {
    std::vector<Side> sides = sidesOfNames(outline.names(), words);
    dropCounters(sides, outline, contents);
    Forks forks{std::vector<Fork>(outline.size())};
    for (ItemId holder = 0; holder < outline.size(); ++holder) {
        forks.at[holder] = namedForkAt(holder, outline, contents, sides);
        forks.count +=
            forks.at[holder].first != noItem && forks.at[holder].second != noItem ? 1 : 0;
    }
    return forks;
}

std::vector<BranchNames> likelyBranchNames(const Outline& outline,
                                           const std::vector<Content>& contents) {
    constexpr std::size_t mostGuesses = 6;
    constexpr BranchNames any{noItem, noItem};
    std::vector<BranchNames> guesses;
    // From the end, so that things come before the questions and the headings above them.
    for (ItemId holder = outline.size(); holder-- > 0 && guesses.size() < mostGuesses;) {
        const BranchNames names = pairIn(holder, outline, contents);
        if (names != any && std::ranges::find(guesses, names) == guesses.end())
            guesses.push_back(names);
    }
    guesses.push_back(any);
    return guesses;
}

Forks placedForks(const Outline& outline, const std::vector<Content>& contents, BranchNames names) {
    Forks forks{std::vector<Fork>(outline.size())};
    std::vector<bool> holdsFork(outline.size());
    std::vector<ItemId> parts;
    for (ItemId holder = outline.size(); holder-- > 0;) {
        parts.clear();
        for (ItemId id = holder + 1; id < outline[holder].end; id = outline[id].end) {
            const Item& item = outline[id];
            const bool isNamed = names[0] == noItem
                                     ? contents[id] == Content::Wording
                                     : item.name == names[0] || item.name == names[1];
            if (holdsFork[id] ||
                (isNamed && contents[id] >= Content::Text && item.kind != ItemKind::Attribute))
                parts.push_back(id);
            holdsFork[holder] = holdsFork[holder] || holdsFork[id];
        }
        forks.at[holder] = placedForkOf(parts, outline);
        if (forks.at[holder].exists()) {
            holdsFork[holder] = true;
            ++forks.count;
        }
    }
    orderByName(forks, outline, names);
    return forks;
}

} // namespace twenty
