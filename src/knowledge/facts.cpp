#include "knowledge/facts.hpp"

#include <algorithm>
#include <utility>

namespace twenty {
namespace {

std::int32_t addWithinBounds(std::int32_t& count, std::int32_t change) {
    const std::int32_t made = std::clamp(change, -count, Facts::maxCount - count);
    count += made;
    return made;
}

template <class Profile>
const Profile& profileIn(const std::vector<Profile>& profiles, TextId id) {
    static const Profile none;
    return id < profiles.size() ? profiles[id] : none;
}

template <class Profile>
void putProfile(std::vector<Profile>& profiles, TextId id, Profile profile) {
    if (profile == profileIn(profiles, id))
        return;
    profiles.resize(std::max<std::size_t>(profiles.size(), id + 1));
    profiles[id] = std::move(profile);
}

QuestionProfile renumbered(QuestionProfile profile, const std::vector<TextId>& ids) {
    profile.scope = profile.scope.renamed([&](TextId question) { return ids[question]; });
    return profile;
}

} // namespace

TextId Facts::addThing(std::string_view text) {
    const TextId thing = things_.add(text);
    records_.resize(things_.size());
    return thing;
}

TextId Facts::addQuestion(std::string_view text) {
    const TextId question = questions_.add(text);
    trust_.resize(questions_.size());
    return question;
}

const ThingProfile& Facts::profile(TextId thing) const {
    return profileIn(profiles_, thing);
}

void Facts::setProfile(TextId thing, ThingProfile profile) {
    putProfile(profiles_, thing, std::move(profile));
}

const QuestionProfile& Facts::questionProfile(TextId question) const {
    return profileIn(questionProfiles_, question);
}

void Facts::setQuestionProfile(TextId question, QuestionProfile profile) {
    putProfile(questionProfiles_, question, std::move(profile));
}

std::vector<TextId> Facts::addQuestionsOf(const Facts& other) {
    std::vector<TextId> ids(other.questions_.size());
    for (TextId theirs = 0; theirs < ids.size(); ++theirs)
        ids[theirs] = addQuestion(other.questions_.text(theirs));
    for (TextId theirs = 0; theirs < ids.size(); ++theirs) {
        setTrust(ids[theirs], other.trust(theirs));
        setQuestionProfile(ids[theirs], renumbered(other.questionProfile(theirs), ids));
    }
    return ids;
}

bool Facts::makesSense(TextId thing, TextId question) const {
    return questionProfile(question).scope.admits(
        [&](TextId key) { return leanOf(votesAt(thing, key)) == true; });
}

std::size_t Facts::Record::size() const {
    const auto later = std::ranges::lower_bound(facts, complete, {}, &Fact::question);
    return complete + static_cast<std::size_t>(facts.end() - later);
}

std::span<const Fact> Facts::about(TextId thing) const {
    const Record& record = records_[thing];
    if (record.complete == 0)
        return record.facts;
    if (std::vector<Fact>& all = record.spelledOut; all.empty()) {
        all.resize(record.size());
        for (TextId question = 0; question < record.complete; ++question)
            all[question] = {question, plainNo};
        std::size_t next = record.complete;
        for (const Fact& fact : record.facts)
            all[fact.question < record.complete ? fact.question : next++] = fact;
    }
    return record.spelledOut;
}

std::vector<bool> Facts::questionsWithVotes() const {
    std::vector<bool> hasVotes(questions_.size());
    TextId complete = 0;
    for (const Record& record : records_) {
        complete = std::max(complete, record.complete);
        for (const Fact& fact : record.facts)
            hasVotes[fact.question] = true;
    }
    std::fill_n(hasVotes.begin(), complete, true);
    return hasVotes;
}

Votes Facts::votes(std::string_view thing, std::string_view question) const {
    const auto thingId = things_.find(thing);
    const auto questionId = questions_.find(question);
    return thingId && questionId ? votesAt(*thingId, *questionId) : Votes{};
}

Votes Facts::votesAt(TextId thing, TextId question) const {
    const Record& record = records_[thing];
    const auto& facts = record.spelledOut.empty() ? record.facts : record.spelledOut;
    // In a row with no gaps, a question's id is its place.
    if (question < facts.size() && facts[question].question == question)
        return facts[question].votes;
    const auto fact = std::ranges::lower_bound(facts, question, {}, &Fact::question);
    if (fact != facts.end() && fact->question == question)
        return fact->votes;
    return question < record.complete ? plainNo : Votes{};
}

Votes Facts::addVotes(TextId thing, TextId question, Votes change) {
    Record& record = records_[thing];
    if (record.complete > 0) {
        about(thing);
        record.facts = std::exchange(record.spelledOut, {});
        record.complete = 0;
    }
    auto& facts = record.facts;
    auto fact = std::ranges::lower_bound(facts, question, {}, &Fact::question);
    if (fact == facts.end() || fact->question != question) {
        fact = facts.insert(fact, {question, {}});
        ++size_;
    }
    const Votes made{addWithinBounds(fact->votes.yes, change.yes),
                     addWithinBounds(fact->votes.no, change.no)};
    if (fact->votes == Votes{}) {
        facts.erase(fact);
        --size_;
    }
    return made;
}

void Facts::setVotes(TextId thing, std::vector<Fact> facts) {
    setVotes(thing, std::move(facts), 0);
}

void Facts::setVotes(TextId thing, std::vector<Fact> facts, TextId complete) {
    if (!std::ranges::is_sorted(facts, {}, &Fact::question))
        std::ranges::sort(facts, {}, &Fact::question);
    std::size_t kept = 0;
    for (const Fact fact : facts) {
        if (kept > 0 && facts[kept - 1].question == fact.question) {
            addWithinBounds(facts[kept - 1].votes.yes, fact.votes.yes);
            addWithinBounds(facts[kept - 1].votes.no, fact.votes.no);
        } else if (fact.votes != Votes{}) {
            facts[kept++] = fact;
        }
    }
    facts.resize(kept);
    Record& record = records_[thing];
    size_ -= record.size();
    record = {std::move(facts), complete, record.plays, {}};
    size_ += record.size();
}

std::int32_t Facts::addPlays(TextId thing, std::int32_t change) {
    return addWithinBounds(records_[thing].plays, change);
}

bool Facts::includes(const Facts& other) const {
    const auto absent = static_cast<TextId>(questions_.size());
    std::vector<TextId> questions(other.questions_.size());
    for (TextId theirs = 0; theirs < questions.size(); ++theirs)
        questions[theirs] = questions_.find(other.questions_.text(theirs)).value_or(absent);
    for (TextId theirs = 0; theirs < questions.size(); ++theirs) {
        const TextId ours = questions[theirs];
        if ((ours == absent ? 0 : trust(ours)) != other.trust(theirs) ||
            questionProfile(ours) != renumbered(other.questionProfile(theirs), questions))
            return false;
    }
    TextId numberedAlike = 0;
    while (numberedAlike < questions.size() && questions[numberedAlike] == numberedAlike)
        ++numberedAlike;
    for (TextId theirs = 0; theirs < other.things_.size(); ++theirs) {
        const auto ours = things_.find(other.things_.text(theirs));
        if ((ours ? plays(*ours) : 0) != other.plays(theirs) ||
            (ours ? profile(*ours) : ThingProfile{}) != other.profile(theirs))
            return false;
        const auto agrees = [&](TextId question) {
            return ours && votesAt(*ours, questions[question]) == other.votesAt(theirs, question);
        };
        const Record& record = other.records_[theirs];
        if (!std::ranges::all_of(record.facts, agrees, &Fact::question))
            return false;
        // Where both are abridged, the comparison the other way round sees to what only we list.
        const TextId first = ours ? std::min(numberedAlike, records_[*ours].complete) : 0;
        for (TextId question = first; question < record.complete; ++question)
            if (!agrees(question))
                return false;
    }
    return true;
}

} // namespace twenty
