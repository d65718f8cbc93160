#include "game/user_interface.hpp"

#include <array>
#include <utility>

#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

std::string lettersAndDigits(std::string_view line) {
    std::string word = searchKey(line);
    std::erase_if(word, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return word;
}

// Replies that their first letter would get wrong, by how they start. The first that fits counts.
std::optional<Reply> phraseIn(std::string_view word) {
    using Phrase = std::pair<std::string_view, Reply>;
    static constexpr auto phrases = std::to_array<Phrase>({
        {"definitelyno", Reply::No},
        {"definite", Reply::Yes},
        {"positivelyno", Reply::No},
        {"positive", Reply::Yes},
        {"precisely", Reply::Yes},
        {"naturallyno", Reply::No},
        {"naturally", Reply::Yes},
        {"nodoubt", Reply::Yes},
        {"doubtless", Reply::Yes},
        {"doubt", Reply::ProbablyNot},
        {"dontthinkso", Reply::ProbablyNot},
        {"idontthinkso", Reply::ProbablyNot},
        {"normallyno", Reply::ProbablyNot},
        {"normally", Reply::Probably},
        {"nearlyalways", Reply::Probably},
        {"depends", Reply::Sometimes},
        {"notalways", Reply::Sometimes},
        {"partly", Reply::Sometimes},
        {"yesandno", Reply::Sometimes},
        {"idont", Reply::DontKnow},
        {"idk", Reply::DontKnow},
        {"notsure", Reply::DontKnow},
        {"notcertain", Reply::DontKnow},
        {"noidea", Reply::DontKnow},
        {"noclue", Reply::DontKnow},
        {"pass", Reply::DontKnow},
    });
    for (const auto& [start, reply] : phrases)
        if (word.starts_with(start))
            return reply;
    return std::nullopt;
}

std::optional<Reply> replyIn(const std::string& word) {
    if (word.size() == 1 && word[0] >= '1' && word[0] <= '5')
        return static_cast<Reply>(word[0] - '1');
    if (const auto reply = phraseIn(word))
        return reply;
    if (word.starts_with('p'))
        return word.ends_with("not") || word.ends_with("no") || word == "pn" ? Reply::ProbablyNot
                                                                             : Reply::Probably;
    if (word.starts_with('d') || word == "maybe")
        return Reply::DontKnow;
    if (word.starts_with("some"))
        return Reply::Sometimes;
    if (word.starts_with('y'))
        return Reply::Yes;
    if (word.starts_with('n'))
        return Reply::No;
    return std::nullopt;
}

} // namespace

const char* wordsOf(Reply reply) {
    static constexpr std::array words{"yes",          "probably", "don't know",
                                      "probably not", "no",       "sometimes"};
    return words.at(static_cast<std::size_t>(reply));
}

const char* wordsOf(GuessReply reply) {
    static constexpr std::array words{"yes", "close", "no"};
    return words.at(static_cast<std::size_t>(reply));
}

const char* wordsOf(NameReply reply) {
    static constexpr std::array words{"correct", "before", "after"};
    return words.at(static_cast<std::size_t>(reply));
}

void UserInterface::describe(const Prompt& /*prompt*/) {}

Reply UserInterface::nextReply() {
    for (;;) {
        if (const auto reply = replyIn(lettersAndDigits(nextLine())))
            return *reply;
        print("Please say yes, probably, don't know, probably not or no (1 to 5): ");
    }
}

std::optional<Reply> UserInterface::nextOptionalReply() {
    for (;;) {
        const std::string word = lettersAndDigits(nextLine());
        if (word == "skip" || word == "s")
            return std::nullopt;
        if (const auto reply = replyIn(word))
            return reply;
        print("Please say yes, probably, don't know, probably not or no (1 to 5), or skip: ");
    }
}

NameReply UserInterface::nextNameReply() {
    for (;;) {
        const std::string word = searchKey(nextLine());
        if (word.starts_with('y') || word.starts_with('c'))
            return NameReply::Correct;
        if (word.starts_with('b'))
            return NameReply::Before;
        if (word.starts_with('a'))
            return NameReply::After;
        print("Please say correct, before or after: ");
    }
}

GuessReply UserInterface::nextGuessReply() {
    const std::string line = nextLine();
    const std::string word = lettersAndDigits(line);
    if (word.starts_with("close") || word.starts_with("near"))
        return GuessReply::Close;
    return meansYes(line) ? GuessReply::Yes : GuessReply::No;
}

void ask(UserInterface& ui, const Prompt& prompt) {
    ui.describe(prompt);
    if (!prompt.complaint.empty())
        ui.println(prompt.complaint);
    ui.print(prompt.text + ' ');
}

std::string askForText(UserInterface& ui, Prompt prompt) {
    for (;;) {
        ask(ui, prompt);
        std::string line = typedLine(ui.nextLine());
        const bool tooLong = characterCount(line) > maxTypedCharacters;
        if (!line.empty() && !tooLong)
            return line;
        prompt.complaint = tooLong ? "That is too long. Please keep it under " +
                                         std::to_string(maxTypedCharacters) + " characters."
                                   : "";
    }
}

bool meansYes(std::string_view line) {
    line = trimmed(line);
    return line.starts_with('y') || line.starts_with('Y');
}

} // namespace twenty
