#include "app/play/daily_thing.hpp"

#include "app/decks/shipped.hpp"
#include "formats/formats.hpp"
#include <map>
#include <ranges>
#include <utility>

namespace twenty {
namespace {

constexpr std::string_view dayPrefix = "play/day/";
constexpr std::int64_t minutesInDay = std::int64_t{24} * 60;

// An unfinished round's rank is its number of replies.
constexpr std::uint64_t finishedRank = 100;

std::string prefixOf(std::uint32_t day) {
    return std::string(dayPrefix) + std::to_string(day) + '/';
}

// Only a flight across the date line moves a clock so far.
constexpr std::int64_t minutesThatSkipADate = 12 * 60;

// The clock on which each day was finished, as minutes ahead of the date line, if that was noted.
std::map<std::uint32_t, std::optional<std::uint64_t>> finishedDays(const PlayStore& store) {
    std::map<std::uint32_t, std::optional<std::uint64_t>> days;
    for (const auto& [key, record] : store.records()) {
        if (!key.starts_with(dayPrefix) || record.rank < finishedRank)
            continue;
        std::string_view rest = std::string_view(key).substr(dayPrefix.size());
        std::string_view body = record.body;
        std::string_view line = takeUntil(body, '\n');
        takeUntil(line, ' ');
        if (const auto day = wholeNumber(takeUntil(rest, '/')))
            days[static_cast<std::uint32_t>(*day)] = wholeNumber(line);
    }
    return days;
}

std::int64_t clockOf(Host& host) {
    return host.minutesAheadOfUtc() + minutesInDay / 2;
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
                else
                    wakeAtMidnight();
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

// Whatever the host calls back, the page looks at the date again.
void DailyThing::wakeAtMidnight() {
    const auto minutes = static_cast<std::int64_t>(host_.now() / 60'000);
    const auto left = minutesInDay - (minutes + host_.minutesAheadOfUtc()) % minutesInDay;
    host_.after(static_cast<int>(left * 60'000), [this] { wakeAtMidnight(); });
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

std::uint32_t DailyThing::dayToPlay() const {
    const std::uint32_t yesterday = today() - 1;
    return isFinished(yesterday) || replies(yesterday).empty() ? today() : yesterday;
}

void DailyThing::keep(const Round& round, const GameResult* result) {
    const char* winner = result == nullptr ? "nobody " : result->won ? "computer " : "player ";
    store_.put(keyOf(round.seed),
               {result != nullptr ? finishedRank : round.replies.size(),
                winner + std::to_string(clockOf(host_)) + '\n' +
                    writeRound({"anything", round.mode, round.seed, round.replies})});
}

std::vector<RecordedReply> DailyThing::replies(std::uint32_t day) const {
    const PlayRecord record = store_.at(keyOf(day));
    std::string_view body = record.body;
    takeUntil(body, '\n');
    return readRound(body).value_or(Round{}).replies;
}

bool DailyThing::catchUp(Round& round) {
    const bool isStale = round.replies.empty() && round.seed != today();
    if (isStale)
        round.seed = today();
    const std::vector<RecordedReply> stored = replies(round.seed);
    if (!isStale && (stored == round.replies || stored == adopted_))
        return false;
    round.replies = adopted_ = stored;
    return true;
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
    const auto finished = finishedDays(store_);
    std::size_t days = 0;
    std::int64_t next = today();
    std::int64_t nextClock = clockOf(host_);
    for (const auto& [day, noted] : std::views::reverse(finished)) {
        // After a flight to the other side, tomorrow's may be done. Anything later is a wrong
        // clock.
        if (day > today() + 1)
            continue;
        const std::int64_t clock = noted ? static_cast<std::int64_t>(*noted) : nextClock;
        if (next - day > (nextClock - clock > minutesThatSkipADate ? 2 : 1))
            break;
        ++days;
        next = day;
        nextClock = clock;
    }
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
