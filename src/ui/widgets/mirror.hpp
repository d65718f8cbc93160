// One pass's record of the widgets: the role, name, state and rectangle of each. The shell keeps a
// real element over the canvas for every one, and shell/mirror/node.ts reads what this writes.
#pragma once

#include <string>
#include <string_view>
#include <unordered_set>
#include <vector>

#include "ui/geometry.hpp"

namespace twenty {

class Mirror {
public:
    void clear();

    /// Adds an element to the open container. An empty `id` is numbered within the container.
    /// Returns the id used, which differs from `id` only if that was taken.
    std::string add(std::string_view id, std::string_view role, std::string_view name, Rect rect);

    /// Each sets a property of the element added last. A key that starts with `aria-` becomes that
    /// attribute.
    void set(std::string_view key, std::string_view value);
    void setNumber(std::string_view key, double value);
    void setFlag(std::string_view key, bool value) { set(key, value ? "true" : "false"); }

    /// Makes the element added last the open container, scrolled down by `scrolled`.
    void open(double scrolled = 0);

    /// Opens the page itself, for something that must lie over all the rest.
    void openRoot();

    /// Closes the open container. Properties set next are its own.
    void close();

    /// `focus` is the id of an element to be given the focus, or empty.
    std::string json(std::string_view focus) const;

private:
    struct Element {
        std::string id;
        Point origin;
        std::string json;
    };
    struct Container {
        std::size_t element; ///< 0 is the page.
        double scrolled = 0;
        int unnamed = 0;
    };

    std::vector<Element> elements_;
    std::vector<Container> open_;
    std::unordered_set<std::string> ids_;
    std::size_t last_ = 0;
};

} // namespace twenty
