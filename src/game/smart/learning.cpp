#include "game/smart/learning.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "game/smart/follow_ups.hpp"
#include "game/teaching.hpp"
#include "knowledge/thing_index.hpp"
#include "language/text.hpp"

namespace twenty::smart {
namespace {

constexpr std::size_t mostTeachingPrompts = 10;
constexpr std::size_t promptsForNewQuestion = 2;
constexpr std::size_t rivalsConsidered = 8;
constexpr std::size_t mostNamesQueried = 3;
constexpr std::size_t fewThings = 30;

// The name and all that a lesson can't do without come to under ten taps.
constexpr std::size_t promptsOnlyOffered = 2;

// Yes or no, if the votes lean well to one side.
std::optional<bool> believed(const Evidence& evidence, TextId thing, TextId question) {
    const float share = evidence.at(thing, question).share;
    return std::abs(share - 0.5F) > 0.2F ? std::optional(share > 0.5F) : std::nullopt;
}

bool contradicts(const Evidence& evidence, TextId thing, const Answer& answer) {
    const auto belief = believed(evidence, thing, answer.question);
    return belief && leaning(answer.reply) == !*belief;
}

std::vector<Difference> differences(const Evidence& evidence, TextId thing,
                                    const std::vector<Answer>& answers) {
    std::vector<Difference> found;
    for (const Answer& answer : answers)
        if (contradicts(evidence, thing, answer))
            found.push_back(
                {evidence.questionText(answer.question), answer.reply, !*leaning(answer.reply)});
    return found;
}

Tally tallyOf(const Evidence& evidence, const std::string& thing,
              const std::vector<Answer>& answers) {
    Tally tally{thing, 1, {}};
    for (const Answer& answer : answers)
        if (answer.reply != Reply::DontKnow)
            tally.changes.push_back(
                {evidence.questionText(answer.question), votesOf(answer.reply)});
    return tally;
}

class Interview {
public:
    Interview(UserInterface& ui, const Wording& wording, const Deck& deck, Model& model,
              const Belief& belief)
        : ui_(ui), wording_(wording), deck_(deck), tree_(deck.tree()), model_(model),
          evidence_(model.evidence()), belief_(belief), answers_(belief.answers()),
          rivals_(belief.ruledOut()) {
        for (const TextId thing : greatest(belief.chances(), rivalsConsidered))
            rivals_.push_back(thing);
    }

    GameResult run() {
        const auto& guesses = belief_.ruledOut();
        const std::string typed = askForThing(
            ui_, wording_,
            {.rival = guesses.empty() ? "" : evidence_.thingText(guesses.back()), .confidence = 0});
        result_.thing = storedName(typed, deck_.info().style);
        const std::optional<TextId> known = recognise(typed);
        if (known)
            result_.thing = evidence_.thingText(*known);
        if (known)
            learnKnown(*known);
        else
            learnNew();
        askFollowUps(known);
        result_.edit.steps.emplace_back(tallyOf(evidence_, result_.thing, answers_));
        return std::move(result_);
    }

private:
    // A name that is nearly a known thing's is that thing, unless the player says no.
    std::optional<TextId> recognise(const std::string& typed) {
        const TextTable& things = evidence_.catalog().things;
        const std::optional<TextId> exact = things.find(typed);
        const auto candidates = ThingIndex(things, deck_.facts()).find(typed);
        std::vector<float> likelihoods(candidates.size());
        for (std::size_t place = 0; place < candidates.size(); ++place)
            likelihoods[place] =
                belief_.chances()[candidates[place].thing] + std::numeric_limits<float>::min();
        for (const TextId place : greatest(likelihoods, mostNamesQueried)) {
            const TextId thing = candidates[place].thing;
            if (thing == exact || isMeant(thing))
                return thing;
        }
        if (exact)
            return exact;
        // Told from "llama", "a llama" has to keep its article.
        if (things.find(result_.thing))
            result_.thing = typed;
        return std::nullopt;
    }

    bool isMeant(TextId thing) {
        const std::string& name = evidence_.thingText(thing);
        ask(ui_, {.kind = Prompt::Kind::SameThing,
                  .text = wording_.phrase(wording_.askIfSame, name),
                  .thing = result_.thing,
                  .rival = name,
                  .confidence = 0});
        --promptsLeft_;
        const std::optional<Reply> reply = ui_.nextOptionalReply();
        skipped_ = !reply;
        return !reply || leaning(*reply) != false;
    }

    void learnKnown(TextId thing) {
        result_.differences = differences(evidence_, thing, answers_);
        std::erase(rivals_, thing);
        const auto rival = std::ranges::find_if(belief_.ruledOut(), [&](TextId guess) {
            return guess != thing && !canTellApart(model_, thing, guess);
        });
        if (rival != belief_.ruledOut().end())
            learnDistinction(*rival);
    }

    void learnDistinction(TextId rival) {
        const Distinction distinction = askToTellFrom(rival);
        const auto vote = [&](const std::string& thing, bool yes) {
            result_.edit.steps.emplace_back(
                Tally{thing, 0, {{distinction.question, votesOf(yes ? Reply::Yes : Reply::No)}}});
        };
        vote(result_.thing, distinction.yesForThing);
        vote(evidence_.thingText(rival), !distinction.yesForThing);
    }

