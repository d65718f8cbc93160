#include "editing/merging/editions.hpp"

#include <map>
#include <stdexcept>
#include <utility>

#include "editing/merging/bringing_in.hpp"
#include "editing/merging/diff.hpp"
#include "editing/proposals.hpp"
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

// A taught thing that the edition has goes by the edition's name. A correction makes its own move.
void adoptNames(Changes& changes, const Origin& edition) {
    const TextTable& things = edition.places().things;
    std::map<std::string, std::string> names;
    for (Changes::Lesson& lesson : changes.lessons) {
        lesson.isWanted = lesson.kind != Changes::Lesson::Kind::Moved;
        if (lesson.kind == Changes::Lesson::Kind::New && !things.find(lesson.thing))
            if (const auto thing = edition.namesakeOf(lesson))
                names[matchKey(lesson.thing)] = things.text(*thing);
    }
    changes.renameThings([&](std::string& thing) {
        if (const auto name = names.find(matchKey(thing)); name != names.end())
            thing = name->second;
    });
}

} // namespace

Deck inNewEdition(const Deck& copy, const Deck& origin, Deck newest) {
    Changes changes = changesSince(Origin(origin), copy);
    if (!changes.removedQuestions.empty())
        removeQuestions(newest, changes.removedQuestions);
    adoptNames(changes, Origin(newest));
    Draft draft(newest);
    bringIn(draft, changes, Keep::All);
    DeckInfo info = copy.info();
    info.edition = newest.info().edition;
    return Deck(std::move(info), draft.tree(), draft.facts(), copy.past());
}

} // namespace twenty
