// The replies and corrections that a copy's facts have and its origin's lack.
#pragma once

#include <map>

#include "editing/merging/ancestry.hpp"
#include "editing/merging/changes.hpp"

namespace twenty {

class VoteDiff {
public:
    /// What the origin's votes on a thing are to the copy's.
    enum class Basis : std::uint8_t {
        Ancestor,    ///< The very ones that it began with.
        Nothing,     ///< It began with none, though the origin is its ancestor.
        Relative,    ///< Some are shared, and only its new edits say which are not.
        NewThing,    ///< The same, of a thing that the origin's tree lacks.
        OtherGrades, ///< Another edition's, so that only its new edits count.
    };

    /// `questions` has the origin's words for each of the copy's. `edits` are the copy's new ones.
    VoteDiff(const Facts& origin, const Ancestry& ancestry, const Facts& copy,
             std::vector<std::string> questions, const std::vector<const PastEdit*>& edits);

    /// Adds those on one of the copy's things, which the origin knows as `name`.
    void find(TextId thing, const std::string& name, Basis basis, Changes& changes) const;

private:
    /// What the new edits did to a thing's answer.
    struct Edited {
        Votes added;
        bool isCorrected = false;
    };
    struct EditedThing {
        std::int32_t plays = 0;
        std::map<TextId, Edited> answers;
    };

    void read(const Tally& tally);
    bool hasSameVotes(TextId thing, TextId old) const;

    const Facts& old_;
    const Ancestry& ancestry_;
    const Facts& facts_;
    std::vector<std::string> questions_;
    std::vector<std::optional<TextId>> oldQuestions_;
    bool idsAgree_ = true;
    std::map<TextId, EditedThing> edited_;
};

} // namespace twenty
