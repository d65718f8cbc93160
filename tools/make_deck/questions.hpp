// Reads the files of questions, with their keys, scopes, wordings and meanings.
#pragma once

#include <map>

#include "source_lines.hpp"

namespace twenty {

struct SourceQuestion {
    std::string key;
    std::string text;
    std::uint8_t trust = 0;
    QuestionProfile profile = {};
    std::string clauses = {}; ///< Its meaning, as it was written.
    Description meaning = {};
};

/// A question's id is its place among them.
class SourceQuestions {
public:
    SourceQuestions(const std::vector<SourceFile>& files, Faults& faults);

    std::size_t size() const { return questions_.size(); }
    const SourceQuestion& operator[](TextId question) const { return questions_[question]; }
    auto begin() const { return questions_.begin(); }
    auto end() const { return questions_.end(); }

    /// Each refuses a key that no question has. A scope's `keys` are such as `animal -person`.
    TextId idOf(const SourceLine& line, std::string_view key) const;
    ScopeOf<TextId> scopeOf(const SourceLine& line, std::string_view keys) const;

    Scope inWords(const ScopeOf<TextId>& scope) const;

private:
    void read(const Entry& entry, Faults& faults);

    std::vector<SourceQuestion> questions_;
    std::map<std::string, TextId, std::less<>> idOfKey_;
    TextTable texts_;
};

} // namespace twenty
