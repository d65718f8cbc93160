#include "ui/widgets/mirror.hpp"

#include <imgui.h>
#include <imgui_internal.h>

namespace twenty {

// ImGui's hash for text would give "###" a meaning.
WidgetKey::WidgetKey(std::string_view name, std::uint64_t number)
    : hash_(static_cast<int>(
          ImHashData(&number, sizeof number, ImHashData(std::data(name), name.size())))) {}

void Mirror::clear() {
    nodes_.clear();
    keys_.clear();
    boxes_.clear();
    ids_ = {0};
    open_ = {Container{}};
}

MirrorNode& Mirror::add(WidgetKey key, std::string_view role, std::string_view name, Rect rect) {
    const Container& container = open_.back();
    MirrorNode& node = nodes_.emplace_back();
    keys_.push_back(key.hash());
    boxes_.push_back(rect);
    node.id = ImGui::GetID(key.hash());
    while (!ids_.insert(node.id).second)
        ++node.id;
    node.parent = container.node ? nodes_[*container.node].id : 0;
    node.role = role;
    node.name = name;
    node.rect = rect.moved(-container.origin.x, -container.origin.y);
    return node;
}

void Mirror::set(std::string_view attribute, std::string_view value) {
    nodes_.back().attributes.emplace_back(attribute, value);
}

void Mirror::open(Point origin) {
    open_.push_back({nodes_.size() - 1, origin});
}

MirrorNode* Mirror::close() {
    const auto node = open_.back().node;
    open_.pop_back();
    return node ? &nodes_[*node] : nullptr;
}

WidgetId Mirror::find(WidgetKey key) const {
    const auto found = std::ranges::find(keys_, key.hash());
    return found == keys_.end() ? 0 : nodes_[found - keys_.begin()].id;
}

void Mirror::findHolder(PlacedText& placed) const {
    for (std::size_t index = 0; index < nodes_.size(); ++index) {
        if (boxes_[index].contains(placed.box.centre()) && nodes_[index].name == placed.text) {
            placed.holder = nodes_[index].id;
            placed.holderBox = boxes_[index];
        }
    }
}

} // namespace twenty
