// One pass's record of the widgets: the role, name, state and rectangle of each. The shell keeps a
// real element over the canvas for every one.
#pragma once

#include <optional>
#include <unordered_set>

#include "ui/stage.hpp"
#include "ui/widgets/widget_key.hpp"

namespace twenty {

class Mirror {
public:
    /// Forgets every node, and opens the page.
    void clear();

    /// Adds a node to the open container, with the id that `key` has in ImGui's current scope, or
    /// the next one that is free. Needs an ImGui frame. The node is valid until the next is added.
    MirrorNode& add(WidgetKey key, std::string_view role, std::string_view name, Rect rect);

    /// Each sets an attribute of the node added last.
    void set(std::string_view attribute, std::string_view value);
    void setFlag(std::string_view attribute, bool on) { set(attribute, on ? "true" : "false"); }

    /// Makes the node added last the open container. Its content starts at `origin` on the screen.
    void open(Point origin);

    /// Opens the page again, for something that must lie over all the rest.
    void openPage() { open_.emplace_back(); }

    /// Closes the open container. Returns its node, or null for the page.
    MirrorNode* close();

    const std::vector<MirrorNode>& nodes() const { return nodes_; }

    /// The id of the first node that was added with `key`, or 0.
    WidgetId find(WidgetKey key) const;

    /// Gives `placed` its holder, if a node of the same name lies under its middle.
    void findHolder(PlacedText& placed) const;

private:
    struct Container {
        std::optional<std::size_t> node;
        Point origin;
    };

    std::vector<MirrorNode> nodes_;
    std::vector<int> keys_;   ///< One for each node.
    std::vector<Rect> boxes_; ///< One for each node, on the screen.
    std::vector<Container> open_;
    std::unordered_set<WidgetId> ids_;
};

} // namespace twenty
