#include "app/play/asking_setup.hpp"

#include <algorithm>
#include <utility>

#include "formats/about/about_file.hpp"
#include "formats/about/clauses.hpp"

namespace twenty {
namespace {

constexpr const char* levelKey = "play/asking/level";
constexpr const char* recentKey = "play/asking/recent";
constexpr std::size_t mostRecent = 200;

} // namespace

void AskingSetup::load(std::function<void()> done) {
    if (isFetched_)
        return done();
    waiting_.push_back(std::move(done));
    if (waiting_.size() > 1)
        return;
    host_.fetchShipped("anything.about", [this](Fetched fetched) {
        // A site that has none is played by the deck's own questions.
        isFetched_ =
            fetched.status == Fetched::Status::Ok || fetched.status == Fetched::Status::Missing;
        text_ = std::move(fetched.bytes);
        for (const auto& waiting : std::exchange(waiting_, {}))
            waiting();
    });
}

bool AskingSetup::isLackingFor(const Deck& deck) const {
    return !isFetched_ && KnownThings::takesDescriptions(deck);
}

// The fetch has checked that the file is the one that this program was built with.
const std::shared_ptr<const Descriptions>& AskingSetup::descriptions() {
    if (isFetched_ && !text_.empty())
        descriptions_ = std::make_shared<Descriptions>(readAbout(std::exchange(text_, {})));
    return descriptions_;
}

Level AskingSetup::level() const {
    return levelNamed(store_.at(levelKey).body).value_or(Level::Easy);
}

void AskingSetup::setLevel(Level level) {
    put(levelKey, std::string(levelName(level)));
}

std::vector<std::string> AskingSetup::recent() const {
    return partsOf(store_.at(recentKey).body, '\n');
}

void AskingSetup::noteThing(const std::string& thing) {
    std::vector<std::string> things = recent();
    std::erase(things, thing);
    things.push_back(thing);
    std::string body;
    for (const std::string& name : std::span(things).last(std::min(things.size(), mostRecent)))
        body.append(name).append("\n");
    put(recentKey, std::move(body));
}

// Each change outranks the one before.
void AskingSetup::put(const std::string& key, std::string body) {
    store_.put(key, {store_.at(key).rank + 1, std::move(body)});
}

} // namespace twenty
