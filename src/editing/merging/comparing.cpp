#include "editing/merging/comparing.hpp"

#include <algorithm>
#include <utility>

#include "editing/merging/counterparts.hpp"
#include "editing/merging/lessons.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

class Comparison {
public:
    Comparison(const Origin& origin, const Deck& copy)
        : origin_(origin), old_(origin.deck().facts()), facts_(copy.facts()), tree_(copy.tree()),
          pairs_(old_, facts_), alignment_(origin.deck().tree(), tree_) {}

    Changes run() {
        changes_.lessons = findLessons(origin_, tree_, alignment_,
                                       [this](std::string_view thing) { return recognise(thing); });
        changes_.isRearranged =
            !alignment_.strays.empty() || tree_.size() != origin_.deck().tree().size();
        findRewordingsInFacts();
        findAlterations();
        findRemovals();
        for (TextId thing = 0; thing < facts_.things().size(); ++thing)
            findVotes(thing);
        return std::move(changes_);
    }

private:
    // A thing that was removed and then taught again has none of its old facts.
    bool isInherited(TextId thing) const {
        const auto old = pairs_.things[thing];
        return old && 2 * facts_.about(thing).size() >= old_.about(*old).size();
    }

    std::optional<TextId> recognise(std::string_view name) const {
        const auto thing = facts_.things().find(name);
        if (thing && pairs_.things[*thing] && !isInherited(*thing))
            return std::nullopt;
        return origin_.places().things.find(thing ? thingName(*thing) : name);
    }

    std::string_view thingName(TextId id) const {
        return isInherited(id) ? old_.things().text(*pairs_.things[id]) : facts_.things().text(id);
    }

    const std::string& questionText(TextId id) const {
        const auto old = pairs_.questions[id];
        return old ? old_.questions().text(*old) : facts_.questions().text(id);
    }

    Votes inherited(TextId thing, TextId question) const {
        return isInherited(thing) && pairs_.questions[question]
                   ? old_.votesAt(*pairs_.things[thing], *pairs_.questions[question])
                   : Votes{};
    }

    void findRewordingsInFacts() {
        for (TextId id = 0; id < facts_.things().size(); ++id)
            if (const std::string& text = facts_.things().text(id);
                matchKey(thingName(id)) != matchKey(text))
                changes_.rewordings.push_back({std::string(thingName(id)), text});
        for (TextId id = 0; id < facts_.questions().size(); ++id) {
            const std::string& text = facts_.questions().text(id);
            if (matchKey(questionText(id)) == matchKey(text))
                continue;
            Changes::Rewording rewording{questionText(id), text, true};
            for (TextId thing = 0; thing < facts_.things().size(); ++thing)
                rewording.facts.push_back(
                    {std::string(thingName(thing)), 0, {{rewording.from, inherited(thing, id)}}});
            changes_.rewordings.push_back(std::move(rewording));
        }
    }

    void findAlterations() {
        const Tree& oldTree = origin_.deck().tree();
        TextTable reworded; // Everywhere.
        for (const Changes::Rewording& rewording : changes_.rewordings)
            reworded.add(rewording.from);
        for (const NodeId id : alignment_.altered) {
            NodeId old = alignment_.partners[id];
            Changes::Rewording rewording{std::string(trimmed(oldTree.text(old))),
                                         std::string(trimmed(tree_.text(id))),
                                         tree_.isQuestion(id)};
            if (alignment_.isSwapped[id])
                changes_.swappedQuestions.push_back(rewording.from);
            if (rewording.from == rewording.to || reworded.find(rewording.from))
                continue;
            if (matchKey(rewording.from) == matchKey(rewording.to)) {
                reworded.add(rewording.from);
            } else {
                while (oldTree.isQuestion(old))
                    old = oldTree.child(old, true);
                rewording.above = trimmed(oldTree.text(old));
            }
            changes_.rewordings.push_back(std::move(rewording));
        }
    }

    void findRemovals() {
        const ThingPlaces& places = origin_.places();
        for (TextId thing = 0; thing < places.things.size(); ++thing) {
            const auto gone = std::ranges::count_if(
                places.places[thing], [&](NodeId id) { return !alignment_.isPaired[id]; });
            if (gone > 0)
                (gone == std::ssize(places.places[thing]) ? changes_.removedThings
                                                          : changes_.removedPlaces)
                    .push_back(places.things.text(thing));
        }
        // A file that can't hold facts has forgotten no question.
        for (TextId question = 0; question < pairs_.isQuestionGone.size(); ++question)
            if (pairs_.isQuestionGone[question] && facts_.questions().size() > 0)
                changes_.removedQuestions.push_back(old_.questions().text(question));
    }

    // Replies only ever add votes. It takes a correction or a swap to leave none on the other side.
    void findVotes(TextId thing) {
        const std::int32_t oldPlays = isInherited(thing) ? old_.plays(*pairs_.things[thing]) : 0;
        Tally tally{std::string(thingName(thing)), facts_.plays(thing) - oldPlays, {}};
        for (const auto& [question, votes] : facts_.about(thing)) {
            const Votes old = inherited(thing, question);
            if (votes == old)
                continue;
            const std::string& text = questionText(question);
            tally.changes.push_back({text, {votes.yes - old.yes, votes.no - old.no}});
            if ((votes.no == 0 && old.no > 0) || (votes.yes == 0 && old.yes > 0))
                changes_.corrections.push_back({tally.thing, {text, votes.no == 0}});
        }
        if (tally.plays != 0 || !tally.changes.empty())
            changes_.tallies.push_back(std::move(tally));
    }

    const Origin& origin_;
    const Facts& old_;
    const Facts& facts_;
    const Tree& tree_;
    const Counterparts pairs_;
    Alignment alignment_;
    Changes changes_;
};

} // namespace

Changes changesSince(const Origin& origin, const Deck& copy) {
    return Comparison(origin, copy).run();
}

} // namespace twenty
