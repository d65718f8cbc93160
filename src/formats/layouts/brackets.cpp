// Trees in brackets of any kind: ( "Big?" ( "cow" nil nil ) ( "ant" nil nil ) ).
#include <algorithm>

#include "formats/layouts/found_tree.hpp"
#include "formats/preorder.hpp"

namespace twenty {
namespace {

constexpr std::string_view openBrackets = "([{";
constexpr std::string_view allBrackets = "([{)]}";

bool startsWithOneOf(std::string_view text, std::string_view bytes) {
    return text.substr(0, 1).find_first_of(bytes) == 0;
}

// Takes a text in quotes, or else all up to the next bracket or quote, less any final `nil`.
std::string takeText(std::string_view& rest) {
    if (!startsWithOneOf(rest, "\"'")) {
        std::string_view text = rest.substr(0, rest.find_first_of("([{)]}\""));
        rest = trimmed(rest.substr(text.size()));
        for (;; text.remove_suffix(text.size() - (text.find_last_of(" \t\n,") + 1))) {
            text = text.substr(0, text.find_last_not_of(" \t\n,") + 1);
            if (!isFiller(text.substr(text.find_last_of(" \t\n,") + 1)))
                return std::string(text);
        }
    }
    std::string text;
    std::size_t at = 1;
    for (; at < rest.size() && rest[at] != rest[0]; ++at)
        text += rest[at] == '\\' && at + 1 < rest.size() ? rest[++at] : rest[at];
    rest = trimmed(rest.substr(std::min(at + 1, rest.size())));
    return text;
}

class BracketReader {
public:
    explicit BracketReader(std::string_view text) : text_(text), rest_(trimmed(text)) {}

    Tree read() {
        do {
            if (rest_.empty())
                refuse("a bracket is never closed; the file may be cut short");
            if (startsWithOneOf(rest_, ", \t\n"))
                rest_.remove_prefix(1);
            else if (startsWithOneOf(rest_, allBrackets))
                takeBracket();
            else if (const std::string thing = takeText(rest_); !trimmed(thing).empty())
                add(thing);
        } while (!open_.empty());
        if (!trimmed(rest_).empty())
            refuse("this is left over after the tree's last bracket; remove it");
        if (nodes_.size() < 3)
            refuse("the brackets hold no question with two branches");
        return {std::move(nodes_), std::move(texts_)};
    }

private:
    void takeBracket() {
        const bool opens = startsWithOneOf(rest_, openBrackets);
        if (!opens && open_.back() != noNode && nodes_[open_.back()].isQuestion() &&
            nodes_[open_.back()].no == noNode)
            refuse("the question that closes here has only one branch; it needs two");
        rest_ = trimmed(rest_.substr(1));
        if (!opens)
            return open_.pop_back();
        const std::string text = takeText(rest_);
        open_.push_back(trimmed(text).empty() ? noNode : add(text));
    }

    NodeId add(std::string_view text) {
        const auto id = static_cast<NodeId>(nodes_.size());
        if (id == maxNodes)
            refuseManyNodes(line());
        if (characterCount(text) > maxLineCharacters)
            refuseLongLine(line());
        if (!open_.empty() && (open_.back() == noNode || nodes_[open_.back()].no != noNode))
            refuse(excerpt(text) + " is a third branch, or has no question; a question needs two");
        if (!open_.empty())
            (nodes_[open_.back()].isQuestion() ? nodes_[open_.back()].no
                                               : nodes_[open_.back()].yes) = id;
        const auto start = static_cast<std::uint32_t>(texts_.size());
        appendUnwrapped(texts_, text);
        nodes_.push_back({start, static_cast<std::uint32_t>(texts_.size()) - start});
        return id;
    }

    std::size_t line() const { return lineAt(text_, trimmed(text_).size() - rest_.size()); }
    [[noreturn]] void refuse(const std::string& cause) const { throw FormatError(line(), cause); }

    std::string_view text_;
    std::string_view rest_;
    std::vector<QuestionNode> nodes_;
    std::string texts_;
    std::vector<NodeId> open_; // noNode for brackets with no text, which are an empty branch.
};

} // namespace

// A branch follows the first text at once, where JSON has a comma or a colon.
bool isBrackets(Source& file) {
    const std::string_view text = trimmed(file.text);
    if (!startsWithOneOf(text, openBrackets))
        return false;
    std::string_view rest = trimmed(text.substr(1));
    const bool isQuoted = startsWithOneOf(rest, "\"'");
    const std::string first = takeText(rest);
    if (text[0] == '(' && rest.starts_with(','))
        rest = trimmed(rest.substr(1));
    if (isQuoted)
        return startsWithOneOf(rest, openBrackets) ||
               (text[0] == '(' && startsWithOneOf(rest, "\"'"));
    return !first.empty() && first.find_first_of(":/=") == first.npos && rest.starts_with(text[0]);
}

Loaded readBrackets(Source& file) {
    return loadedFrom(
        {BracketReader(file.text).read(), FileLayout::Brackets, false, "a tree in brackets"}, file);
}

} // namespace twenty
