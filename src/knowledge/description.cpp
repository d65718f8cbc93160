#include "knowledge/description.hpp"

#include <algorithm>

namespace twenty {
namespace {

void refineMeasure(std::optional<Measure>& measure, const std::optional<Measure>& nearer) {
    if (nearer)
        measure = nearer->range.most > 0 ? nearer : std::nullopt;
}

} // namespace

const Term* Description::find(Relation relation, std::string_view word) const {
    const auto found = std::ranges::find_if(
        terms, [&](const Term& term) { return term.relation == relation && term.word == word; });
    return found == terms.end() ? nullptr : &*found;
}

const PartCount* Description::countOf(std::string_view part) const {
    const auto found = std::ranges::find(counts, part, &PartCount::part);
    return found == counts.end() ? nullptr : &*found;
}

void Description::refine(const Description& nearer) {
    std::erase_if(terms, [&](const Term& term) { return nearer.find(term.relation, term.word); });
    terms.insert(terms.end(), nearer.terms.begin(), nearer.terms.end());
    std::erase_if(counts, [&](const PartCount& count) { return nearer.countOf(count.part); });
    counts.insert(counts.end(), nearer.counts.begin(), nearer.counts.end());
    refineMeasure(size, nearer.size);
    refineMeasure(weight, nearer.weight);
    level = nearer.level;
}

} // namespace twenty
