// Shortens a title in its middle, since titles often differ only by a number or a word at the end.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "ui/stage.hpp"

namespace twenty {

/// `text` if it `fits`; else as much of its start and its end as does, with "…" between. A
/// translator needs whole words, so then it is `text`, for the mirror to fit.
std::string cutInMiddle(const Viewport& viewport, std::string_view text,
                        const std::function<bool(std::string_view)>& fits);

} // namespace twenty
