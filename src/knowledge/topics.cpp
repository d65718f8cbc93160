#include "knowledge/topics.hpp"

#include "language/text.hpp"

namespace twenty {

std::span<const DeckTopic> deckTopics() {
    constexpr const char* animal = "Is it an animal?";
    constexpr const char* person = "Is it a person?";
    constexpr const char* fiction = "Is it make-believe?";
    static const std::vector<DeckTopic> topics{
        {"animals", "Animals", "🐘", "an animal", {{animal}, {person, fiction}}},
        {"food",
         "Food",
         "🍕",
         "a food or a drink",
         {{"Is it something people eat?", "Is it something people drink?"}, {animal, person}}},
        {"characters", "Characters", "👻", "a made-up character", {{fiction}}},
        {"people", "People", "🎤", "a famous person", {{"Is it one real, famous person?"}}},
        {"places", "Places", "🌍", "a place", {{"Is it a place you can go to?"}, {fiction}}},
        {"jobs", "Jobs", "👷", "a job", {{"Is it a job?"}, {fiction}}},
        {"vehicles", "Vehicles", "🚂", "a vehicle", {{"Is it a vehicle?"}, {fiction}}},
        {"clothes", "Clothes", "👕", "something to wear", {{"Can you wear it?"}, {fiction}}},
        {"plants", "Plants", "🌻", "a plant", {{"Is it a plant?"}, {fiction}}},
        {"toys", "Toys and games", "🎲", "a toy or a game", {{"Is it a toy or a game?"}}},
        {"body", "The body", "👂", "a part of the body", {{"Is it a part of the body?"}}},
    };
    return topics;
}

const DeckTopic* topicNamed(std::string_view name) {
    const std::string key = matchKey(name);
    for (const DeckTopic& topic : deckTopics())
        if (key == topic.id || key == matchKey(topic.name))
            return &topic;
    return nullptr;
}

bool hasTopic(const Facts& facts, const DeckTopic& topic) {
    const auto isKnown = [&](const std::string& question) {
        return facts.questions().find(question).has_value();
    };
    return std::ranges::all_of(topic.scope.anyOf, isKnown) &&
           std::ranges::all_of(topic.scope.noneOf, isKnown);
}

bool isInScope(const Facts& facts, TextId thing, const Scope& scope) {
    return scope.admits([&](const std::string& text) {
        const auto question = facts.questions().find(text);
        return question && leanOf(facts.votesAt(thing, *question)) == true;
    });
}

} // namespace twenty
