#include "editing/merging/merge.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <stdexcept>
#include <utility>

#include "editing/merging/bringing_in.hpp"
#include "editing/merging/diff.hpp"
#include "editing/merging/handed_in.hpp"
#include "editing/merging/listing.hpp"
#include "knowledge/branches.hpp"
#include "knowledge/deck_kind.hpp"
#include "language/articles.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

void checkKinds(const Deck& base, const Deck& other) {
    if (&kindOf(base) != &kindOf(other))
        throw std::invalid_argument(
            filledIn("it is $1, and the other is $2",
                     {kindOf(other).description, kindOf(base).description}));
}

// Searching a list's own tree would take quadratic time on a chain.
std::vector<std::string> namesOnlyIn(const Deck& one, const Deck& other) {
    const NameTree balanced(other.names().balancedOrder());
    std::vector<std::string> names;
    for (NodeId id = 0; id < one.names().size(); ++id)
        if (balanced.find(one.names().name(id)) == noNode)
            names.push_back(one.names().name(id));
    return names;
}

Changes changesOfNames(const Deck& base, const Deck& other) {
    Changes changes;
    for (std::string& name : namesOnlyIn(other, base))
        changes.lessons.push_back({std::move(name)});
    return changes;
}

TextTable entriesOf(const Deck& deck) {
    TextTable entries;
    const Branches branches(deck);
    walk(branches, [&](Visited node) {
        if (!branches.isQuestion(node.id))
            entries.add(branches.text(node.id));
    });
    return entries;
}

bool isNew(const Lesson& lesson) {
    return lesson.kind == Lesson::Kind::New || lesson.kind == Lesson::Kind::Removed;
}

bool contradict(const Lesson& one, const Lesson& other) {
    for (const Said& ours : one.replies)
        for (const Said& theirs : other.replies)
            if (ours.yes != theirs.yes && ours.question == theirs.question)
                return true;
    return false;
}

void addGain(Facts& gains, const Tally& tally, bool isExcess) {
    const auto rise = [&](std::int32_t count, std::int32_t soFar) {
        return isExcess ? std::max(count - soFar, 0) : count;
    };
    const TextId thing = gains.addThing(tally.thing);
    gains.addPlays(thing, rise(tally.plays, gains.plays(thing)));
    if (tally.profile)
        gains.setProfile(thing, *tally.profile);
    for (const auto& [text, votes] : tally.changes) {
        const TextId question = gains.addQuestion(text);
        const Votes soFar = gains.votesAt(thing, question);
        gains.addVotes(thing, question, {rise(votes.yes, soFar.yes), rise(votes.no, soFar.no)});
    }
}

} // namespace

Merge::Merge(Deck base, RudeWords rude)
    : base_(std::move(base)), origin_(base_), ancestry_(origin_), rude_(std::move(rude)) {}

void Merge::add(std::string source, const Deck& other) {
    checkKinds(base_, other);
    sources_.push_back({std::move(source), base_.holdsNames()
                                               ? changesOfNames(base_, other)
                                               : changesToMerge(origin_, ancestry_, other)});
}

void Merge::add(std::string source, const HandIn& handIn) {
    // Its names, or a tree, stand in for the deck that it came from.
    const Deck kind = handIn.names.empty() ? Deck() : Deck({}, NameTree(handIn.names));
    checkKinds(base_, kind);
    sources_.push_back({std::move(source), base_.holdsNames()
                                               ? changesOfNames(base_, kind)
                                               : changesHandedIn(origin_, ancestry_, handIn)});
}

double Merge::likeness(const Deck& other) const {
    const TextTable ours = entriesOf(base_);
    const TextTable theirs = entriesOf(other);
    const std::size_t all = ours.size() + theirs.size();
    std::size_t shared = 0;
    for (TextId id = 0; id < theirs.size() && &kindOf(base_) == &kindOf(other); ++id)
        shared += ours.find(theirs.text(id)) ? 1 : 0;
    return all == 0 ? 1 : static_cast<double>(shared) / static_cast<double>(all - shared);
}

