#include "app/decks/pending_merge.hpp"

#include <algorithm>
#include <new>
#include <stdexcept>
#include <utility>

#include "app/decks/rude_list.hpp"
#include "editing/merging/merge.hpp"
#include "formats/shared_links.hpp"
#include "knowledge/limits.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {

void PendingMerge::begin() {
    cancel();
    merge_ = std::make_shared<Merge>(*open_.deck(), rudeList());
    opening_ = open_.opening();
    followInbox();
}

void PendingMerge::followInbox() {
    if (!isUnderWay())
        return;
    Inbox::Items waiting = inbox_.waitingFor(open_.id());
    // This merge knows the deck as it was, so it would count their replies a second time.
    if (!std::ranges::all_of(handedIn_, [&](auto& item) { return waiting.contains(item.first); })) {
        cancel();
        notices_.show({Topic::Import, Notice::Kind::Info,
                       "What was handed in has been dealt with in another tab."});
        return;
    }
    for (const auto& [key, item] : waiting) {
        if (!handedIn_.emplace(key, item).second)
            continue;
        const HandIn& handIn = item.handIn;
        const std::string name = filledIn("hand-in $1", {std::to_string(handedIn_.size())});
        if (inbox_.isAstray(item)) {
            remarks_.push_back(
                filledIn("The lessons from $1 are for $2, which I can't find here.",
                         {handIn.pupil.empty() ? name : handIn.pupil, inQuotes(handIn.title)}));
            hasRefusals_ = true;
        }
        try {
            takeHandIn(name, handIn);
        } catch (const std::logic_error& error) {
            refuse(name, error.what());
        }
    }
}

void PendingMerge::takeHandIn(const std::string& name, const HandIn& handIn) {
    merge_->add(handIn.pupil.empty() ? name : handIn.pupil, handIn);
}

void PendingMerge::close() {
    const bool areSpent = isUnderWay() && waiting_.empty() && !hasRefusals_ && list().empty();
    const Inbox::Items spent = areSpent ? handedIn_ : Inbox::Items();
    cancel();
    inbox_.remove(spent);
}

void PendingMerge::discardHandIns() {
    const Inbox::Items discarded = handedIn_;
    cancel();
    inbox_.remove(discarded);
    notices_.show({Topic::Import, Notice::Kind::Info,
                   filledIn("Discarded $1.", {counted(discarded.size(), "hand-in")}), "Undo",
                   [this, discarded] {
                       notices_.clear(Topic::Import);
                       inbox_.putBack(discarded);
                   }});
}

void PendingMerge::cancel() {
    ++merges_;
    merge_.reset();
    waiting_.clear();
    remarks_.clear();
    hasRefusals_ = false;
    links_ = 0;
    handedIn_.clear();
    hasOthers_ = false;
}

std::size_t PendingMerge::decksAdded() const {
    return merge_->decksAdded();
}

Checklist& PendingMerge::list() {
    return waiting_.empty() ? merge_->list() : none_;
}

std::vector<MissingAnswer> PendingMerge::missingAnswers() {
    try {
        return waiting_.empty() ? merge_->missingAnswers() : std::vector<MissingAnswer>();
    } catch (const std::length_error&) {
        return {}; // `finish` says why.
    }
}

void PendingMerge::answer(const MissingAnswer& missing, std::optional<bool> yes) {
    merge_->answer(missing, yes);
}

void PendingMerge::addFiles(const std::vector<ChosenFile>& files) {
    for (const ChosenFile& file : files) {
        if (file.size > maxFileBytes)
            refuse(typedLine(file.name),
                   filledIn("it is over the limit of $1 MB", {std::to_string(maxFileBytes >> 20)}));
        else
            await({typedLine(file.name), file.read});
    }
}

void PendingMerge::addText(const std::string& text) {
    if (takeLinks(text))
        return;
    await({"the pasted text", [text](const ChosenFile::OnBytes& done) { done(text); }});
}

void PendingMerge::addDeck(const std::string& id, const std::string& title) {
    await({.name = title, .id = id});
}

bool PendingMerge::takeLinks(std::string_view text) {
    const SharedLinks found = sharedLinksIn(text, links_ + 1);
    links_ += found.links.size();
    remarks_.insert(remarks_.end(), found.remarks.begin(), found.remarks.end());
    hasRefusals_ |= !found.remarks.empty();
    // An empty link would be taken for the address of a file.
    for (const auto& [label, packed] : found.links)
        await({.name = label, .packed = packed.empty() ? "=" : packed});
    return !found.empty();
}

void PendingMerge::refuse(const std::string& name, const std::string& cause) {
    remarks_.push_back(asSentence(filledIn("Couldn't add $1: $2", {name, cause})));
    hasRefusals_ = true;
}

