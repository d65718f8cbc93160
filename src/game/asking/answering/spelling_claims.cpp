#include "game/asking/answering/spelling_claims.hpp"

#include "game/asking/answering/measures.hpp"
#include "language/articles.hpp"
#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

using NameTest = std::function<bool(const std::string& spaced)>;

NameTest testOfLetters(const std::string& verb, const std::string& letters) {
    if (verb == "starts")
        return [=](const std::string& name) { return runTogether(name).starts_with(letters); };
    if (verb == "ends")
        return [=](const std::string& name) { return runTogether(name).ends_with(letters); };
    if (verb == "contains")
        return [=](const std::string& name) { return name.find(letters) != name.npos; };
    if (verb == "precedes")
        return [=](const std::string& name) { return name < letters; };
    if (verb == "follows")
        return [=](const std::string& name) { return name.substr(0, letters.size()) > letters; };
    return {};
}

NameTest testOfLength(const std::string& verb, char sign, double number) {
    if (verb != "letters" && verb != "words")
        return {};
    return [=](const std::string& name) {
        const std::size_t count =
            verb == "words" ? entriesIn(name).size() : characterCount(runTogether(name));
        return holds(static_cast<double>(count), sign, number);
    };
}

} // namespace

ClaimPtr spellingClaim(const Lore& lore, const Atom& atom, PhraseView first, PhraseView second) {
    const std::optional<double> number = numberIn(second);
    const std::string letters = first.size() == 1 ? first[0].said : "";
    const NameTest test = number             ? testOfLength(atom.verb, atom.sign, *number)
                          : !letters.empty() ? testOfLetters(atom.verb, letters)
                                             : NameTest();
    if (!test)
        return nullptr;
    Claim claim{atom.verb + ' ' + letters + (number ? atom.sign + second[0].key : ""),
                [facts = &lore.known().facts(), test](const Subject& subject) {
                    // A hyphen doesn't part words here: a yo-yo is one.
                    std::string name(afterArticle(facts->things().text(subject.thing)));
                    std::erase(name, '-');
                    return findingOf(test(wordKey(name)));
                }};
    claim.label = letters.empty() ? "" : "“" + letters + "”";
    return shared(std::move(claim));
}

} // namespace twenty
