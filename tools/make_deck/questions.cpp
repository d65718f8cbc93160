#include "questions.hpp"

#include "language/text.hpp"

namespace twenty {
namespace {

// A `[scope]` line, and the questions that it stands over.
struct Section {
    SourceLine line;
    std::size_t first = 0;
    std::size_t end = 0;
};

} // namespace

SourceQuestions::SourceQuestions(const std::vector<SourceFile>& files, Faults& faults) {
    std::vector<Section> sections;
    for (const SourceFile& file : files) {
        sections.push_back({{file.name, 0, "[]"}, size(), size()});
        for (const Entry& entry : entriesOf(file, ">=", faults)) {
            if (entry.front().text.starts_with('['))
                sections.push_back({entry.front(), size(), size()});
            else
                faults.attempt([&] { read(entry, faults); });
            sections.back().end = size();
        }
    }
    // Only now, since a scope may name a key that comes after it.
    for (const Section& section : sections) {
        faults.attempt([&] {
            const std::string& text = section.line.text;
            if (!text.ends_with(']'))
                section.line.refuse("a scope needs both its brackets");
            const auto scope = scopeOf(section.line, text.substr(1, text.size() - 2));
            for (std::size_t question = section.first; question < section.end; ++question)
                questions_[question].profile.scope = scope;
        });
    }
}

void SourceQuestions::read(const Entry& entry, Faults& faults) {
    const SourceLine& line = entry.front();
    const auto [head, text] = line.around(":", "a key and a colon");
    const auto [key, trust, rest] = headingOf(line, head, "trust");
    const std::string ofPerson = markedText(entry, '>', " ");
    if (!rest.empty() || key.find_first_not_of("abcdefghijklmnopqrstuvwxyz") != key.npos)
        line.refuse("expected a key in lower-case letters, and its trust");
    if (!endsWithQuestionMark(text) || (!ofPerson.empty() && !endsWithQuestionMark(ofPerson)))
        line.refuse("the question must end in a question mark");
    if (idOfKey_.contains(key))
        line.refuse("the key '" + key + "' is there already");
    if (texts_.find(text))
        line.refuse("'" + text + "' is there already");
    idOfKey_.emplace(key, texts_.add(text));
    questions_.push_back({.key = key,
                          .text = text,
                          .trust = trust,
                          .profile = {{}, ofPerson, key == "person"},
                          .clauses = markedText(entry, '=', "|"),
                          .meaning = descriptionOf(entry, faults)});
}

TextId SourceQuestions::idOf(const SourceLine& line, std::string_view key) const {
    const auto found = idOfKey_.find(key);
    if (found == idOfKey_.end())
        line.refuse("no question has the key '" + std::string(key) + "'");
    return found->second;
}

ScopeOf<TextId> SourceQuestions::scopeOf(const SourceLine& line, std::string_view keys) const {
    ScopeOf<TextId> scope;
    for (const std::string& key : partsOf(keys, ' ')) {
        if (key.starts_with('-'))
            scope.noneOf.push_back(idOf(line, key.substr(1)));
        else
            scope.anyOf.push_back(idOf(line, key));
    }
    return scope;
}

Scope SourceQuestions::inWords(const ScopeOf<TextId>& scope) const {
    return scope.renamed([&](TextId question) { return questions_[question].text; });
}

} // namespace twenty