// The names are taken in order, so the order of the decks can't decide which spelling stays. One
// with an article comes first, since "Is it a parrot?" reads better than "Is it Parrots?".
void Merge::uniteNewThings() {
    std::array<std::set<std::string>, 2> spellings;
    TextTable toldApart;
    for (const Source& source : sources_) {
        for (const Lesson& lesson : source.changes.lessons) {
            if (!isNew(lesson))
                continue;
            spellings.at(afterArticle(lesson.thing) == lesson.thing ? 1 : 0).insert(lesson.thing);
            if (isSameName(lesson.rival, lesson.thing))
                toldApart.add(lesson.thing);
        }
    }
    ThingIndex finder;
    TextTable things;
    TextTable spelt;
    std::vector<TextId> thingOfSpelt;
    for (const std::string& name : std::views::join(spellings)) {
        if (spelt.add(name) < thingOfSpelt.size())
            continue;
        const auto twin = toldApart.find(name) ? std::nullopt : finder.sureOf(name);
        thingOfSpelt.push_back(twin ? *twin : things.add(name));
        if (!toldApart.find(name))
            finder.add(name, thingOfSpelt.back());
    }
    for (Source& source : sources_)
        source.changes.renameThings([&](std::string& name) {
            if (const auto id = spelt.find(name))
                name = things.text(thingOfSpelt[*id]);
        });
}

void Merge::makeList() {
    sourcesListed_ = sources_.size();
    if (!base_.holdsNames())
        uniteNewThings();
    // A thing stands once, so a second teacher's place for it is only offered.
    TextTable things;
    std::vector<const Lesson*> firsts;
    Listing listing(origin_, rude_);
    for (Source& source : sources_) {
        std::vector<Lesson> offers;
        for (const Lesson& lesson : source.changes.lessons) {
            if (!isNew(lesson))
                continue;
            const TextId thing = things.add(lesson.thing);
            if (thing == firsts.size())
                firsts.push_back(&lesson);
            else if (contradict(lesson, *firsts[thing]))
                offers.emplace_back(lesson).kind = Lesson::Kind::Again;
        }
        source.offers = std::move(offers);
        listing.add(source.name, source.changes, source.offers);
    }
    TextTable keys;
    Checklist list = listing.take(keys);
    for (TextId id = 0; id < list.size(); ++id)
        if (const auto earlier = keys_.find(keys.text(id)))
            list[id].isTicked = list_[*earlier].isTicked;
    list_ = std::move(list);
    keys_ = std::move(keys);

    ownQuestions_.clear();
    for (const Source& source : sources_) {
        for (const Lesson& lesson : source.changes.lessons) {
            const Said* told = lesson.told();
            const auto question = told ? keys_.find(keyOfQuestion(told->question)) : std::nullopt;
            if (const auto thing = keys_.find(keyOf(lesson)); question && thing && isNew(lesson)) {
                ownQuestions_[*question].things.push_back(*thing);
                ownQuestions_[*question].wasTicked = list_[*question].isTicked;
            }
        }
    }
}

void Merge::followTicks() {
    for (auto& [id, question] : ownQuestions_) {
        ChecklistEntry& entry = list_[id];
        const bool isNeeded = std::ranges::any_of(
            question.things, [&](TextId thing) { return list_[thing].isTicked; });
        if (isNeeded != question.wasNeeded && entry.isTicked == question.wasTicked)
            entry.isTicked = isNeeded && !entry.isSuspect;
        question.wasNeeded = isNeeded;
        question.wasTicked = entry.isTicked;
    }
}

Checklist& Merge::list() {
    if (sourcesListed_ != sources_.size())
        makeList();
    followTicks();
    return list_;
}

bool Merge::isTicked(const std::string& key) const {
    const auto id = keys_.find(key);
    return id && list_[*id].isTicked;
}

bool Merge::isThingWanted(const std::string& thing) const {
    return !origin_.places().of(thing).empty() || isTicked(keyOfThing(thing));
}

bool Merge::isQuestionWanted(const std::string& question) const {
    return origin_.questions().find(question) || isTicked(keyOfQuestion(question));
}

// A question that has no entry of its own goes with its lesson's tick.
Lesson Merge::ticked(Lesson lesson) const {
    lesson.isWanted = lesson.isWanted && isTicked(keyOf(lesson)) && isThingWanted(lesson.thing);
    if (lesson.kind == Lesson::Kind::Removed)
        lesson.kind = Lesson::Kind::New;
    const auto isWanted = [&](const Said& said) { return isQuestionWanted(said.question); };
    if (std::ranges::all_of(lesson.replies, isWanted))
        return lesson;
    const std::size_t distinction = std::exchange(lesson.distinction, lesson.replies.size());
    std::size_t place = 0;
    for (Said& said : std::exchange(lesson.replies, {})) {
        const bool tells = place++ == distinction;
        const bool isKept = isWanted(said) || (tells && !keys_.find(keyOfQuestion(said.question)));
        if (isKept && tells)
            lesson.distinction = lesson.replies.size();
        (isKept ? lesson.replies : lesson.alsoSaid).push_back(std::move(said));
    }
    return lesson;
}

