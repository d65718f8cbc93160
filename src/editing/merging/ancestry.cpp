#include "editing/merging/ancestry.hpp"

#include <algorithm>
#include <ranges>

namespace twenty {
namespace {

// A trace leaves its top bit free.
TextId keyOf(std::int32_t trace, bool isQuestion) {
    return static_cast<TextId>(trace) << 1 | (isQuestion ? 1U : 0U);
}

} // namespace

Ancestry::Ancestry(const Origin& origin) : origin_(origin) {
    const Facts& facts = origin.deck().facts();
    const Past& past = origin.deck().past();
    known_.insert(past.forgotten());
    for (const PastEdit& edit : past.edits()) {
        known_.insert(edit.id);
        for (const std::uint64_t id : edit.merged)
            if (!known_.insert(id).second)
                known_.erase(id);
        for (const std::int32_t trace : edit.removed)
            removed_.insert(trace);
        for (const PastRewording rewording : edit.reworded)
            rewordings_.push_back(rewording);
        for (const Tally& tally : edit.tallies) {
            const auto thing = facts.things().find(tally.thing);
            for (const auto& [text, votes] : tally.changes)
                if (thing && (votes.yes < 0 || votes.no < 0))
                    if (const auto question = facts.questions().find(text))
                        lowered_.insert(cellOf(*thing, *question));
        }
    }
    own_ = known_;
}

std::vector<const PastEdit*> Ancestry::takeNewEdits(const Past& past) {
    const auto isKnown = [&](std::uint64_t id) { return known_.contains(id); };
    // An id is a hash of all that came before it, so what comes before a known edit is known too.
    std::span<const PastEdit> edits = past.edits();
    std::size_t first = edits.size();
    while (first > 0 && !isKnown(edits[first - 1].id))
        --first;
    if (first == 0 && !isKnown(past.forgotten()) && origin_.deck().past().forgotten() != 0)
        return {};

    std::vector<const PastEdit*> found;
    for (const PastEdit& edit : edits.subspan(first))
        if (std::ranges::none_of(edit.merged, isKnown))
            found.push_back(&edit);
    for (const PastEdit* edit : found) {
        known_.insert(edit->id);
        for (const std::uint64_t id : edit->merged)
            known_.insert(id);
    }
    return found;
}

std::optional<TextId> Ancestry::withTrace(std::int32_t trace, bool isQuestion) const {
    if (idOfTrace_.empty()) {
        for (const bool asks : {false, true}) {
            const TextTable& texts = asks ? origin_.questions() : origin_.places().things;
            for (TextId id = 0; id < texts.size(); ++id)
                idOfTrace_[keyOf(traceOf(texts.text(id)), asks)] = id;
        }
    }
    const auto entry = idOfTrace_.find(keyOf(trace, isQuestion));
    return entry == idOfTrace_.end() ? std::nullopt : std::optional(entry->second);
}

std::optional<TextId> Ancestry::byTrace(std::int32_t trace, bool isQuestion) const {
    const std::optional<TextId> id = withTrace(trace, isQuestion);
    return id ? id : withTrace(origin_.deck().past().laterTrace(trace), isQuestion);
}

std::optional<TextId> Ancestry::laterWording(std::string_view text, bool isQuestion) const {
    const std::int32_t first = traceOf(text);
    std::int32_t trace = first;
    for (const auto [from, to] : rewordings_)
        trace = from == trace ? to : trace;
    return trace == first ? std::nullopt : withTrace(trace, isQuestion);
}

std::optional<TextId> Ancestry::earlierWording(std::string_view text, bool isQuestion,
                                               const Past& past) const {
    std::int32_t trace = traceOf(text);
    for (const PastEdit& edit : std::views::reverse(past.edits())) {
        for (const auto [from, to] : edit.reworded) {
            if (to != trace)
                continue;
            trace = from;
            if (const auto id = withTrace(trace, isQuestion))
                return id;
        }
    }
    return std::nullopt;
}

} // namespace twenty
