#include "game/asking/answering/claim.hpp"

#include <algorithm>
#include <utility>

namespace twenty {
namespace {

using Basis = Finding::Basis;

Finding opposite(Finding finding) {
    if (finding.grade)
        finding.grade =
            static_cast<Grade>(static_cast<int>(Grade::Yes) - static_cast<int>(*finding.grade));
    return finding;
}

std::string keyOfAll(char joint, const std::vector<ClaimPtr>& claims) {
    std::string key = "(";
    for (const ClaimPtr& claim : claims)
        key += claim->key + joint;
    return key + ')';
}

// The best of the findings, unless one that is unknown might be better.
Finding bestOf(Finding one, Finding other) {
    if (!one.grade || !other.grade) {
        const Finding& known = one.grade ? one : other;
        const bool isSilent = one.basis == Basis::Silence && other.basis == Basis::Silence;
        return known.grade >= Grade::Sometimes
                   ? known
                   : Finding{{}, isSilent ? Basis::Silence : Basis::General};
    }
    return *other.grade > *one.grade ? other : one;
}

// Among the ways to word one idea, one that nothing mentions casts no doubt on the others.
Finding bestWay(Finding one, Finding other) {
    if ((one.basis == Basis::Silence) == (other.basis == Basis::Silence))
        return bestOf(one, other);
    if (one.basis == Basis::Silence)
        std::swap(one, other);
    return other.isYes() ? bestOf(one, other) : one;
}

ClaimPtr anyOf(std::vector<ClaimPtr> claims, Finding (*best)(Finding, Finding)) {
    if (claims.size() == 1)
        return claims.front();
    Claim any{keyOfAll('|', claims), [claims, best](const Subject& subject) {
                  Finding found = claims.front()->about(subject);
                  for (std::size_t at = 1; at < claims.size() && found.grade != Grade::Yes; ++at)
                      found = best(found, claims[at]->about(subject));
                  return found;
              }};
    // "A cat or a dog" must not win as two guesses for the price of one.
    if (best == bestWay)
        any.named = claims.front()->named;
    return shared(std::move(any));
}

Finding hedged(Finding finding, Hedge hedge) {
    if (!finding.grade)
        return finding;
    if (hedge == Hedge::Probably)
        finding.grade = std::clamp(*finding.grade, Grade::ProbablyNot, Grade::Probably);
    else if (hedge == Hedge::Sometimes)
        finding.grade = std::min(*finding.grade, Grade::Sometimes);
    else if (hedge == Hedge::Maybe ? !finding.isNo() : !finding.isYes())
        return {};
    return finding;
}

ClaimPtr hedged(ClaimPtr claim, Hedge hedge) {
    if (hedge == Hedge::None)
        return claim;
    return shared(
        {'~' + std::to_string(static_cast<int>(hedge)) + claim->key,
         [claim, hedge](const Subject& subject) { return hedged(claim->about(subject), hedge); }});
}

} // namespace

Finding Claim::about(const Subject& subject) const {
    if (!subject.told.empty())
        if (const auto told = subject.told.find(key); told != subject.told.end())
            return {told->second, Basis::Direct};
    return test(subject);
}

ClaimPtr shared(Claim claim) {
    return std::make_shared<const Claim>(std::move(claim));
}

Finding findingOf(bool yes) {
    return {yes ? Grade::Yes : Grade::No};
}

ClaimPtr always() {
    return shared({"yes", [](const Subject&) { return findingOf(true); }});
}

ClaimPtr negationOf(const ClaimPtr& claim) {
    return shared({'!' + claim->key,
                   [claim](const Subject& subject) { return opposite(claim->about(subject)); }});
}

ClaimPtr allOf(std::vector<ClaimPtr> claims) {
    if (claims.size() == 1)
        return claims.front();
    return shared({keyOfAll('&', claims), [claims](const Subject& subject) {
                       Finding against = opposite(claims.front()->about(subject));
                       for (std::size_t at = 1; at < claims.size() && against.grade != Grade::Yes;
                            ++at)
                           against = bestOf(against, opposite(claims[at]->about(subject)));
                       return opposite(against);
                   }});
}

ClaimPtr eitherOf(std::vector<ClaimPtr> claims) {
    return anyOf(std::move(claims), bestOf);
}

ClaimPtr claimOfFormula(const Formula& formula, const std::function<ClaimPtr(const Atom&)>& claimOf,
                        bool needsAll) {
    std::vector<ClaimPtr> ways;
    for (const auto& [hedge, atoms] : formula) {
        std::vector<ClaimPtr> parts;
        for (const Atom& atom : atoms) {
            ClaimPtr part = claimOf(atom);
            if (!part)
                break;
            parts.push_back(atom.isNegated ? negationOf(part) : std::move(part));
        }
        if (parts.size() == atoms.size())
            ways.push_back(hedged(allOf(std::move(parts)), hedge));
    }
    if (ways.empty())
        return nullptr;
    const bool isSure = !needsAll || ways.size() == formula.size();
    return hedged(anyOf(std::move(ways), bestWay), isSure ? Hedge::None : Hedge::Surely);
}

} // namespace twenty