    // Hangs the thing where Classic, given the same replies, would look for it.
    void learnNew() {
        // By choosing a topic the player has said that much of a thing that is new to the deck.
        for (const Answer& premise : belief_.premises())
            if (!replyTo(premise.question))
                answers_.push_back(premise);
        const std::vector<TextId>& textOfNode = evidence_.catalog().textOfNode;
        const Facts none;
        const Answers given(none);
        const Placing placing(tree_, given, result_.thing);
        for (const Spot& spot : placing.spots([this](NodeId id) { return sideAt(id); })) {
            std::optional<Distinction> distinction;
            if (!tree_.isQuestion(spot.node))
                distinction = knownDistinction(placing, spot);
            if (!tree_.isQuestion(spot.node) && !distinction && typedQuestion_.empty())
                distinction = askToTellFrom(textOfNode[spot.node]);
            result_.edit.steps.emplace_back(placing.graftAt(spot, distinction));
        }
        result_.addedThing = true;

        // One reply can lead the tree away from the thing that this is most like.
        const std::vector<TextId>& guesses = belief_.ruledOut();
        if (typedQuestion_.empty() && !guesses.empty() && contradictions(guesses[0]).size() < 2)
            learnDistinction(guesses[0]);
    }

    // The player's reply to a question of the tree, asked for if there is time.
    std::optional<bool> sideAt(NodeId id) {
        const TextId question = evidence_.catalog().textOfNode[id];
        // Above a few things, "Is it a bird?" may be a player's own question, and true of a hen.
        if (!replyTo(question) && asksByName(tree_, id) &&
            thingsBeneath(tree_, id, fewThings).size() > fewThings)
            return false;
        if (!replyTo(question) && promptsLeft_ > promptsForNewQuestion + promptsOnlyOffered)
            askFollowUp(question, id);
        return leaning(replyTo(question).value_or(Reply::DontKnow));
    }

    std::vector<Answer> contradictions(TextId rival) const {
        std::vector<Answer> found;
        for (const Answer& answer : answers_)
            if ((answer.reply == Reply::Yes || answer.reply == Reply::No) &&
                contradicts(evidence_, rival, answer))
                found.push_back(answer);
        return found;
    }

    // One difference may be a slip, so it takes two to tell a new thing from an old one.
    std::optional<Distinction> knownDistinction(const Placing& placing, const Spot& spot) const {
        const TextId rival = evidence_.catalog().textOfNode[spot.node];
        std::vector<Answer> telling = contradictions(rival);
        std::erase_if(telling, [&](const Answer& answer) {
            return placing.isAskedOnWay(spot, evidence_.questionText(answer.question));
        });
        if (telling.size() < 2)
            return std::nullopt;
        const Answer surest = std::ranges::max(telling, {}, [&](const Answer& answer) {
            return std::abs(evidence_.at(rival, answer.question).share - 0.5F);
        });
        return Distinction{evidence_.questionText(surest.question), surest.reply == Reply::Yes};
    }

    Distinction askToTellFrom(TextId rival) {
        Distinction distinction = askForDistinction(
            ui_, wording_,
            {.thing = result_.thing, .rival = evidence_.thingText(rival), .confidence = 0});
        promptsLeft_ -= promptsForNewQuestion;
        typedQuestion_ = matchKey(distinction.question);
        return distinction;
    }

    void askFollowUps(std::optional<TextId> thing) {
        const std::vector<TextId> questions =
            thing ? followUps(model_, *thing, rivals_, answers_, promptsLeft_)
                  : followUpsForNewThing(model_, rivals_, answers_, promptsLeft_);
        for (const TextId question : questions) {
            if (skipped_ || matchKey(evidence_.questionText(question)) == typedQuestion_)
                continue;
            askFollowUp(question);
        }
    }

    void askFollowUp(TextId question, NodeId node = noNode) {
        if (skipped_)
            return;
        const std::string& text = evidence_.questionText(question);
        ask(ui_, {.kind = Prompt::Kind::FollowUp,
                  .text = text,
                  .question = text,
                  .thing = result_.thing,
                  .node = node,
                  .confidence = 0});
        --promptsLeft_;
        if (const auto reply = ui_.nextOptionalReply())
            answers_.push_back({question, *reply});
        else
            skipped_ = true;
    }

    std::optional<Reply> replyTo(TextId question) const {
        const auto answer = std::ranges::find(answers_, question, &Answer::question);
        return answer == answers_.end() ? std::nullopt : std::optional(answer->reply);
    }

    UserInterface& ui_;
    const Wording& wording_;
    const Deck& deck_;
    const Tree& tree_;
    Model& model_;
    const Evidence& evidence_;
    const Belief& belief_;
    std::vector<Answer> answers_;
    std::vector<TextId> rivals_; // The wrong guesses, and then the likeliest other things.
    std::size_t promptsLeft_ = mostTeachingPrompts;
    bool skipped_ = false;
    std::string typedQuestion_;
    GameResult result_;
};

} // namespace

GameResult learnFromWin(const Wording& wording, const Evidence& evidence, const Belief& belief,
                        TextId thing) {
    GameResult result{
        .won = true, .thing = evidence.thingText(thing), .remark = std::string(wording.win)};
    result.edit.steps.emplace_back(tallyOf(evidence, result.thing, belief.answers()));
    result.differences = differences(evidence, thing, belief.answers());
    return result;
}

GameResult learnFromLoss(UserInterface& ui, const Wording& wording, const Deck& deck, Model& model,
                         const Belief& belief) {
    return Interview(ui, wording, deck, model, belief).run();
}

} // namespace twenty::smart
