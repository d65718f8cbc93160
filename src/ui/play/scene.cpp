#include "ui/play/scene.hpp"

#include <algorithm>
#include <cmath>

#include "game/suggestions.hpp"
#include "game/wording.hpp"
#include "knowledge/phrases.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

using Kind = Prompt::Kind;

std::size_t promptsAsked(const Replay& replay) {
    return std::ranges::count_if(replay.exchanges(), [](const Exchange& exchange) {
        const Kind kind = exchange.prompt.kind;
        return kind == Kind::Question || kind == Kind::Guess || kind == Kind::NameGuess;
    });
}

Gauge smartGauge(float confidence) {
    // Belief grows by doubling, so a plain scale would lie flat for most of the round.
    const float lit = std::clamp(1 + std::log10(std::max(confidence, 1e-3F)) / 3, 0.03F, 1.F);
    const char* words = confidence < 0.005F  ? "No idea yet"
                        : confidence < 0.1F  ? "Narrowing it down"
                        : confidence < 0.35F ? "Getting warmer"
                        : confidence < 0.75F ? "I have a hunch"
                                             : "Almost sure";
    return {.right = words, .to = lit};
}

Gauge classicGauge(const Tree& tree, NodeId node) {
    std::size_t nodes = node == tree.root() ? tree.size() : 0;
    if (nodes == 0)
        forEachNode(tree, node, [&](NodeId, const Path&) { ++nodes; });
    const std::size_t left = (nodes + 1) / 2;
    const float lit =
        left == 1 ? 1 : 1 - std::log2(left * 1.F) / std::log2((tree.size() + 1) / 2.F);
    return {.right = counted(left, "answer") + " left", .to = std::max(lit, 0.03F)};
}

// The bar stands for all the names in dictionary order.
Gauge nameGauge(const Replay& replay, std::size_t names) {
    const Prompt& now = replay.awaited();
    const auto& exchanges = replay.exchanges();
    std::size_t passed = 0;
    for (std::size_t index = 0; index < exchanges.size(); ++index) {
        const Prompt& next = index + 1 < exchanges.size() ? exchanges[index + 1].prompt : now;
        if (exchanges[index].was(NameReply::After))
            passed += exchanges[index].prompt.namesLeft - next.namesLeft;
    }
    const auto all = static_cast<float>(std::max<std::size_t>(names, 1));
    return {.left = (now.after.empty() ? "A" : now.after) + " to " +
                    (now.before.empty() ? "Z" : now.before),
            .right = counted(now.namesLeft, "name") + " left",
            .from = passed / all,
            .to = (passed + now.namesLeft) / all};
}

std::string invitation(const OpenDeck& open, const Session& session) {
    if (open.shipped() == Shipped::Anything)
        return "Think of anything, and I will guess it.";
    return std::string(session.game().greeting());
}

std::string alreadyKnown(const Deck& deck, const Session& session, const Prompt& prompt) {
    if (session.mode() != Mode::Classic)
        return {};
    if (matchKey(prompt.thing) == matchKey(prompt.rival))
        return "That is what I guessed! Undo twice if I was right after all.";
    const auto parting = partingFrom(deck.tree(), session.path(), prompt.thing);
    if (!parting)
        return {};
    return filledIn(parting->yesForThing
                        ? "I already know $1. We parted at $2: you said no, and I had yes."
                        : "I already know $1. We parted at $2: you said yes, and I had no.",
                    {inQuotes(parting->thing), inQuotes(parting->question)});
}

