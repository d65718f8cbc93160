// English articles, for the Animals wording.
#pragma once

#include <string>
#include <string_view>

namespace twenty {

/// A reply as it is stored: "A zebra." gives "zebra". Empty if the reply was only punctuation.
std::string withoutArticle(std::string_view reply);

/// A thing as it is spoken of: "a zebra", "an owl", "a unicorn". One that has an article keeps it.
std::string withArticle(std::string_view thing);

} // namespace twenty