void PendingMerge::await(Waiting waiting) {
    hasOthers_ = true;
    waiting_.push_back(std::move(waiting));
    if (waiting_.size() == 1)
        readNext();
}

void PendingMerge::readNext() {
    const Waiting next = waiting_.front();
    const auto finishWith = [this, name = next.name, number = merges_](auto&& take) {
        if (number != merges_ || !isUnderWay())
            return;
        try {
            take();
        } catch (const std::bad_alloc&) {
            refuse(name, "there isn't enough memory to open it");
        } catch (const std::exception& error) {
            refuse(name, error.what());
        }
        waiting_.erase(waiting_.begin());
        if (!waiting_.empty())
            readNext();
    };
    const auto onBytes = [=, this](std::optional<std::string> bytes) {
        finishWith([&] {
            if (!bytes)
                throw FormatError(0, next.read
                                         ? "it could not be read"
                                         : "the link is damaged or cut short; ask for it again");
            takeBytes(next.name, std::move(*bytes));
        });
    };
    if (next.read)
        return next.read(onBytes);
    if (next.id.empty())
        return host_.fetchLink({.packed = next.packed}, maxFileBytes, [onBytes](Fetched fetched) {
            onBytes(fetched.status == Fetched::Status::Ok ? std::optional(std::move(fetched.bytes))
                                                          : std::nullopt);
        });
    store_.load(next.id, [=, this](const DeckHandle& stored) {
        finishWith([&] {
            if (!stored)
                throw FormatError(0, "it could not be read");
            merge_->add(next.name, stored->deck());
        });
    });
}

void PendingMerge::takeBytes(const std::string& name, std::string bytes) {
    if (isBackup(bytes))
        return takeBackup(name, std::move(bytes));
    if (isHandIn(bytes))
        return takeHandIn(name, readHandIn(bytes));
    if (takeLinks(bytes))
        return;
    ReadOptions options{.fileName = name};
    if (const DeckInfo& info = open_.deck()->info(); !orderForFileName(name))
        options.first = info.format == Format::Bare ? std::optional(info.first) : std::nullopt;
    merge_->add(name, readDeck(std::move(bytes), options).deck);
}

// A backup holds all of a pupil's decks. Of those most like ours, the one most played is taken.
void PendingMerge::takeBackup(const std::string& name, std::string bytes) {
    constexpr double sameTitleBonus = 0.5;
    constexpr double lessonBonus = 0.25;
    const std::string& title = open_.deck()->info().title;
    std::optional<Deck> best;
    double bestScore = 0;
    for (auto& [id, records] : recordsInBackup(std::move(bytes))) {
        Assembled stored = assemble(id, std::move(records));
        if (!stored.sound() || !stored.deck)
            continue;
        const double score = merge_->likeness(*stored.deck) +
                             (stored.head.title.starts_with(title) ? sameTitleBonus : 0);
        if (const double whole = score + (stored.head.revision > 0 ? lessonBonus : 0);
            score >= lessonBonus && whole > bestScore) {
            bestScore = whole;
            best = std::move(stored.deck);
        }
    }
    if (!best)
        throw FormatError(0, "none of its decks is like this one. Restore it, and add the deck");
    merge_->add(name, *best);
    remarks_.push_back(filledIn("Took $1 from $2.", {inQuotes(best->info().title), name}));
}

void PendingMerge::finish() {
    Edit edit;
    try {
        edit = merge_->editFor(*open_.deck());
    } catch (const std::length_error& error) {
        return refuse("them all", error.what());
    }
    const std::string decks = counted(decksAdded(), holdsOnlyHandIns() ? "hand-in" : "deck");
    const Inbox::Items merged = handedIn_;
    cancel();
    const std::optional<EditId> id = open_.apply(edit, filledIn("merge $1", {decks}));
    inbox_.remove(merged);
    if (!id) {
        notices_.show({Topic::Import, Notice::Kind::Info, "The merge changed nothing."});
        return;
    }
    const auto undo = [this, id, merged] {
        const History::Entry* last = open_.history().next(Direction::Undo);
        const bool isLast = last != nullptr && last->id == id;
        if (isLast) {
            open_.step(Direction::Undo);
            inbox_.putBack(merged);
        }
        notices_.show({Topic::Import, Notice::Kind::Info,
                       isLast ? "The merge is undone."
                              : "The deck has changed since. Undo on the Tree tab goes back one "
                                "change at a time."});
    };
    notices_.show({Topic::Import, Notice::Kind::Info,
                   filledIn("Merged $1 into $2.", {decks, inQuotes(open_.deck()->info().title)}),
                   "Undo merge", undo});
}

} // namespace twenty
