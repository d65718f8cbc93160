// Reads an outline of things, in which traits and descriptions pass down from line to line.
#pragma once

#include "vocabulary.hpp"

namespace twenty {

/// A thing or a group, with all that it inherits.
struct OutlineItem {
    SourceLine line = {};
    std::size_t depth = 0;
    std::string name = {}; ///< Empty for a group.
    ThingProfile profile = {};
    std::vector<Grade> grades = {};
    const SizeClass* sizeClass = nullptr; ///< One of the vocabulary's.
    Description description = {};

    Description own = {}; ///< What its own `=` lines say.
    std::string ownClauses =
        {}; ///< The same as it is written, after the clauses of its own `@size`.

    /// The place among the items of the nearest thing that it stands beneath.
    std::optional<std::size_t> beneath = {};

    bool isThing() const { return !name.empty(); }
    bool leansToYes(TextId question) const { return grades[question] > Grade::Sometimes; }
    bool isIn(const ScopeOf<TextId>& scope) const {
        return scope.admits([&](TextId question) { return leansToYes(question); });
    }
};

/// Adds the lines of `file` to `items`, in order.
void readOutline(const SourceFile& file, const DeckVocabulary& vocabulary,
                 std::vector<OutlineItem>& items, Faults& faults);

} // namespace twenty
