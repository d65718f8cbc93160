#include "editing/picking/picking.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "knowledge/grade.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/naming.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// A thing that was taught in play has few answers beside a graded one, and would leave the tree
// only those to choose from. So it is hung afterwards, as a stranger is.
constexpr std::size_t timesBetterKnown = 10;

constexpr std::size_t mostNamesInNote = 8;

std::string inList(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t i = 0; i < std::min(items.size(), mostNamesInNote); ++i)
        text += (i == 0 ? "" : ", ") + items[i];
    return items.size() > mostNamesInNote ? text + "…" : text;
}

// Its kinds are cut down to those that the new deck has.
ThingProfile profileAmong(const Facts& source, ThingProfile profile, const TextTable& things) {
    profile.familiarity = 0; // A class thinks of each alike.
    std::set<std::string> seen;
    for (std::vector<std::string> above = std::exchange(profile.kinds, {}); !above.empty();) {
        const std::string kind = std::move(above.back());
        above.pop_back();
        if (!seen.insert(kind).second)
            continue;
        if (things.find(kind))
            profile.kinds.push_back(kind);
        else if (const auto next = source.things().find(kind))
            for (const std::string& higher : source.profile(*next).kinds)
                above.push_back(higher);
    }
    return profile;
}

} // namespace

std::string Picking::Need::lead() const {
    if (isRepeated)
        return "They have the same answer to that.";
    return filledIn(kind == Kind::Meaning ? "I don't know the name $1." : "Tell me about $1.",
                    {inQuotes(thing)});
}

std::string Picking::Need::text() const {
    if (kind == Kind::Meaning)
        return filledIn("Do you mean $1?", {inQuotes(other)});
    if (kind == Kind::Answer)
        return question;
    return filledIn("What question is yes for $1 and no for $2?",
                    {inQuotes(thing), inQuotes(other)});
}

Picking::Picking(const Stock& stock, SortingRanks ranks, const std::vector<std::string>& names)
    : stock_(stock), ranks_(std::move(ranks)), listed_(stock.lookUp(names)) {
    if (listed_.size() < 2)
        throw std::invalid_argument("a deck needs a list of two things at least");
    advance();
}

std::size_t Picking::namesLeft() const {
    return chooser_ ? toHang_.size()
                    : std::ranges::count(listed_, std::optional<TextId>(), &ListedThing::thing);
}

void Picking::advance() {
    need_.reset();
    for (const ListedThing& listed : listed_) {
        if (listed.maybe) {
            need_ = {Need::Kind::Meaning, listed.name, stock_.things().text(*listed.maybe)};
            return;
        }
    }
    if (!chooser_)
        plant();
    while (!need_ && !toHang_.empty())
        walk();
}

void Picking::plant() {
    std::vector<std::pair<TextId, std::size_t>> known;
    std::size_t most = 0;
    for (const ListedThing& listed : listed_) {
        if (!listed.thing) {
            toHang_.push_back(listed.name);
        } else if (std::ranges::count(known, *listed.thing, &decltype(known)::value_type::first) ==
                   0) {
            const std::vector<Votes> answers = stock_.answersOf(*listed.thing);
            known.emplace_back(*listed.thing,
                               answers.size() - std::ranges::count(answers, Votes{}));
            most = std::max(most, known.back().second);
        }
    }
    std::vector<TextId> things;
    for (const auto& [thing, answers] : known) {
        if (answers * timesBetterKnown >= most)
            things.push_back(thing);
        else
            toHang_.push_front(stock_.things().text(thing));
    }
    chooser_.emplace(stock_, ranks_, things);
    growing_ = Deck({}, things.empty() ? Tree(toHang_.front()) : chooser_->tree());
    if (things.empty())
        toHang_.pop_front();
    spares_ = chooser_->beyond(growing_.tree());
}

std::optional<bool> Picking::knownAnswer(std::string_view question) const {
    if (const auto said = leanOf(said_.votes(toHang_.front(), question)))
        return said;
    const auto thing = stock_.things().find(toHang_.front());
    const auto asked = stock_.questions().find(question);
    return thing && asked ? firmAnswer(stock_.answersOf(*thing)[*asked]) : std::nullopt;
}

// Takes the first thing as far as what is known of it allows.
void Picking::walk() {
    const std::string thing = toHang_.front();
    const Tree& tree = growing_.tree();
    const auto sideAt = [&](NodeId id) {
        const std::string question(tree.text(id));
        return namings_.contains(question) ? false : knownAnswer(question);
    };
    at_ = Placing(tree, Answers(said_), thing).spot(sideAt, at_.path);
    if (tree.isQuestion(at_.node)) {
        need_ = {Need::Kind::Answer, thing, {}, std::string(tree.text(at_.node))};
        return;
    }
    const std::string rival(tree.text(at_.node));
    if (const auto known = stock_.things().find(rival)) {
        for (const TextId mark : chooser_->marksOf(*known)) {
            const std::string& question = stock_.questions().text(mark);
            const std::optional<bool> yes = knownAnswer(question);
            if (yes == false)
                return hang(Distinction{question, false});
            if (!yes) {
                need_ = {Need::Kind::Answer, thing, {}, question};
                return;
            }
        }
    }
    need_ = {Need::Kind::Question, thing, rival};
}

