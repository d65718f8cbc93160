// Shortens a title in its middle, since titles often differ only by a number or a word at the end.
#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace twenty {

/// `text` if it `fits`; else as much of its start and its end as does, with "…" between.
std::string cutInMiddle(std::string_view text, const std::function<bool(std::string_view)>& fits);

} // namespace twenty
