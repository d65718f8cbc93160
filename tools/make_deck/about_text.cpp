#include "about_text.hpp"

namespace twenty {
namespace {

std::string lineOf(const std::string& keyword, const std::string& name, std::string_view clauses) {
    std::string line = keyword + ' ' + name;
    for (const std::string& clause : partsOf(clauses, '|')) {
        char mark = '|';
        for (const std::string& part : partsOf(clause, ','))
            line += std::exchange(mark, ',') + part;
    }
    return line + '\n';
}

} // namespace

std::string aboutText(const CheckedSource& source) {
    std::string text;
    for (const auto& [among, questions] : source.sortingRanks) {
        text += "sort\n";
        for (const std::string& question : among.anyOf)
            text += "any " + question + '\n';
        for (const std::string& question : among.noneOf)
            text += "none " + question + '\n';
        for (const std::string& question : questions)
            text += "by " + question + '\n';
    }
    for (const SourceQuestion& question : source.vocabulary.questions())
        if (!question.clauses.empty())
            text += lineOf("means", question.text, question.clauses);
    for (const OutlineItem& item : source.items)
        text += lineOf(std::to_string(item.depth), item.name, item.ownClauses);
    return text + "end\n";
}

} // namespace twenty
