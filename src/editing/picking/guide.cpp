#include "editing/picking/guide.hpp"

#include <map>
#include <utility>

#include "formats/about/about_file.hpp"
#include "language/articles.hpp"
#include "language/text.hpp"

namespace twenty {

Guide readGuide(std::string_view about) {
    Descriptions descriptions = readAbout(about);
    Guide guide{std::move(descriptions.sortingRanks), {}};
    for (auto& [name, scope] : descriptions.topics)
        guide.topics.emplace_back(std::move(name), std::move(scope));
    return guide;
}

std::vector<TextId> thingsToOffer(const Stock& stock, const Scope& topic) {
    std::multimap<std::string, TextId> sorted;
    for (TextId thing = 0; thing < stock.things().size(); ++thing) {
        if (!stock.isIn(topic, thing))
            continue;
        const std::string& name = stock.things().text(thing);
        const int obscurity = topOfScale - stock.profileOf(thing).familiarity;
        sorted.emplace(std::to_string(obscurity) + searchKey(afterArticle(name)), thing);
    }
    std::vector<TextId> things;
    for (const auto& [order, thing] : sorted)
        things.push_back(thing);
    return things;
}

} // namespace twenty
