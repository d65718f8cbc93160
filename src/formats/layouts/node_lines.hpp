// What the layouts that list their nodes in preorder share: the title above, and the checks.
#pragma once

#include "formats/layouts/found_tree.hpp"
#include "formats/preorder.hpp"

namespace twenty {

/// Collects the nodes of a file that outlives it.
class NodeLines {
public:
    /// The lines above `root` are a title. `questionMarker` is what messages say a question needs.
    /// Throws FormatError if they could be nodes.
    NodeLines(Source& file, const Lines& root, std::string_view questionMarker);

    /// `text` must be a part of the line `at`. Throws FormatError if it is empty, or the tree is
    /// already whole.
    void add(bool isQuestion, std::string_view text, const Lines& at);

    /// Throws the FormatError for a line that has neither of the two markers.
    [[noreturn]] void refuseMarker(const Lines& at, std::string_view thingMarker) const;

    /// Throws FormatError if a question lacks a branch.
    FoundTree finish(FileLayout layout, std::string description);

private:
    std::string_view text_;
    std::string questionMarker_;
    PreorderBuilder nodes_{0};
    std::optional<Lines> title_;
};

/// `marker` as a message shows it.
std::string shownMarker(std::string_view marker);

} // namespace twenty
