#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

namespace twenty {

/// Tells a widget from the others in its container: "send", or {"row", index}. Dear ImGui's id
/// stack joins it with the keys of the containers around it to make the widget's id.
class WidgetKey {
public:
    WidgetKey(std::string_view name, std::uint64_t number);

    template <std::convertible_to<std::string_view> Name>
    WidgetKey(const Name& name) : WidgetKey(name, 0) {}

    int hash() const { return hash_; }

private:
    int hash_;
};

} // namespace twenty
