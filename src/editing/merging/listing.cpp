#include "editing/merging/listing.hpp"

#include <utility>

#include "knowledge/deck_kind.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Lesson = Changes::Lesson;

// A key is compared as a text is, so its parts are joined by a character that nobody types.
std::string joined(std::string_view kind, std::string_view first, std::string_view second = {}) {
    return filledIn("$1\x01$2\x01$3\x01", {kind, matchKey(first), matchKey(second)});
}

std::string inWords(const Said& said) {
    return filledIn(said.yes ? "yes to $1" : "no to $1", {inQuotes(said.question)});
}

} // namespace

std::string keyOfThing(std::string_view thing) {
    return joined("thing", thing);
}

std::string keyOfQuestion(std::string_view question) {
    return joined("question", question);
}

std::string keyOfReplies(std::size_t source) {
    return joined("replies", std::to_string(source));
}

std::string keyOf(const Lesson& lesson) {
    if (lesson.kind == Lesson::Kind::New || lesson.kind == Lesson::Kind::Removed)
        return keyOfThing(lesson.thing);
    const Said* told = lesson.told();
    return joined("place", lesson.thing, lesson.rival + (told != nullptr ? told->question : ""));
}

std::string keyOf(const Changes::Correction& correction) {
    return joined(correction.answer.yes ? "yes" : "no", correction.thing,
                  correction.answer.question);
}

std::string keyOf(const Changes::Rewording& rewording) {
    return joined("reword", rewording.from, rewording.to);
}

void Listing::note(Kind kind, const std::string& key, std::string text, std::string_view words,
                   const std::string& whyNot) {
    const TextId id = keys_.add(key);
    if (id == entries_.size()) {
        const bool isSuspect = !rude_.foundIn(words).empty();
        entries_.push_back({kind, {std::move(text), "May be rude.", false, isSuspect}});
        if (!isSuspect)
            entries_.back().entry.detail = whyNot;
    }
    Item& item = entries_[id];
    // One deck that has a reason to bring it is enough.
    if (whyNot.empty() && !item.entry.isSuspect) {
        item.entry.isTicked = true;
        item.entry.detail.clear();
    }
    if (item.named.insert(source_).second)
        item.sources.append(item.sources.empty() ? "" : ", ").append(source_);
}

void Listing::addQuestion(const std::string& question) {
    if (!origin_.questions().find(question))
        note(Kind::Question, keyOfQuestion(question),
             filledIn("New question: $1", {inQuotes(question)}), question);
}

void Listing::addLesson(const Lesson& lesson) {
    const std::string thing = inQuotes(lesson.thing);
    const Said* told = lesson.told();
    if (lesson.kind == Lesson::Kind::New || lesson.kind == Lesson::Kind::Removed) {
        const bool isNew = lesson.kind == Lesson::Kind::New;
        note(Kind::Thing, keyOf(lesson), filledIn(kindOf(origin_.deck()).newEntry, {thing}),
             lesson.thing, isNew ? "" : "It was removed from this deck, or left out.");
        if (told != nullptr && told->isOwn && (isNew || !rude_.foundIn(told->question).empty()))
            addQuestion(told->question);
    } else if (told != nullptr) {
        const bool hasMoved = lesson.kind == Lesson::Kind::Moved && source_.empty();
        note(Kind::Offer, keyOf(lesson),
             filledIn(hasMoved ? "Moved: $1, now with $2" : "Another place for $1, with $2",
                      {thing, inWords(*told)}),
             told->question, "It has a place already.");
    }
}

void Listing::addReplies(const Changes& changes) {
    TextTable things;
    TextTable questions;
    for (const auto* tallies : {&changes.tallies, &changes.excesses}) {
        for (const Tally& tally : *tallies) {
            // What is known of a thing that stands nowhere has no way in.
            if (origin_.places().of(tally.thing).empty() && !keys_.find(keyOfThing(tally.thing)))
                continue;
            things.add(tally.thing);
            for (const Tally::Change& change : tally.changes)
                questions.add(change.question);
        }
    }
    for (TextId id = 0; id < questions.size(); ++id)
        addQuestion(questions.text(id));
    if (things.size() > 0)
        note(Kind::Replies, keyOfReplies(sources_ - 1),
             filledIn("Replies about $1", {counted(things.size(), "thing")}), {});
}

void Listing::add(const std::string& source, const Changes& changes,
                  const std::vector<Lesson>& offers) {
    source_ = source;
    ++sources_;
    for (const auto* lessons : {&changes.lessons, &offers})
        for (const Lesson& lesson : *lessons)
            if (lesson.isWanted)
                addLesson(lesson);
    for (const Changes::Correction& correction : changes.corrections) {
        addQuestion(correction.answer.question);
        note(Kind::Correction, keyOf(correction),
             filledIn("Correction: for $1, $2",
                      {inQuotes(correction.thing), inWords(correction.answer)}),
             {});
    }
    for (const Changes::Rewording& rewording : changes.rewordings)
        note(Kind::Offer, keyOf(rewording),
             filledIn("Reworded: $1 to $2", {inQuotes(rewording.from), inQuotes(rewording.to)}),
             rewording.to, "The deck has its own wording.");
    const auto report = [&](Kind kind, const char* pattern, const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            note(kind, joined(pattern, text), filledIn(pattern, {inQuotes(text)}), {});
    };
    report(Kind::Offer, "Swapped: yes and no of $1", changes.swappedQuestions);
    report(Kind::Removal, "Removed: $1", changes.removedThings);
    report(Kind::Removal, "Removed from a place: $1", changes.removedPlaces);
    report(Kind::Removal, "Forgotten question: $1", changes.removedQuestions);
    addReplies(changes);
}

Checklist Listing::take(TextTable& keys) {
    Checklist list;
    // The first turn takes the suspect entries, and each later one those of a kind.
    for (int turn = -1; turn <= static_cast<int>(Kind::Replies); ++turn) {
        for (TextId id = 0; id < entries_.size(); ++id) {
            Item& item = entries_[id];
            if (turn != (item.entry.isSuspect ? -1 : static_cast<int>(item.kind)))
                continue;
            if (!item.sources.empty())
                item.entry.detail +=
                    filledIn(item.entry.detail.empty() ? "From $1" : " From $1", {item.sources});
            keys.add(keys_.text(id));
            list.push_back(std::move(item.entry));
        }
    }
    return list;
}

} // namespace twenty