Scene teachingScene(const Deck& deck, const Session& session, const Prompt& prompt) {
    Scene scene{.feeling = {Mood::Curious}, .gauge = {"Teach me", "", 0, 1}};
    if (prompt.kind == Kind::Thing) {
        scene.feeling.mood = Mood::Sulking;
    } else if (prompt.kind == Kind::SameThing) {
        scene.lead =
            filledIn("You typed $1. Say no if yours is something else.", {inQuotes(prompt.thing)});
    } else if (prompt.kind == Kind::NewQuestion) {
        scene.lead = filledIn("So it was $1!", {inQuotes(prompt.thing)});
        scene.hint = alreadyKnown(deck, session, prompt);
    } else if (prompt.kind == Kind::NewAnswer) {
        scene.lead = filledIn("For $1: $2", {inQuotes(prompt.thing), inQuotes(prompt.question)});
        if (!endsWithQuestionMark(prompt.question))
            scene.hint =
                "Your question has no question mark. Undo to add one, or keep it as it is.";
    } else {
        scene.lead = filledIn("Tell me a little more about $1.", {inQuotes(prompt.thing)});
    }
    return scene;
}

Scene endingScene(const GameResult& result, std::size_t prompts) {
    const Gauge gauge{"Game over", counted(prompts, "question"), 0, 1};
    if (result.won)
        return {.lead = filledIn("You were thinking of $1.", {inQuotes(result.thing)}),
                .prompt = result.remark,
                .feeling = {Mood::Gloating},
                .gauge = gauge};
    const char* learned = result.addedThing     ? "You win! Now I know $1."
                          : result.undo.empty() ? "You win! I should have found $1."
                                                : "You win! Now I know more about $1.";
    return {.lead = result.remark,
            .prompt = filledIn(learned, {inQuotes(result.thing)}),
            .feeling = {Mood::Sulking},
            .gauge = gauge};
}

Scene askingScene(const OpenDeck& open, const Session& session, const Replay& replay) {
    const Deck& deck = *open.deck();
    const Prompt& prompt = replay.awaited();
    const std::size_t number = promptsAsked(replay) + 1;
    Scene scene{.lead = number == 1 ? invitation(open, session) : ""};
    if (session.mode() == Mode::Names) {
        scene.gauge = nameGauge(replay, deck.names().size());
        scene.feeling.sureness = 1 / std::sqrt(prompt.namesLeft + 1.F);
    } else {
        scene.gauge = prompt.confidence ? smartGauge(*prompt.confidence)
                                        : classicGauge(deck.tree(), prompt.node);
        scene.gauge.left = "Question " + std::to_string(number);
        scene.feeling.sureness = scene.gauge.to * scene.gauge.to;
    }
    scene.feeling.turn = static_cast<unsigned>(number);
    if (prompt.kind == Kind::Guess)
        scene.feeling.mood = Mood::Guessing;
    if (prompt.kind == Kind::Name || prompt.kind == Kind::KeepGoing)
        scene.feeling.mood = Mood::Sulking;
    if (prompt.kind == Kind::KeepGoing) {
        scene.lead = "This is a hard one. I could still get it!";
        scene.gauge.left = counted(number - 1, "question");
    }
    return scene;
}

} // namespace

Scene sceneOf(const OpenDeck& open, const Session& session, const Replay& replay) {
    if (session.result())
        return endingScene(*session.result(), promptsAsked(replay));
    const Prompt& prompt = replay.awaited();
    const bool teaching = prompt.kind == Kind::Thing || prompt.kind == Kind::NewQuestion ||
                          prompt.kind == Kind::NewAnswer || prompt.kind == Kind::FollowUp ||
                          prompt.kind == Kind::SameThing;
    Scene scene = teaching ? teachingScene(*open.deck(), session, prompt)
                           : askingScene(open, session, replay);
    scene.prompt = prompt.text;
    if (!session.explanation().empty())
        scene.hint = session.explanation();
    return scene;
}

Scene sceneOf(const OrderQuestion& order) {
    return {.lead = inQuotes(order.fileName) + " doesn't say whether yes or no comes first.",
            .prompt = "Think of " + inQuotes(order.thing) + ". " + order.question,
            .feeling = {Mood::Curious},
            .gauge = {"Reading your file", "", 0, 1}};
}

} // namespace twenty
