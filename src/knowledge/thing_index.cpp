#include "knowledge/thing_index.hpp"

#include <algorithm>

namespace twenty {

ThingIndex::ThingIndex(const TextTable& things, const Facts& facts) {
    for (TextId thing = 0; thing < things.size(); ++thing)
        add(things.text(thing), thing);
    for (TextId known = 0; known < facts.things().size(); ++known)
        for (const std::string& name : facts.profile(known).otherNames)
            if (const auto thing = things.find(facts.things().text(known)))
                entries_[nameKey(name)].push_back({name, *thing, true});
}

void ThingIndex::add(std::string_view name, TextId thing) {
    entries_[nameKey(name)].push_back({std::string(name), thing});
}

std::vector<NamedThing> ThingIndex::find(std::string_view text) const {
    const NameForms forms = NameForms::of(text);
    std::vector<NamedThing> matches;
    const auto lookUp = [&](const std::string& key) {
        const auto filed = entries_.find(key);
        if (filed == entries_.end())
            return;
        for (const auto& [name, thing, isOtherName] : filed->second)
            if (const auto match = matchNames(text, name))
                matches.push_back({thing, isOtherName ? std::max(*match, Match::Variant) : *match});
    };
    lookUp(forms.letters);
    std::ranges::for_each(forms.singulars, lookUp);
    std::ranges::for_each(forms.plurals, lookUp);

    std::vector<NamedThing> found;
    for (const Match match : {Match::Exact, Match::Variant, Match::Near})
        for (const NamedThing named : matches)
            if (named.match == match && !std::ranges::count(found, named.thing, &NamedThing::thing))
                found.push_back(named);
    return found;
}

std::optional<TextId> ThingIndex::sureOf(std::string_view text) const {
    const std::vector<NamedThing> found = find(text);
    return found.empty() || found[0].match == Match::Near ? std::nullopt
                                                          : std::optional(found[0].thing);
}

} // namespace twenty
