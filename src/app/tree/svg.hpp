// The picture of a tree as an SVG file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "app/tree/layout.hpp"
#include "editing/tree_index.hpp"

namespace twenty {

/// A file of more nodes would be over 80 MB, which no viewer opens.
inline constexpr std::size_t maxSvgNodes = 250'000;

/// All of `layout`, or the part of it in `view`. Texts are real text, escaped; each node's whole
/// text is its `title`. A wide tree has its root at the top left, where a viewer opens the file.
/// Nothing if that would take more than maxSvgNodes.
std::optional<std::string> writeSvg(const TreeIndex& index, const Layout& layout,
                                    std::string_view title, std::optional<Region> view = {});

} // namespace twenty
