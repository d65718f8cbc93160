// Numbers distinct texts, so that one thing or question standing in several places is one.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace twenty {

/// Counts from 0, in the order that texts were added.
using TextId = std::uint32_t;

/// Two texts are the same if their `matchKey`s are.
class TextTable {
public:
    /// The id of `text`, which is added if it is new.
    TextId add(std::string_view text);

    std::optional<TextId> find(std::string_view text) const;

    /// The first spelling that was added, trimmed. Needs `id < size()`.
    const std::string& text(TextId id) const { return texts_[id]; }

    std::size_t size() const { return texts_.size(); }

private:
    std::vector<std::string> texts_;
    std::unordered_map<std::string, TextId> idOfKey_;
};

} // namespace twenty
