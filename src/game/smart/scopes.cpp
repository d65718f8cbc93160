#include "game/smart/scopes.hpp"

#include <algorithm>

#include "game/smart/model.hpp"

namespace twenty::smart {
namespace {

using Things = std::vector<std::uint64_t>;

constexpr std::size_t wordBits = 64;

// Between the chances of yes for "sometimes" and for "probably".
constexpr float leaningChance = 0.56F;

bool holds(const Things& things, TextId thing) {
    return (things[thing / wordBits] >> thing % wordBits & 1) != 0;
}

// Works out the things of scopes, and of each of their questions only once.
class Sorter {
public:
    explicit Sorter(const Model& model)
        : model_(model), words_(model.evidence().thingCount() / wordBits + 1),
          leaning_(model.evidence().questionCount()) {}

    Things admittedBy(const ScopeOf<TextId>& scope) {
        Things things(words_, scope.anyOf.empty() ? ~std::uint64_t{0} : 0);
        for (const TextId question : scope.anyOf)
            std::ranges::transform(things, leaningToYes(question), things.begin(),
                                   [](auto so, auto yes) { return so | yes; });
        for (const TextId question : scope.noneOf)
            std::ranges::transform(things, leaningToYes(question), things.begin(),
                                   [](auto so, auto yes) { return so & ~yes; });
        return things;
    }

private:
    const Things& leaningToYes(TextId question) {
        Things& things = leaning_[question];
        if (things.empty()) {
            things.resize(words_);
            const std::vector<float> chances = model_.chances(question);
            for (TextId thing = 0; thing < chances.size(); ++thing)
                if (chances[thing] > leaningChance)
                    things[thing / wordBits] |= std::uint64_t{1} << thing % wordBits;
        }
        return things;
    }

    const Model& model_;
    std::size_t words_;
    std::vector<Things> leaning_;
};

} // namespace

std::vector<bool> thingsIn(const Model& model, const ScopeOf<TextId>& scope) {
    const Things admitted = Sorter(model).admittedBy(scope);
    std::vector<bool> isIn(model.evidence().thingCount());
    for (TextId thing = 0; thing < isIn.size(); ++thing)
        isIn[thing] = holds(admitted, thing);
    return isIn;
}

Scopes::Scopes(const Model& model) : tellsSort_(model.evidence().questionCount()) {
    const Evidence& evidence = model.evidence();
    Sorter sorter(model);
    std::vector<ScopeOf<TextId>> distinct;
    for (TextId question = 0; question < evidence.questionCount(); ++question) {
        const QuestionProfile& profile = evidence.profile(question);
        const auto place = std::ranges::find(distinct, profile.scope) - distinct.begin();
        scopeOfQuestion_.push_back(static_cast<std::size_t>(place));
        if (scopeOfQuestion_.back() == distinct.size()) {
            distinct.push_back(profile.scope);
            admitted_.push_back(sorter.admittedBy(profile.scope));
            for (const TextId key : profile.scope.noneOf)
                tellsSort_[key] = true;
        }
        if (profile.asksIfPerson)
            people_ = sorter.admittedBy({{question}});
    }
}

std::vector<float> Scopes::shares(std::span<const Sampled> sample) const {
    float all = 0;
    for (const Sampled& one : sample)
        all += one.weight;
    std::vector<float> outside(admitted_.size());
    for (std::size_t scope = 0; scope < admitted_.size(); ++scope)
        for (const auto [thing, weight] : sample)
            outside[scope] += holds(admitted_[scope], thing) ? 0 : weight;
    std::vector<float> result;
    result.reserve(scopeOfQuestion_.size());
    for (const std::size_t scope : scopeOfQuestion_)
        result.push_back(outside[scope] > 0 ? 1 - outside[scope] / all : 1);
    return result;
}

float Scopes::chanceOfPerson(const std::vector<float>& chances) const {
    float chance = 0;
    for (TextId thing = 0; thing < chances.size() && !people_.empty(); ++thing)
        chance += holds(people_, thing) ? chances[thing] : 0;
    return chance;
}

} // namespace twenty::smart
