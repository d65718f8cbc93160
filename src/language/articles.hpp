// English articles.
#pragma once

#include <string>
#include <string_view>

namespace twenty {

/// What follows a leading "a", "an", "the" or "some", in any case. All of `thing` if it has none.
/// The view is into `thing`.
std::string_view afterArticle(std::string_view thing);

/// A reply as it is stored: "A zebra." gives "zebra". Empty if the reply was only punctuation.
std::string withoutArticle(std::string_view reply);

/// A thing as it is spoken of: "a zebra", "an owl", "a unicorn". One that has an article keeps it.
std::string withArticle(std::string_view thing);

} // namespace twenty
