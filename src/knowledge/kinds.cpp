#include "knowledge/kinds.hpp"

#include <unordered_map>
#include <utility>

namespace twenty {

std::vector<TextId> thingsOfKind(const Facts& facts, TextId kind) {
    std::unordered_map<std::string_view, std::vector<TextId>> beneath;
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        for (const std::string& name : facts.profile(thing).kinds)
            beneath[name].push_back(thing);

    std::vector<char> isFound(facts.things().size());
    std::vector<TextId> found{kind};
    isFound[kind] = 1;
    for (std::size_t next = 0; next < found.size(); ++next)
        for (const TextId thing : beneath[facts.things().text(found[next])])
            if (std::exchange(isFound[thing], 1) == 0)
                found.push_back(thing);
    found.erase(found.begin());
    return found;
}

} // namespace twenty
