// Finds, among many names, one that differs from a given name only by article, plural, spacing or
// punctuation: "The lady-bugs!" finds "a ladybug".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "knowledge/text_table.hpp"

namespace twenty {

/// Whether a character is a blank or a mark of punctuation. Emoji, `+` and `#` are not.
bool separatesWords(char32_t code);

class NameFinder {
public:
    /// Of several names that differ only by article, spacing or punctuation, the first is kept.
    void add(std::string_view name, TextId id);

    /// The id that such a name was added with. It takes the same time however many there are.
    std::optional<TextId> find(std::string_view name) const;

private:
    std::unordered_map<std::string, TextId> idOfKey_;
};

} // namespace twenty
