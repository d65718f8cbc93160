// An XML or JSON document as one flat list, so that the same loops find a tree in either.
//
//     Outline outline;
//     outline.open(ItemKind::Element, "animal", 1);
//     outline.close("owl");
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "knowledge/limits.hpp"

namespace twenty {

using ItemId = std::uint32_t;
using NameId = std::uint32_t;
inline constexpr std::uint32_t noItem = UINT32_MAX;

inline constexpr std::size_t maxItems = 4 * maxNodes;

/// A Literal is a JSON number or boolean, or `null`, which has no text.
enum class ItemKind : std::uint8_t { Element, Attribute, Object, Array, String, Literal };

/// What lies inside an item follows it, up to `end`. Its first child is the next item, and each
/// child's `end` is the next child.
struct Item {
    NameId name;
    ItemId parent; ///< noItem for the first.
    ItemId end;
    std::uint32_t line;
    std::uint32_t textStart;
    std::uint32_t textLength;
    ItemKind kind;
};

class Outline {
public:
    /// Starts an item inside the one that is open. The members of an array named `x` are named
    /// `x[]`, at any depth, whatever `name` says. Throws FormatError past the limits.
    void open(ItemKind kind, std::string_view name, std::size_t line);

    /// Ends the open item, with its own text. Throws FormatError past the limits.
    void close(std::string_view text = "");

    ItemId size() const { return static_cast<ItemId>(items_.size()); }
    const Item& operator[](ItemId id) const { return items_[id]; }
    std::string_view text(ItemId id) const {
        return {texts_.data() + items_[id].textStart, items_[id].textLength};
    }
    std::string_view name(ItemId id) const { return names_[items_[id].name]; }

    /// Whether `id` is `top`, or lies inside it.
    bool holds(ItemId top, ItemId id) const { return id >= top && id < items_[top].end; }

    /// Every name, by NameId, in order of first use.
    const std::vector<std::string_view>& names() const { return names_; }

private:
    NameId idOf(std::string name, std::size_t line);

    std::vector<Item> items_;
    std::string texts_;
    std::unordered_map<std::string, NameId> nameIds_;
    std::vector<std::string_view> names_; // Of the map's keys, which never move.
    ItemId open_ = noItem;
};

} // namespace twenty
