// What a question asks, as a test that can be put to any thing, and the logic that joins such
// tests.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "game/asking/reading/grammar.hpp"
#include "knowledge/grade.hpp"

namespace twenty {

struct Subject {
    TextId thing = 0; ///< In the deck's facts.

    /// What players have said of it, by a claim's key or a question's `matchKey`.
    std::unordered_map<std::string, Grade> told = {};
};

struct Finding {
    enum class Basis : std::uint8_t {
        Silence, ///< Nothing mentions it.
        General, ///< A cell, a number or an inference.
        Direct,  ///< Someone has said just this of the thing, so no inference overrides it.
    };

    std::optional<Grade> grade = {}; ///< Nothing if it isn't known.
    Basis basis = Basis::General;

    bool isYes() const { return grade > Grade::Sometimes; }
    bool isNo() const { return grade && *grade < Grade::Sometimes; }
};

struct Claim {
    std::string key; ///< Equal for two claims that ask the same.
    std::function<Finding(const Subject&)> test;
    std::optional<TextId> question = {}; ///< The deck's question that asks just this.
    std::vector<TextId> named = {}; ///< The things that it finds, if one of them is the secret.
    bool isGuess = false;           ///< It names a thing and asks nothing else,
    std::string label = {};         ///< which is spoken of so.

    /// The result of `test`, unless a player has said otherwise.
    Finding about(const Subject& subject) const;
};

using ClaimPtr = std::shared_ptr<const Claim>;

ClaimPtr shared(Claim claim);
Finding findingOf(bool yes);

ClaimPtr always();
ClaimPtr negationOf(const ClaimPtr& claim);

/// Each needs at least one claim.
ClaimPtr allOf(std::vector<ClaimPtr> claims);

/// A player's "or".
ClaimPtr eitherOf(std::vector<ClaimPtr> claims);

/// Null if no alternative means anything. One is passed over if `claimOf` gives null for an atom of
/// it; with `needsAll`, a no is then no longer sure.
ClaimPtr claimOfFormula(const Formula& formula, const std::function<ClaimPtr(const Atom&)>& claimOf,
                        bool needsAll = false);

} // namespace twenty
