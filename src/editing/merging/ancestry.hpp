// What a deck's past says about the copies that are merged into it: which of their edits it already
// has, and what it has since removed, reworded or corrected.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "editing/merging/origin.hpp"

namespace twenty {

/// One number for a thing and a question, by their ids in some facts.
constexpr std::uint64_t cellOf(TextId thing, TextId question) {
    return std::uint64_t{thing} << 32 | question;
}

class Ancestry {
public:
    /// `origin` must outlive this.
    explicit Ancestry(const Origin& origin);

    /// The edits of `past` that are new to the origin and to every past that was taken before. None
    /// if the origin has forgotten too much to tell.
    std::vector<const PastEdit*> takeNewEdits(const Past& past);

    /// The same for one edit, by its id.
    bool takeIfNew(std::uint64_t id) { return known_.insert(id).second; }

    /// Whether the origin itself has that edit.
    bool hasMerged(std::uint64_t id) const { return own_.contains(id); }

    /// The origin's id for the text of this trace, or for what it has since been reworded to.
    std::optional<TextId> byTrace(std::int32_t trace, bool isQuestion) const;

    bool hasRemoved(std::string_view thing) const { return removed_.contains(traceOf(thing)); }

    /// Whether the origin has taken votes away there. The ids are of its facts.
    bool hasLowered(TextId thing, TextId question) const {
        return lowered_.contains(cellOf(thing, question));
    }

    /// Each gives the origin's id for a text that it lacks, by following the rewordings of its own
    /// past forwards, or those of a copy's past backwards.
    std::optional<TextId> laterWording(std::string_view text, bool isQuestion) const;
    std::optional<TextId> earlierWording(std::string_view text, bool isQuestion,
                                         const Past& past) const;

private:
    std::optional<TextId> withTrace(std::int32_t trace, bool isQuestion) const;

    const Origin& origin_;
    std::set<std::uint64_t> own_;
    std::set<std::uint64_t> known_;
    std::set<std::uint64_t> removed_;
    std::set<std::uint64_t> lowered_;
    std::vector<PastRewording> rewordings_;
    mutable std::map<TextId, TextId> idOfTrace_; // Made when it is first needed.
};

} // namespace twenty
