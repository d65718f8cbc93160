#include "deck_source.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <optional>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "knowledge/splitting.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

// A judgement stands for three players, so that one player's slip doesn't overturn it.
constexpr Votes firmYes{3 * wholeVote, 0};
constexpr Votes firmNo{0, 3 * wholeVote};
constexpr Votes sometimes{3 * wholeVote / 2, 3 * wholeVote / 2};
// Players who are asked what makes no sense mostly say no.
constexpr Votes senseless{1, wholeVote - 1};

constexpr std::size_t indentPerLevel = 2;

struct Line {
    std::string where;
    std::size_t indent = 0;
    std::string text;

    [[noreturn]] void refuse(const std::string& cause) const {
        throw std::runtime_error(where + ": " + cause);
    }

    std::pair<std::string, std::string> aroundColon() const {
        const std::size_t colon = text.find(':');
        if (colon == std::string::npos || colon == 0)
            refuse("expected a name and a colon");
        return {std::string(trimmed(text.substr(0, colon))),
                std::string(trimmed(text.substr(colon + 1)))};
    }
};

std::vector<Line> linesOf(const SourceFile& file) {
    std::vector<Line> lines;
    std::istringstream in(file.text);
    std::size_t number = 0;
    for (std::string raw; std::getline(in, raw);) {
        const Line line{file.name + ':' + std::to_string(++number), raw.find_first_not_of(' '),
                        std::string(trimmed(raw))};
        if (line.text.empty() || line.text.starts_with('#'))
            continue;
        if (raw[line.indent] == '\t')
            line.refuse("indent with spaces, not tabs");
        lines.push_back(line);
    }
    return lines;
}

bool isKey(std::string_view key) {
    return key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == key.npos &&
           key.front() >= 'a';
}

std::optional<Votes> votesForMark(char mark) {
    switch (mark) {
    case '-':
        return firmNo;
    case '~':
        return sometimes;
    case '?':
        return senseless;
    default:
        return std::nullopt;
    }
}

class Reader {
public:
    void readQuestions(const SourceFile& file) {
        for (const Line& line : linesOf(file)) {
            const auto [key, question] = line.aroundColon();
            if (!isKey(key))
                line.refuse("the key '" + key + "' must be lower-case letters, digits and hyphens");
            if (!endsWithQuestionMark(question))
                line.refuse("the question must end in a question mark");
            if (facts.questions().find(question))
                line.refuse("'" + question + "' is there already");
            if (!questionOfKey_.emplace(key, facts.addQuestion(question)).second)
                line.refuse("the key '" + key + "' is there already");
        }
    }

    void readOutline(const SourceFile& file) {
        open_.clear();
        for (const Line& line : linesOf(file)) {
            if (!line.text.starts_with("+ ")) {
                openEntry(line);
            } else if (open_.empty()) {
                line.refuse("there is no line above to continue");
            } else {
                judge(line, line.text.substr(2));
            }
        }
        closeThing();
    }

    Facts facts;

private:
    struct Entry {
        std::vector<Votes> votes;
        std::vector<bool> judgedHere;
        std::optional<TextId> thing;
    };

    void openEntry(const Line& line) {
        closeThing();
        const std::size_t level = line.indent / indentPerLevel;
        if (line.indent % indentPerLevel != 0 || level > open_.size())
            line.refuse("a line must be indented two spaces more than its group");
        open_.resize(level);

        const auto [name, traits] = line.aroundColon();
        const std::size_t count = facts.questions().size();
        Entry entry{level == 0 ? std::vector(count, firmNo) : open_.back().votes,
                    std::vector<bool>(count), std::nullopt};
        if (name.starts_with('[') != name.ends_with(']'))
            line.refuse("a group's name needs both its brackets");
        if (!name.starts_with('[')) {
            if (facts.things().find(name))
                line.refuse("'" + name + "' is there already");
            entry.thing = facts.addThing(name);
        }
        open_.push_back(std::move(entry));
        judge(line, traits);
    }

    void judge(const Line& line, const std::string& traits) {
        Entry& entry = open_.back();
        std::istringstream in(traits);
        for (std::string trait; in >> trait;) {
            const std::optional<Votes> marked = votesForMark(trait.front());
            const std::string key = trait.substr(marked ? 1 : 0);
            const auto found = questionOfKey_.find(key);
            if (found == questionOfKey_.end())
                line.refuse("no question has the key '" + key + "'");
            const TextId question = found->second;
            if (entry.judgedHere[question] && entry.votes[question] != marked.value_or(firmYes))
                line.refuse("'" + key + "' is judged two ways");
            entry.judgedHere[question] = true;
            entry.votes[question] = marked.value_or(firmYes);
        }
    }

    void closeThing() {
        if (open_.empty() || !open_.back().thing)
            return;
        const Entry& entry = open_.back();
        for (TextId question = 0; question < entry.votes.size(); ++question)
            facts.addVotes(*entry.thing, question, entry.votes[question]);
        open_.pop_back();
    }

    std::map<std::string, TextId> questionOfKey_;
    std::vector<Entry> open_; // The groups above the line in hand, and then its own entry.
};

SourceFile readFile(const std::filesystem::path& path) {
    const std::ifstream in(path, std::ios::binary);
    if (!in)
        throw std::runtime_error(path.string() + ": it cannot be read");
    std::ostringstream text;
    text << in.rdbuf();
    return {path.string(), text.str()};
}

} // namespace

Deck deckFromSource(std::string title, const SourceFile& questions,
                    const std::vector<SourceFile>& outlines) {
    Reader reader;
    reader.readQuestions(questions);
    for (const SourceFile& outline : outlines)
        reader.readOutline(outline);
    Tree tree = treeFromFacts(reader.facts);
    return Deck({.title = std::move(title), .format = Format::Deck}, std::move(tree),
                std::move(reader.facts));
}

Deck deckFromFolder(std::string title, const std::filesystem::path& folder) {
    std::map<std::string, SourceFile> byName;
    for (const auto& entry : std::filesystem::directory_iterator(folder))
        if (entry.path().extension() == ".txt" && entry.path().filename() != "questions.txt")
            byName.emplace(entry.path().filename().string(), readFile(entry.path()));
    std::vector<SourceFile> outlines;
    outlines.reserve(byName.size());
    for (auto& [name, file] : byName)
        outlines.push_back(std::move(file));
    return deckFromSource(std::move(title), readFile(folder / "questions.txt"), outlines);
}

} // namespace twenty
