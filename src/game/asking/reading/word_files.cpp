#include "game/asking/reading/word_files.hpp"

#include <twenty_word_files.hpp>

#include "formats/about/clauses.hpp"
#include "language/text.hpp"

namespace twenty {

std::vector<WordEntry> entriesOf(WordFile file) {
    std::vector<WordEntry> entries;
    std::string_view rest = wordFiles;
    for (int earlier = 0; earlier < static_cast<int>(file); ++earlier)
        rest.remove_prefix(rest.find('\f') + 1);
    for (rest = rest.substr(0, rest.find('\f')); !rest.empty();) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (trimmed(line).empty() || line.starts_with('#'))
            continue;
        if (line.starts_with(' ') && !entries.empty())
            entries.back().left.append(" ").append(trimmed(line));
        else
            entries.push_back({std::string(line), {}});
    }
    for (auto& [left, right] : entries) {
        if (const std::size_t arrow = left.find("=>"); arrow != left.npos) {
            right = trimmed(std::string_view(left).substr(arrow + 2));
            left.erase(arrow);
        }
    }
    return entries;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each bracket in a line of the shipped words
std::vector<std::string> expansionsOf(const std::string& text) {
    const std::size_t open = text.find_first_of("([");
    const std::size_t close = text.find_first_of(")]", open);
    if (close == text.npos)
        return {text};
    std::vector<std::string> choices = partsOf(text.substr(open + 1, close - open - 1), '/');
    if (text[open] == '[')
        choices.insert(choices.begin(), "");
    const std::vector<std::string> endings = expansionsOf(text.substr(close + 1));
    std::vector<std::string> all;
    for (const std::string& choice : choices) {
        const bool dropsSpace = choice.empty() && open > 0 && text[open - 1] == ' ';
        for (const std::string& ending : endings)
            all.push_back(text.substr(0, open - (dropsSpace ? 1 : 0)).append(choice) + ending);
    }
    return all;
}

} // namespace twenty
