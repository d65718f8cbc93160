#include "game/asking/answering/measures.hpp"

#include <algorithm>
#include <cmath>

#include "formats/about/clauses.hpp"

namespace twenty {
namespace {

// Ratios: within the first, two measures are too near to call; within the second they are about
// the same; and beyond the third even a class of sizes decides.
constexpr double hair = 1.1;
constexpr double about = 1.5;
constexpr double plainly = 2;

// A class of sizes may start at nothing.
double middleOf(Range range) {
    return std::sqrt(std::max(range.least, range.most / 1000) * range.most);
}

std::optional<Measure> ratioOf(const std::optional<Measure>& own,
                               const std::optional<Measure>& other) {
    if (!own || !other)
        return std::nullopt;
    const double unit = middleOf(other->range);
    return Measure{{own->range.least / unit, own->range.most / unit}, own->isRough};
}

// By length alone a snake would be bigger than a sheep, and by weight alone a brick than a balloon.
std::optional<Measure> ratioOf(const std::string& scale, const Description& own,
                               const Description& other) {
    const std::optional<Measure> size = ratioOf(own.size, other.size);
    const std::optional<Measure> weight = ratioOf(own.weight, other.weight);
    if (scale == "length" || (scale == "bulk" && !weight))
        return size;
    if (scale == "weight" || !size)
        return weight;
    const auto blend = [](double length, double mass) {
        return std::cbrt(length * std::cbrt(mass * mass));
    };
    return Measure{{blend(size->range.least, weight->range.least),
                    blend(size->range.most, weight->range.most)},
                   size->isRough && weight->isRough};
}

std::optional<Grade> gradeOfRatio(Measure ratio, char sign) {
    const double middle = middleOf(ratio.range);
    const double apart = std::max(middle, 1 / middle);
    if (sign == '=')
        return apart < about ? Grade::Yes : apart < plainly ? Grade::ProbablyNot : Grade::No;
    const bool leansToYes = holds(middle, sign, 1);
    if (ratio.range.least > hair || ratio.range.most < 1 / hair)
        return leansToYes ? Grade::Yes : Grade::No;
    if (ratio.isRough && apart < about)
        return std::nullopt;
    const bool varies = ratio.range.most > ratio.range.least * about;
    if (apart < (varies ? about : 1.02))
        return Grade::Sometimes;
    return leansToYes ? Grade::Probably : Grade::ProbablyNot;
}

// "3 feet", "a ton" or "a breadbox".
std::optional<Description> amountIn(PhraseView words) {
    const std::optional<double> number = numberIn(words.first(1));
    const Description* unit = englishGrammar().yardstick(keyOf(words.subspan(number ? 1 : 0)));
    if (unit == nullptr || number == 0)
        return std::nullopt;
    Description amount = *unit;
    for (std::optional<Measure>* measure : {&amount.size, &amount.weight})
        if (*measure)
            (*measure)->range = {(*measure)->range.least * number.value_or(1),
                                 (*measure)->range.most * number.value_or(1)};
    return amount;
}

ClaimPtr sizeClaim(Terms& terms, const Atom& atom, PhraseView words) {
    const std::optional<Description> amount = amountIn(words);
    const std::vector<TextId> things = amount ? std::vector<TextId>() : terms.thingsNamed(words);
    const Description other =
        things.empty() ? amount.value_or(Description()) : terms.lore().bulkOf(things[0]);
    if (!ratioOf(atom.verb, other, other) || terms.lore().known().descriptions() == nullptr)
        return nullptr;
    const std::string name = things.empty() ? keyOf(words) : std::to_string(things[0]) + '@';
    return shared(
        {atom.verb + atom.sign + name, [lore = &terms.lore(), scale = atom.verb, sign = atom.sign,
                                        other, things](const Subject& subject) {
             if (!things.empty() && things[0] == subject.thing)
                 return findingOf(sign == '=');
             const Description own = lore->bulkOf(subject.thing);
             const auto ratio = ratioOf(scale, own, other);
             return Finding{ratio ? gradeOfRatio(*ratio, sign) : std::nullopt};
         }});
}

ClaimPtr countClaim(Terms& terms, PhraseView part, char sign, PhraseView words) {
    const std::optional<double> number = numberIn(words);
    const ClaimPtr has = terms.term("has", part);
    const bool isCounted = terms.lore().isCounted(keyOf(part));
    if (!number || (!has && !isCounted))
        return nullptr;
    return shared({"count " + keyOf(part) + sign + words[0].key,
                   [lore = &terms.lore(), key = keyOf(part), has, sign,
                    number = *number](const Subject& subject) {
                       const Finding any =
                           has ? has->about(subject) : lore->silenceOn(subject.thing, false);
                       const std::optional<Range> count = lore->countOf(subject.thing, key);
                       if (any.isNo() && (!count || any.basis != Finding::Basis::Silence))
                           return findingOf(holds(0, sign, number));
                       if (!count)
                           return any.isYes() && number == 0 ? findingOf(sign == '>') : Finding{};
                       const bool atLeast = holds(count->least, sign, number);
                       const bool isWithin = count->least < number && number < count->most;
                       return isWithin || atLeast != holds(count->most, sign, number)
                                  ? Finding{Grade::Sometimes}
                                  : findingOf(atLeast);
                   }});
}

// "Faster than a dog" is known only where the two are graded well apart.
ClaimPtr degreeClaim(Terms& terms, PhraseView quality, char sign, PhraseView words) {
    const ClaimPtr has = terms.term("quality", quality);
    const std::vector<TextId> things = terms.thingsNamed(words);
    if (!has || things.empty())
        return nullptr;
    return shared({"more " + has->key + sign + std::to_string(things[0]),
                   [has, sign, other = things[0]](const Subject& subject) {
                       const std::optional<Grade> own = has->about(subject).grade;
                       const std::optional<Grade> theirs = has->about({other}).grade;
                       if (other == subject.thing)
                           return findingOf(false);
                       const int gap = static_cast<int>(own.value_or(Grade::No)) -
                                       static_cast<int>(theirs.value_or(Grade::No));
                       const bool isSlight = std::abs(gap) == 1 && own < Grade::Sometimes &&
                                             theirs < Grade::Sometimes;
                       if (!own || !theirs || gap == 0 || isSlight)
                           return Finding{};
                       return Finding{holds(gap, sign, 0) ? Grade::Probably : Grade::ProbablyNot};
                   }});
}

} // namespace

bool holds(double value, char sign, double other) {
    return sign == '>' ? value > other : sign == '<' ? value < other : value == other;
}

std::optional<double> numberIn(PhraseView words) {
    constexpr std::size_t mostDigits = 15;
    if (words.size() != 1 || words[0].key.size() > mostDigits ||
        words[0].key.find_first_not_of("0123456789.") != std::string::npos)
        return std::nullopt;
    return readClauses("count it " + words[0].key).counts.front().number.least;
}

ClaimPtr comparison(Terms& terms, const Atom& atom, PhraseView first, PhraseView second) {
    if (second.empty())
        return nullptr;
    if (atom.verb == "count")
        return countClaim(terms, first, atom.sign, second);
    if (atom.verb == "degree")
        return degreeClaim(terms, first, atom.sign, second);
    const bool isScale = atom.verb == "bulk" || atom.verb == "length" || atom.verb == "weight";
    return isScale ? sizeClaim(terms, atom, second) : nullptr;
}

} // namespace twenty
