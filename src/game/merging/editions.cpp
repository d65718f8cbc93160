#include "game/merging/editions.hpp"

#include <stdexcept>
#include <utility>

#include "game/editing/proposals.hpp"
#include "game/merging/merging.hpp"
#include "knowledge/splitting.hpp"

namespace twenty {
namespace {

// An edition knows every thing on every question, so it can grow a tree that does without some.
void removeQuestions(Deck& edition, const std::vector<std::string>& questions) {
    for (const std::string& question : questions)
        edition.apply(proposeForgetting(edition, question).edit);
    try {
        edition = Deck(edition.info(), treeFromFacts(edition.facts()), edition.facts());
    } catch (const std::invalid_argument&) { // NOLINT(bugprone-empty-catch): its tree needs them
    }
}

} // namespace

Deck inNewEdition(const Deck& copy, const Deck& origin, Deck newest) {
    const Changes changes = changesSince(origin, copy);
    if (!changes.removedQuestions.empty())
        removeQuestions(newest, changes.removedQuestions);
    bringIn(newest, changes);
    DeckInfo info = copy.info();
    info.edition = newest.info().edition;
    return Deck(std::move(info), newest.tree(), newest.facts(), copy.past());
}

} // namespace twenty
