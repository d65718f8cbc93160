#include "formats/nested/outline.hpp"

#include <utility>

#include "formats/text/words.hpp"

namespace twenty {
namespace {

[[noreturn]] void refuseMany(std::size_t line, std::size_t limit, std::string_view noun) {
    throw FormatError(line, "the file holds more than the limit of " + counted(limit, noun));
}

} // namespace

void Outline::open(ItemKind kind, std::string_view name, std::size_t line) {
    if (items_.size() == maxItems)
        refuseMany(line, maxItems, "field");
    NameId id = 0;
    if (open_ == noItem || items_[open_].kind != ItemKind::Array)
        id = idOf(std::string(name), line);
    else if (open_ + 1 < size())
        id = items_[open_ + 1].name;
    else if (this->name(open_).ends_with("[]"))
        id = items_[open_].name;
    else
        id = idOf(std::string(this->name(open_)) + "[]", line);
    items_.push_back({id, open_, noItem, static_cast<std::uint32_t>(line), 0, 0, kind});
    open_ = size() - 1;
}

void Outline::close(std::string_view text) {
    Item& item = items_[open_];
    // A DTD's default values are repeated for each element, and so can outgrow the file.
    if (texts_.size() + text.size() > 2 * maxFileBytes)
        refuseMany(item.line, 2 * maxFileBytes, "byte");
    item.textStart = static_cast<std::uint32_t>(texts_.size());
    item.textLength = static_cast<std::uint32_t>(text.size());
    item.end = size();
    texts_ += text;
    open_ = item.parent;
}

NameId Outline::idOf(std::string name, std::size_t line) {
    const auto [entry, isNew] =
        nameIds_.try_emplace(std::move(name), static_cast<NameId>(names_.size()));
    if (isNew && names_.size() == maxNodes)
        refuseMany(line, maxNodes, "name");
    if (isNew)
        names_.emplace_back(entry->first);
    return entry->second;
}

} // namespace twenty
