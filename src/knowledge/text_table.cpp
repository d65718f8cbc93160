#include "knowledge/text_table.hpp"

#include "language/text.hpp"

namespace twenty {

TextId TextTable::add(std::string_view text) {
    const auto [entry, isNew] = idOfKey_.try_emplace(matchKey(text), static_cast<TextId>(size()));
    if (isNew)
        texts_.emplace_back(trimmed(text));
    return entry->second;
}

std::optional<TextId> TextTable::find(std::string_view text) const {
    const auto entry = idOfKey_.find(matchKey(text));
    return entry == idOfKey_.end() ? std::nullopt : std::optional(entry->second);
}

} // namespace twenty
