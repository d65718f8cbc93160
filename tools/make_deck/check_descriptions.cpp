#include "checks.hpp"
#include "kinds.hpp"

namespace twenty {
namespace {

// How many times less than its class's range a thing may measure, and how many times more.
struct Leeway {
    double below = 1;
    double above = 1;
};

// A class goes by bulk, so a rope is far longer than its range, and a bubble far lighter.
constexpr Leeway leewayOfSize{4, 10};
constexpr Leeway leewayOfWeight{10'000, 10};

std::string written(const Term& term) {
    const char* const mark = term.grade == Grade::Yes ? "" : term.grade == Grade::No ? "-" : "~";
    return std::string(nameOf(term.relation)) + ' ' + mark + term.word;
}

bool liesOutside(const std::optional<Measure>& given, const std::optional<Measure>& rough,
                 Leeway leeway) {
    return given && rough && rough->range.most > 0 &&
           (given->range.most * leeway.below < rough->range.least ||
            given->range.least > rough->range.most * leeway.above);
}

class DescriptionCheck {
public:
    DescriptionCheck(const SourceQuestions& questions, Faults& faults)
        : questions_(questions), faults_(faults), kindQuestions_(kindQuestions(questions)) {
        for (TextId question = 0; question < questions.size(); ++question)
            for (const Term& term : questions[question].meaning.terms)
                askers_.insert({{term.relation, term.word}, {question, term.grade}});
    }

    // Those that a question asks outright, and that this line itself states.
    void ownTermsAgree(const OutlineItem& item) const {
        for (const Term& term : item.own.terms) {
            for (const auto& [question, sense] : askersOf(term)) {
                if (sense == Grade::Sometimes || !makesSense(question, item))
                    continue;
                const Grade cell = item.grades[question];
                const bool saysYes = (term.grade == Grade::Yes) == (sense == Grade::Yes);
                const bool agrees = term.grade == Grade::Sometimes ? cell != Grade::No
                                    : saysYes                      ? cell >= Grade::Sometimes
                                                                   : cell <= Grade::Sometimes;
                if (!agrees)
                    complain(item, written(term), question);
            }
        }
    }

    void termsAgree(const OutlineItem& thing) const {
        for (const Term& term : thing.description.terms)
            for (const auto& [question, sense] : askersOf(term))
                if (sense == Grade::Sometimes && term.grade == Grade::Yes &&
                    thing.grades[question] == Grade::No && makesSense(question, thing))
                    complain(thing, written(term), question);
    }

    void countsAgree(const OutlineItem& thing) const {
        for (TextId question = 0; question < questions_.size(); ++question) {
            for (const auto& [part, asked] : questions_[question].meaning.counts) {
                const PartCount* const count = thing.description.countOf(part);
                if (!count || !makesSense(question, thing))
                    continue;
                const Range has = count->number;
                const bool always = has.least >= asked.least && has.most <= asked.most;
                const bool never = has.most < asked.least || has.least > asked.most;
                if (thing.grades[question] == (always ? Grade::No : Grade::Yes) &&
                    (always || never))
                    complain(thing, "count " + part, question);
            }
        }
    }

    void measuresAgree(const OutlineItem& thing) const {
        const Description rough = readClauses(thing.sizeClass->clauses);
        const std::string fault = " of '" + thing.name + "' is far from " + thing.sizeClass->name;
        if (liesOutside(thing.description.size, rough.size, leewayOfSize))
            faults_.add(thing.line, "the size" + fault);
        if (liesOutside(thing.description.weight, rough.weight, leewayOfWeight))
            faults_.add(thing.line, "the weight" + fault);
    }

    void hasKind(const OutlineItem& thing) const {
        if (!kindQuestions_.empty() &&
            std::ranges::none_of(thing.description.terms, &Term::isKind) &&
            std::ranges::none_of(kindQuestions_, [&](TextId one) { return thing.leansToYes(one); }))
            faults_.add(thing.line, "'" + thing.name + "' has no kind");
    }

    void isOfKind(const OutlineItem& thing, const OutlineItem& kind) const {
        for (const TextId question : denials(thing, kind, kindQuestions_, questions_))
            faults_.add(thing.line, "'" + thing.name + "' stands beneath '" + kind.name +
                                        "' but denies its trait '" + questions_[question].key +
                                        "'");
    }

private:
    // Each question that has the term in its meaning, with the term's mark there.
    std::vector<Trait> askersOf(const Term& term) const {
        std::vector<Trait> found;
        for (auto [at, end] = askers_.equal_range({term.relation, term.word}); at != end; ++at)
            found.push_back(at->second);
        return found;
    }

    bool makesSense(TextId question, const OutlineItem& thing) const {
        return thing.isIn(questions_[question].profile.scope);
    }

    void complain(const OutlineItem& item, const std::string& clause, TextId question) const {
        faults_.add(item.line, "'" + clause + "' goes against the cell for '" +
                                   questions_[question].key + "'");
    }

    const SourceQuestions& questions_;
    Faults& faults_;
    std::multimap<std::pair<Relation, std::string>, Trait> askers_;
    std::vector<TextId> kindQuestions_;
};

} // namespace

void checkDescriptions(const std::vector<OutlineItem>& items, const DeckVocabulary& vocabulary,
                       Faults& faults) {
    const DescriptionCheck check(vocabulary.questions(), faults);
    for (const OutlineItem& item : items) {
        check.ownTermsAgree(item);
        if (!item.isThing())
            continue;
        vocabulary.checkRules(item.line, item.grades, faults);
        check.termsAgree(item);
        check.countsAgree(item);
        if (item.sizeClass)
            check.measuresAgree(item);
        else if (vocabulary.hasSizes())
            faults.add(item.line, "'" + item.name + "' has no size");
        if (item.beneath)
            check.isOfKind(item, items[*item.beneath]);
        else
            check.hasKind(item);
    }
}

} // namespace twenty
