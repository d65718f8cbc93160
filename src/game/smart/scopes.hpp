// Whom each question makes sense of, and which things are people.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "knowledge/scope.hpp"
#include "knowledge/text_table.hpp"

namespace twenty::smart {

class Model;

/// A thing, standing for some of the chance of all things.
struct Sampled {
    TextId thing = 0;
    float weight = 0;
};

/// For each thing, whether `scope` holds it.
std::vector<bool> thingsIn(const Model& model, const ScopeOf<TextId>& scope);

class Scopes {
public:
    /// Reads only the evidence and the chances of `model`.
    explicit Scopes(const Model& model);

    /// For each question, the share of the sample's weight that it makes sense of.
    std::vector<float> shares(std::span<const Sampled> sample) const;

    /// Whether a yes to `question` makes nonsense of some other, as one to "Is it a person?" does.
    bool tellsSort(TextId question) const { return tellsSort_[question]; }

    /// The sum of `chances` over the things that are people. 0 if the deck doesn't say who is.
    float chanceOfPerson(const std::vector<float>& chances) const;

private:
    /// A bit for each thing.
    using Things = std::vector<std::uint64_t>;

    std::vector<Things> admitted_; // For each distinct scope.
    std::vector<std::size_t> scopeOfQuestion_;
    std::vector<bool> tellsSort_;
    Things people_;
};

} // namespace twenty::smart