// By name if there is no distinction.
void Picking::hang(const std::optional<Distinction>& distinction) {
    const Graft graft =
        Placing(growing_.tree(), Answers(said_), toHang_.front()).graftAt(at_, distinction);
    if (!distinction) {
        named_.push_back(toHang_.front());
        namings_.insert(graft.question);
    }
    growing_.apply({{graft}});
    toHang_.pop_front();
    at_ = {};
}

void Picking::answer(std::optional<bool> yes) {
    if (!need_)
        return;
    if (need_->kind == Need::Kind::Meaning) {
        ListedThing& listed =
            *std::ranges::find_if(listed_, [](const auto& each) { return each.maybe.has_value(); });
        listed.thing = yes == true ? listed.maybe : std::nullopt;
        listed.maybe.reset();
    } else if (need_->kind == Need::Kind::Answer && yes) {
        said_.addVotes(said_.addThing(need_->thing), said_.addQuestion(need_->question),
                       votesFor(*yes ? Grade::Yes : Grade::No));
    } else {
        hang({});
    }
    advance();
}

void Picking::tell(std::string_view question) {
    const std::string text = shortened(typedLine(question), maxTypedCharacters);
    if (!need_ || need_->kind != Need::Kind::Question || text.empty())
        return answer({});
    // Both things answer alike whatever has been asked already.
    if (knownAnswer(text)) {
        need_->isRepeated = true;
        return;
    }
    const TextId asked = said_.addQuestion(endsWithQuestionMark(text) ? text : text + '?');
    said_.addVotes(said_.addThing(need_->other), asked, votesFor(Grade::No));
    said_.addVotes(said_.addThing(need_->thing), asked, votesFor(Grade::Yes));
    hang(Distinction{said_.questions().text(asked), true});
    advance();
}

void Picking::skipTheRest() {
    while (need_)
        answer({});
}

std::vector<std::string> Picking::notes() const {
    std::vector<std::string> notes;
    std::vector<std::string> taken;
    for (const ListedThing& listed : listed_) {
        if (!listed.thing)
            continue;
        const std::string& thing = stock_.things().text(*listed.thing);
        if (!matchNames(listed.name, thing) ||
            (listed.isAmbiguous && listed.name != thing && !isSameName(listed.name, thing)))
            taken.push_back(filledIn("$1 as $2", {inQuotes(listed.name), inQuotes(thing)}));
    }
    if (!taken.empty())
        notes.push_back(filledIn("I took $1.", {inList(taken)}));
    std::vector<std::string> quoted;
    quoted.reserve(named_.size());
    for (const std::string& name : named_)
        quoted.push_back(inQuotes(name));
    if (!quoted.empty())
        notes.push_back(
            filledIn("I know too little of $1, so I will ask by name.", {inList(quoted)}));
    return notes;
}

Facts Picking::facts() const {
    const Facts& source = stock_.facts();
    Facts facts;
    const Tree& tree = growing_.tree();
    forEachNode(tree, [&](NodeId id, const Path&) {
        const std::string_view text = tree.text(id);
        tree.isQuestion(id) ? facts.addQuestion(text) : facts.addThing(text);
    });
    for (const TextId spare : spares_)
        facts.addQuestion(stock_.questions().text(spare));
    for (TextId question = 0; question < facts.questions().size(); ++question)
        if (const auto theirs = source.questions().find(facts.questions().text(question)))
            facts.setTrust(question, source.trust(*theirs));

    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        const std::string& name = facts.things().text(thing);
        const auto stocked = stock_.things().find(name);
        const std::vector<Votes> answers =
            stocked ? stock_.answersOf(*stocked) : std::vector<Votes>();
        for (TextId question = 0; question < facts.questions().size(); ++question) {
            const std::string& text = facts.questions().text(question);
            const auto theirs = stock_.questions().find(text);
            const Votes said = said_.votes(name, text);
            facts.addVotes(thing, question,
                           said == Votes{} && stocked && theirs ? answers[*theirs] : said);
        }
        if (stocked)
            facts.setProfile(thing,
                             profileAmong(source, stock_.profileOf(*stocked), facts.things()));
    }
    return facts;
}

Deck Picking::deck(std::string title) const {
    return Deck({.title = std::move(title), .format = Format::Deck}, growing_.tree(), facts());
}

} // namespace twenty
