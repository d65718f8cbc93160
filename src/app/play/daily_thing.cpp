#include "app/play/daily_thing.hpp"

#include "app/decks/shipped.hpp"
#include "formats/formats.hpp"

namespace twenty {
namespace {

constexpr std::string_view dayPrefix = "play/day/";
constexpr std::int64_t minutesInDay = std::int64_t{24} * 60;

// An unfinished round's rank is its number of replies.
constexpr std::uint64_t finishedRank = 100;

std::string prefixOf(std::uint32_t day) {
    return std::string(dayPrefix) + std::to_string(day) + '/';
}

} // namespace

void DailyThing::load(const std::function<void()>& done) {
    if (known_)
        return done();
    const std::string file(shippedDeck(Shipped::Anything).file);
    host_.fetchShipped(file, [this, done](Fetched fetched) {
        try {
            if (!known_ && fetched.status == Fetched::Status::Ok) {
                deck_ = readDeck(std::move(fetched.bytes)).deck;
                if (!known_.emplace(deck_).isEnough())
                    known_.reset();
            }
        } catch (const FormatError&) {
            known_.reset();
        }
        if (!known_)
            notices_.show({Topic::Import, Notice::Kind::Error,
                           "I couldn't fetch today's thing. Check your connection and try again."});
        done();
    });
}

std::uint32_t DailyThing::today() const {
    const auto minutes = static_cast<std::int64_t>(host_.now() / 60'000);
    return static_cast<std::uint32_t>((minutes + host_.minutesAheadOfUtc()) / minutesInDay);
}

// A new edition may bring another thing on the same day, which the old replies don't fit.
std::string DailyThing::keyOf(std::uint32_t day) const {
    const std::string& thing = deck_.facts().things().text(known_->thingOfDay(day));
    return prefixOf(day) + std::to_string(shuffleKey(thing, day));
}

void DailyThing::keep(const Round& round, const GameResult* result) {
    const char* winner = result == nullptr ? "nobody\n" : result->won ? "computer\n" : "player\n";
    store_.put(keyOf(round.seed),
               {result != nullptr ? finishedRank : round.replies.size(),
                winner + writeRound({"anything", Mode::Today, round.seed, round.replies})});
}

std::vector<RecordedReply> DailyThing::replies(std::uint32_t day) const {
    const auto record = store_.records().find(keyOf(day));
    if (record == store_.records().end())
        return {};
    std::string_view body = record->second.body;
    takeUntil(body, '\n');
    return readRound(body).value_or(Round{}).replies;
}

bool DailyThing::isFinished(std::uint32_t day) const {
    const std::string prefix = prefixOf(day);
    for (auto at = store_.records().lower_bound(prefix);
         at != store_.records().end() && at->first.starts_with(prefix); ++at)
        if (at->second.rank >= finishedRank)
            return true;
    return false;
}

std::size_t DailyThing::streak() const {
    std::uint32_t day = today();
    day -= isFinished(day) ? 0 : 1;
    std::size_t days = 0;
    for (; isFinished(day); --day)
        ++days;
    return days;
}

Score DailyThing::score() const {
    Score score;
    for (const auto& [key, record] : store_.records()) {
        if (key.starts_with(dayPrefix) && record.rank == finishedRank)
            ++(record.body.starts_with("player") ? score.player : score.computer);
    }
    return score;
}

} // namespace twenty
