// Everything known of a deck's things: what players said, and what the tree's paths say.
//
// A deck's author may have graded every thing on every question. Nine such grades in ten are a
// plain no, so those are left out of the lists, which keeps the arithmetic quick.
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

    /// A graded question has a trust, and a graded thing has votes on every such question.
    std::uint8_t trust(TextId question) const { return trust_[question]; }
    bool isGraded(TextId thing) const { return isGraded_[thing] != 0; }
    std::size_t gradedThings() const { return gradedThings_; }

    /// Whether it would be a guess in all but name. An author's "Is it a bird?" is not.
    bool onlyNames(TextId question) const {
        return trust(question) == 0 && question < catalog_->isNaming.size() &&
               catalog_->isNaming[question];
    }

    /// Its scope is by the ids here.
    const QuestionProfile& profile(TextId question) const { return profiles_[question]; }

    /// `scope` by the ids here. It grows for want of a question that is gone or has no grades.
    ScopeOf<TextId> idsOf(const Scope& scope) const;

    /// A graded thing is not listed where its grade is a plain no.
    std::span<const Cell> ofThing(TextId thing) const { return ofThing_[thing]; }
    std::span<const Cell> ofQuestion(TextId question) const { return ofQuestion_[question]; }

    /// No votes if nothing is known.
    Cell at(TextId thing, TextId question) const;

    /// The share of yes among the things for which `question` is known.
    float rate(TextId question) const { return rates_[question]; }

    /// How many finished games were about `thing`.
    std::int32_t plays(TextId thing) const { return plays_[thing]; }

    /// 0 if the deck doesn't say.
    std::uint8_t familiarity(TextId thing) const { return familiarity_[thing]; }

private:
    std::vector<TextId> findThings(const Facts& facts);
    void findGraded(const Facts& facts, const std::vector<TextId>& idInFacts,
                    const std::vector<TextId>& questionIds);
    ScopeOf<TextId> byGradedQuestions(ScopeOf<TextId> scope) const;
    void findProfiles(const Facts& facts, const std::vector<TextId>& questionIds);
    Lists<Cell> gatherVotes(const Facts& facts);
    std::vector<TextId> numberQuestions(const Facts& facts, const std::vector<TextId>& idInFacts);

    const Catalog* catalog_;
    TextTable otherQuestions_;
    Lists<Cell> ofThing_;
    Lists<Cell> ofQuestion_;
    std::vector<float> rates_;
    std::vector<std::int32_t> plays_;
    std::vector<std::uint8_t> familiarity_;
    std::vector<std::uint8_t> trust_;
    std::vector<QuestionProfile> profiles_;
    std::vector<char> isGraded_;
    std::size_t gradedThings_ = 0;
};

} // namespace twenty::smart
