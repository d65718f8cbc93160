// Everything known of a deck's things: what players said, and what the tree's paths say.
#pragma once

#include <string>
#include <vector>

#include "game/smart/catalog.hpp"
#include "knowledge/facts.hpp"

namespace twenty::smart {

/// What is known of one thing on one question.
struct Cell {
    TextId id = 0;   ///< The question in a thing's list, and the thing in a question's.
    float share = 0; ///< Of the votes, those for yes.
    float votes = 0; ///< In whole replies.
};

/// What `votes` are worth if they are not independent: 1 for one, and never over `1 + excess`.
inline float worth(float votes, float excess) {
    return votes * (1 + excess) / (votes + excess);
}

/// Things have the catalog's ids. So have the tree's questions; those that only the facts hold
/// come after them.
class Evidence {
public:
    /// `catalog` must outlive this.
    Evidence(const Catalog& catalog, const Facts& facts);

    const Catalog& catalog() const { return *catalog_; }
    std::size_t thingCount() const { return ofThing_.size(); }
    std::size_t questionCount() const { return ofQuestion_.size(); }
    std::size_t cellCount() const { return ofThing_.all().size(); }

    const std::string& thingText(TextId thing) const { return catalog_->things.text(thing); }
    const std::string& questionText(TextId question) const;

    std::span<const Cell> ofThing(TextId thing) const { return ofThing_[thing]; }
    std::span<const Cell> ofQuestion(TextId question) const { return ofQuestion_[question]; }

    /// No votes if nothing is known.
    Cell at(TextId thing, TextId question) const;

    /// The share of yes among the things for which `question` is known.
    float rate(TextId question) const { return rates_[question]; }

    /// How many finished games were about `thing`.
    std::int32_t plays(TextId thing) const { return plays_[thing]; }

private:
    Lists<Cell> gatherVotes(const Facts& facts);
    std::vector<TextId> numberQuestions(const TextTable& texts, const std::vector<char>& isUsed);

    const Catalog* catalog_;
    std::vector<std::string> otherQuestions_;
    Lists<Cell> ofThing_;
    Lists<Cell> ofQuestion_;
    std::vector<float> rates_;
    std::vector<std::int32_t> plays_;
};

} // namespace twenty::smart
