#include "formats/native/tally_kinds.hpp"

#include <algorithm>
#include <array>

namespace twenty {

std::string_view keywordOf(Tally::Kind kind) {
    static constexpr std::array keywords{"tally", "correction", "upkeep"};
    return keywords.at(static_cast<std::size_t>(kind));
}

std::optional<Tally::Kind> kindOfNextTally(const RecordReader& in) {
    for (const auto kind : {Tally::Kind::Replies, Tally::Kind::Correction, Tally::Kind::Upkeep})
        if (in.nextIs(keywordOf(kind)))
            return kind;
    return std::nullopt;
}

Tally::Kind kindOfOldTally(const Tally& tally, bool isInRewording) {
    const auto adds = [](const Tally::Change& change) {
        return change.votes.yes > 0 || change.votes.no > 0;
    };
    if (tally.plays > 0 && !isInRewording)
        return Tally::Kind::Replies;
    if (isInRewording || std::ranges::none_of(tally.changes, adds))
        return tally.changes.empty() && tally.plays == 0 ? Tally::Kind::Replies
                                                         : Tally::Kind::Upkeep;
    const auto [fewer, more] = std::minmax(tally.changes[0].votes.yes, tally.changes[0].votes.no);
    const bool overrules = fewer < 0 || more > playersInGrade * wholeVote;
    return tally.changes.size() == 1 && overrules ? Tally::Kind::Correction : Tally::Kind::Replies;
}

} // namespace twenty