// Each count rises by the sum of the new replies, or to the largest that any deck has.
std::vector<Tally> Merge::tickedTallies() const {
    Facts gains;
    for (const bool isExcess : {false, true}) {
        for (std::size_t source = 0; source < sources_.size(); ++source) {
            const Changes& changes = sources_[source].changes;
            if (!isTicked(keyOfReplies(source)))
                continue;
            for (const Tally& tally : isExcess ? changes.excesses : changes.tallies)
                if (isThingWanted(tally.thing))
                    addGain(gains, tally, isExcess);
        }
    }
    std::vector<bool> isWanted(gains.questions().size());
    for (TextId question = 0; question < isWanted.size(); ++question)
        isWanted[question] = isQuestionWanted(gains.questions().text(question));
    std::vector<Tally> tallies;
    for (TextId thing = 0; thing < gains.things().size(); ++thing) {
        Tally tally{gains.things().text(thing), gains.plays(thing), {}};
        for (const auto& [question, votes] : gains.about(thing))
            if (isWanted[question])
                tally.changes.push_back({gains.questions().text(question), votes});
        if (gains.profile(thing) != ThingProfile{})
            tally.profile = gains.profile(thing);
        tallies.push_back(std::move(tally));
    }
    return tallies;
}

Changes Merge::tickedChanges() {
    list();
    Changes all;
    for (const Source& source : sources_) {
        for (const auto* lessons : {&source.changes.lessons, &source.offers})
            for (const Lesson& lesson : *lessons)
                all.lessons.push_back(ticked(lesson));
        for (const Changes::Correction& correction : source.changes.corrections)
            if (isTicked(keyOf(correction)) && isQuestionWanted(correction.answer.question))
                all.corrections.push_back(correction);
        for (const Changes::Rewording& rewording : source.changes.rewordings)
            if (isTicked(keyOf(rewording)))
                all.rewordings.push_back(rewording);
        for (const std::uint64_t id : source.changes.newEdits)
            all.newEdits.push_back(id);
    }
    for (const auto& [missing, yes] : answers_)
        if (yes)
            all.answers.push_back({missing.thing, {missing.question, *yes}});
    all.tallies = tickedTallies();
    return all;
}

std::vector<MissingAnswer> Merge::missingAnswers() {
    if (base_.holdsNames())
        return {};
    Draft draft(base_, origin_.places());
    std::vector<MissingAnswer> missing = bringIn(draft, tickedChanges(), Keep::Unasked);
    std::erase_if(missing, [&](const MissingAnswer& each) { return answers_.contains(each); });
    return missing;
}

Edit Merge::editFor(const Deck& deck) {
    Changes all = tickedChanges();
    Edit edit;
    if (deck.holdsNames()) {
        for (const Lesson& lesson : all.lessons)
            if (isTicked(keyOf(lesson)))
                edit.steps.emplace_back(InsertName{lesson.thing});
        return edit;
    }
    const bool isAsItWas = deck.shapeRevision() == base_.shapeRevision();
    Draft draft = isAsItWas ? Draft(deck, origin_.places()) : Draft(deck);
    bringIn(draft, all, Keep::Unasked);
    edit = draft.take();
    edit.merged = std::move(all.newEdits);
    return edit;
}

Checklist differences(const Deck& before, const Deck& after) {
    checkKinds(before, after);
    const Origin origin(before);
    Changes changes =
        before.holdsNames() ? changesOfNames(before, after) : changesSince(origin, after);
    if (before.holdsNames()) {
        changes.removedThings = namesOnlyIn(before, after);
        changes.isRearranged = before.names() != after.names();
    }
    const RudeWords none;
    Listing listing(origin, none);
    listing.add({}, changes, {});
    TextTable keys;
    Checklist list = listing.take(keys);
    if (list.empty() && changes.isRearranged)
        list.push_back({"The same things are arranged differently"});
    if (list.empty() && before.facts() != after.facts())
        list.push_back({"The facts differ"});
    return list;
}

} // namespace twenty
