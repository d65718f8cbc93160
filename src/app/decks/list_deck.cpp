#include "app/decks/list_deck.hpp"

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "formats/about/about_file.hpp"
#include "formats/formats.hpp"
#include "language/text.hpp"

namespace twenty {

struct ListDeck::Source {
    Source(Fetched things, const Fetched& about, Fetched names)
        : deck(readDeck(std::move(things.bytes)).deck), ranks(readAbout(about.bytes).sortingRanks),
          firstNames(readDeck(std::move(names.bytes), {.from = Format::Names}).deck) {}

    // "Rose, Jack, Lily" are things too, but a list of them is for the name game.
    bool areThings(const std::vector<std::string>& names) const {
        const auto things = std::ranges::count_if(names, [&](const std::string& name) {
            return !stock.thingsCalled(name).empty() && firstNames.names().find(name) == noNode;
        });
        return names.size() > 1 && 2 * static_cast<std::size_t>(things) > names.size();
    }

    Deck deck;
    Stock stock{deck};
    SortingRanks ranks;
    Deck firstNames;
};

namespace {

bool mayBeList(const std::string& text) {
    if (text.size() > mostListedNames * longestListedName || text.find('?') != text.npos)
        return false;
    if (trimmed(text).find('\n') == std::string_view::npos)
        return true;
    try {
        return readDeck(text).format == Format::Names;
    } catch (const MarkUnknown&) {
        return false;
    } catch (const FormatError&) {
        return true;
    }
}

} // namespace

void ListDeck::load(std::function<void()> done) {
    if (source_)
        return done();
    if (std::exchange(whenLoaded_, std::move(done)))
        return;
    const auto take = [this](Fetched things, const Fetched& about, Fetched names) {
        try {
            source_ = std::make_shared<Source>(std::move(things), about, std::move(names));
        } catch (const FormatError&) {
            error_ =
                "I couldn't fetch the things that I know. Check your connection and try again.";
        }
        std::exchange(whenLoaded_, {})();
    };
    const auto fetch = [this](std::string_view file, Host::OnFetched onFetched) {
        host_.fetchShipped(std::string(file), std::move(onFetched));
    };
    fetch(shippedDeck(Shipped::Names).file, [=](const Fetched& names) {
        fetch("anything.about", [=](const Fetched& about) {
            fetch(shippedDeck(Shipped::Anything).file,
                  [=](Fetched things) { take(std::move(things), about, names); });
        });
    });
}

void ListDeck::open() {
    isOpen_ = true;
    wasOffered_ = false;
    error_.clear();
    load([] {});
}

void ListDeck::close() {
    isOpen_ = isWaiting_ = false;
    picking_.reset();
    source_.reset();
    if (whenLoaded_)
        whenLoaded_ = [this] { source_.reset(); };
}

void ListDeck::offer(const std::string& deckTitle, const std::string& text,
                     const std::function<void(bool)>& done) {
    if (!mayBeList(text))
        return done(false);
    load([=, this] {
        try {
            wasOffered_ = source_ && source_->areThings(source_->stock.namesIn(text));
        } catch (const std::length_error&) {
            wasOffered_ = false;
        }
        if (wasOffered_) {
            isOpen_ = true;
            title = deckTitle;
            list = text;
            error_.clear();
        } else {
            close();
        }
        done(wasOffered_);
    });
}

std::string ListDeck::takeTitle() {
    const std::string wanted = typedLine(std::exchange(title, {}));
    return wanted.empty() ? "My list" : wanted;
}

void ListDeck::makeNameGame() {
    const NameTree listed(names());
    decks_.create(
        {{.title = takeTitle(), .format = Format::Names}, NameTree(listed.balancedOrder())});
    list.clear();
    close();
}

void ListDeck::make() {
    error_.clear();
    isWaiting_ = true;
    load([this] {
        isWaiting_ = false;
        if (!source_)
            return;
        try {
            const Stock& stock = source_->stock;
            picking_ = std::make_unique<Picking>(stock, source_->ranks, stock.namesIn(list));
            finishIfReady();
        } catch (const std::logic_error& refusal) {
            error_ = asSentence(std::string("I can't use that: ") + refusal.what());
        }
    });
}

void ListDeck::answer(std::optional<bool> yes) {
    picking_->answer(yes);
    finishIfReady();
}

void ListDeck::tell(std::string_view question) {
    picking_->tell(question);
    finishIfReady();
}

void ListDeck::skipTheRest() {
    picking_->skipTheRest();
    finishIfReady();
}

void ListDeck::finishIfReady() {
    if (picking_->need())
        return;
    decks_.create(picking_->deck(takeTitle()));
    std::string notes;
    for (const std::string& note : picking_->notes())
        notes += (notes.empty() ? "" : " ") + note;
    if (!notes.empty())
        notices_.show({Topic::Import, Notice::Kind::Info, notes});
    list.clear();
    close();
}

std::span<const DeckTopic> ListDeck::topics() const {
    return source_ ? deckTopics() : std::span<const DeckTopic>();
}

// A list that is past a limit is taken line by line, so that ticking loses none of it.
std::vector<std::string> ListDeck::names() const {
    try {
        return source_->stock.namesIn(list);
    } catch (const std::length_error&) {
        std::vector<std::string> lines;
        for (std::string_view rest = list; !rest.empty();)
            lines.emplace_back(takeUntil(rest, '\n'));
        return lines;
    }
}

std::vector<ListDeck::Offer> ListDeck::offersIn(const DeckTopic& topic) const {
    const Stock& stock = source_->stock;
    std::set<TextId> listed;
    for (const std::string& name : names())
        for (const TextId thing : stock.thingsCalled(name))
            listed.insert(thing);
    std::vector<Offer> offers;
    for (const TextId thing : stock.thingsIn(topic.scope))
        offers.push_back(
            {stock.things().text(thing), stock.profileOf(thing).picture, listed.contains(thing)});
    return offers;
}

void ListDeck::setListed(const std::string& thing, bool isListed) {
    const Stock& stock = source_->stock;
    std::string kept;
    for (const std::string& name : names())
        if (std::ranges::count(stock.thingsCalled(name), stock.things().find(thing)) == 0)
            kept += name + '\n';
    list = isListed ? kept + thing + '\n' : kept;
}

} // namespace twenty
