#include "ui/play/scene.hpp"

#include <algorithm>
#include <cmath>

#include "game/wording.hpp"
#include "knowledge/kinds.hpp"
#include "knowledge/suggestions.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using Kind = Prompt::Kind;

constexpr std::size_t promptsAllowed = 20;

// Belief grows by doubling, so a plain scale would lie flat for most of the round.
float surenessOf(float confidence) {
    return std::clamp(1 + std::log10(std::max(confidence, 1e-3F)) / 3, 0.03F, 1.F);
}

Gauge smartGauge(float confidence, std::size_t number) {
    const char* words = confidence < 0.005F  ? "No idea yet"
                        : confidence < 0.1F  ? "Narrowing it down"
                        : confidence < 0.35F ? "Getting warmer"
                        : confidence < 0.75F ? "I have a hunch"
                                             : "Almost sure";
    return {.right = words, .to = std::min(1.F, static_cast<float>(number) / promptsAllowed)};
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
        return filledIn("Think of $1, and I will guess it.",
                        {session.topic() != nullptr ? session.topic()->one : "anything"});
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
        scene.feeling.mood = Mood::Cheering;
        scene.lead = session.mode() == Mode::Smart ? "You win! I give up." : "";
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

Scene endingScene(const Session& session, std::size_t prompts) {
    const GameResult& result = *session.result();
    Scene scene{.feeling = {session.playerHasWon() ? Mood::Cheering : Mood::Gloating},
                .gauge = {session.playerHasWon() ? "🏆 You beat me!" : "Game over",
                          counted(prompts, "question"), 0, 1},
                .confetti = true};
    showThing(scene, session.game().deck(), result.thing);
    if (result.won) {
        scene.lead = filledIn("You were thinking of $1.", {inQuotes(result.thing)});
        scene.prompt =
            session.playerHasWon() ? "I got there in the end, but you win!" : result.remark;
        return scene;
    }
    const char* learned = result.addedThing            ? "You win! Now I know $1."
                          : session.ending()->lesson() ? "You win! Now I know more about $1."
                                                       : "You win! I should have found $1.";
    scene.prompt = filledIn(learned, {inQuotes(result.thing)});
    scene.lead = result.remark;
    if (result.addedThing && scene.lead.empty())
        scene.lead =
            filledIn("You have taught me $1!", {counted(session.taught().size(), "thing")});
    if (scene.picture.empty())
        scene.picture = "🏆";
    return scene;
}

// The first time that Smart mode needs leave to go on is when the player wins.
void sayWhyItStops(Scene& scene, const Replay& replay, std::size_t asked) {
    const bool isFirst = std::ranges::none_of(replay.exchanges(), [](const Exchange& exchange) {
        return exchange.prompt.kind == Kind::KeepGoing;
    });
    scene.feeling.mood = Mood::Cheering;
    scene.gauge = {counted(asked, "question"), "🏆 You beat me!", 0, 1};
    scene.lead = !isFirst                 ? "You have won, but I could still get it!"
                 : asked < promptsAllowed ? "I have used my three guesses."
                                          : "That was 20 questions, and I didn't get it.";
    scene.confetti = isFirst;
    if (isFirst) {
        scene.thing = "Well done!";
        scene.picture = "🏆";
    }
}

Scene questionScene(const OpenDeck& open, const Session& session, const Replay& replay) {
    const Deck& deck = *open.deck();
    const Prompt& prompt = replay.awaited();
    const std::size_t number = replay.promptsAsked() + 1;
    Scene scene{.lead = number == 1 ? invitation(open, session) : ""};
    if (session.mode() == Mode::Names) {
        scene.gauge = nameGauge(replay, deck.names().size());
        scene.feeling.sureness = 1 / std::sqrt(prompt.namesLeft + 1.F);
    } else {
        scene.gauge = prompt.confidence ? smartGauge(*prompt.confidence, number)
                                        : classicGauge(deck.tree(), prompt.node);
        scene.gauge.left = "Question " + std::to_string(number);
        const float sureness = prompt.confidence ? surenessOf(*prompt.confidence) : scene.gauge.to;
        scene.feeling.sureness = sureness * sureness;
    }
    scene.feeling.turn = static_cast<unsigned>(number);
    if (prompt.kind == Kind::Guess) {
        scene.feeling.mood = Mood::Guessing;
        showThing(scene, deck, prompt.thing);
    }
    if (prompt.kind == Kind::Name)
        scene.feeling.mood = Mood::Cheering;
    if (prompt.kind == Kind::KeepGoing)
        sayWhyItStops(scene, replay, number - 1);
    return scene;
}

// A file of one of the classic games is played in that game's own words.
bool speaksPlainly(Mode mode, const DeckInfo& deck) {
    const bool isOwnFormat =
        deck.format == Format::Deck || deck.format == Format::Table || deck.format == Format::Json;
    return mode == Mode::Smart ||
           (mode == Mode::Classic && deck.style == Style::Classic && isOwnFormat);
}

// The game keeps the console's words, since a stored round knows its prompts by them.
std::string plainWords(const Prompt& prompt, const Scene& scene, const Wording& wording) {
    switch (prompt.kind) {
    case Kind::Question:
        return prompt.ofPerson.empty() ? prompt.text : prompt.ofPerson;
    case Kind::Guess:
        return wording.phrase("Is it $1?", prompt.thing);
    case Kind::KeepGoing:
        return scene.confetti ? "You win! Keep going?" : prompt.text;
    case Kind::Thing:
        return "What were you thinking of?";
    case Kind::NewQuestion:
        return wording.phrase("What could I ask to tell $2 from $1?", prompt.rival, prompt.thing);
    case Kind::NewAnswer:
        return wording.phrase("And what is the answer for $1?", prompt.thing);
    default:
        return prompt.text;
    }
}

} // namespace

std::string askingGreeting(const Session& session) {
    if (!session.chosenThing().empty())
        return "Your friend has picked a thing. Ask me!";
    if (session.topic() != nullptr)
        return filledIn("I'm thinking of $1. Ask me!", {session.topic()->one});
    return std::string(session.game().greeting());
}

void showThing(Scene& scene, const Deck& deck, const std::string& thing) {
    scene.thing = thing;
    if (const auto id = deck.facts().things().find(thing))
        scene.picture = pictureOf(deck.facts(), *id);
}

Scene sceneOf(const OpenDeck& open, const Session& session, const Replay& replay) {
    if (session.result())
        return endingScene(session, replay.promptsAsked());
    const Prompt& prompt = replay.awaited();
    const bool teaching = prompt.kind == Kind::Thing || prompt.kind == Kind::NewQuestion ||
                          prompt.kind == Kind::NewAnswer || prompt.kind == Kind::FollowUp ||
                          prompt.kind == Kind::SameThing;
    Scene scene = teaching ? teachingScene(*open.deck(), session, prompt)
                           : questionScene(open, session, replay);
    scene.prompt = speaksPlainly(session.mode(), open.deck()->info())
                       ? plainWords(prompt, scene, wordingOf(open.deck()->info().style))
                       : prompt.text;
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
