#include "app/library.hpp"

#include <utility>

#include "app/library/keeper.hpp"
#include "app/library/shipped.hpp"
#include "app/library/storage_news.hpp"
#include "knowledge/text.hpp"

namespace twenty {

struct Library::State {
    explicit State(Host& world) : host(world) {}

    void onDeckEvent(StoredDeck& deck, StoredDeck::Event event) {
        desk.onDeckEvent(deck, event);
        if (event == StoredDeck::Event::Moved)
            news.onMoved(deck);
    }

    Host& host;
    Notices notices;
    Shelf shelf{host,
                {[this] { news.update(); },
                 [this](StoredDeck& deck, StoredDeck::Event event) { onDeckEvent(deck, event); },
                 [this](const LoadFailure& failure) { news.onLoadFailed(failure); }}};
    Desk desk{host, notices};
    Arrivals arrivals{host, shelf, desk, notices};
    Exports exports{host, shelf, notices};
    Keeper keeper{host, shelf, desk, arrivals, notices};
    StorageNews news{host, shelf, desk, exports, notices};
};

Library::Library(Host& host) : state_(std::make_unique<State>(host)) {}

Library::~Library() = default;

void Library::start() {
    state_->keeper.start();
    state_->news.start();
}

const Deck* Library::current() const {
    const DeckHandle& open = state_->desk.deck();
    return open ? &open->deck() : nullptr;
}

Deck* Library::currentForPlay() {
    const DeckHandle& open = state_->desk.deck();
    return open ? &open->deck() : nullptr;
}

std::string Library::currentId() const {
    return current() ? state_->desk.deck()->id() : "";
}

std::uint64_t Library::opening() const {
    return state_->desk.opening();
}

bool Library::justArrived() const {
    return state_->desk.justArrived();
}

bool Library::wasAskedFor() const {
    return state_->desk.wasAskedFor();
}

std::optional<Shipped> Library::currentShipped() const {
    return current() ? shippedFrom(state_->desk.deck()->head().origin) : std::nullopt;
}

void Library::openShipped(Shipped deck) {
    state_->arrivals.fetchShipped(deck, state_->desk.opener(Desk::Reason::Chosen));
}

void Library::create(Deck deck) {
    state_->desk.opener(Desk::Reason::Chosen)(state_->shelf.add(std::move(deck)));
}

void Library::upload(const std::string& fileName, std::string bytes) {
    state_->arrivals.receive({typedLine(fileName), std::move(bytes), fileName});
}

const std::optional<OrderQuestion>& Library::orderQuestion() const {
    return state_->arrivals.orderQuestion();
}

void Library::answerOrder(std::optional<bool> yesForThing) {
    state_->arrivals.answerOrder(yesForThing);
}

void Library::download(std::optional<Format> format) {
    if (const Deck* deck = current())
        state_->exports.save(*deck,
                             format.value_or(deck->holdsNames() ? Format::Names : Format::Qa));
}

void Library::saveFile(const std::string& fileName, const std::string& mediaType,
                       std::string bytes) {
    state_->host.saveFile(fileName, mediaType, std::move(bytes));
}

bool Library::apply(const Edit& edit, std::string label) {
    state_->news.onWork();
    return state_->desk.apply(edit, std::move(label));
}

void Library::record(const Edit& edit, const Edit& undo, std::string label) {
    if (!undo.empty())
        state_->news.onWork();
    state_->desk.record(edit, undo, std::move(label));
}

std::optional<std::string> Library::undoLabel() const {
    return state_->desk.history().undoLabel();
}

std::optional<std::string> Library::redoLabel() const {
    return state_->desk.history().redoLabel();
}

void Library::undo() {
    state_->desk.undo();
}

void Library::redo() {
    state_->desk.redo();
}

const Graft* Library::newestLesson() const {
    return state_->desk.history().newestLesson();
}

void Library::holdStill(bool held) {
    state_->desk.hold(held);
}

SaveState Library::saveState() const {
    return state_->shelf.saveState();
}

void Library::rememberRound(const std::string& round) {
    state_->desk.rememberRound(round);
}

const std::string& Library::rememberedRound() const {
    return state_->desk.rememberedRound();
}

const std::vector<Notice>& Library::notices() const {
    return state_->notices.all();
}

std::uint64_t Library::notify(Notice notice) {
    return state_->notices.add(std::move(notice));
}

void Library::dismiss(std::uint64_t noticeId) {
    state_->notices.dismiss(noticeId);
}

std::vector<DeckSummary> Library::decks() const {
    return state_->keeper.decks();
}

std::uint64_t Library::now() const {
    return state_->host.now();
}

void Library::open(const std::string& id) {
    state_->shelf.load(id, state_->desk.opener(Desk::Reason::Chosen));
}

std::string Library::paste(const std::string& title, std::string text) {
    state_->arrivals.receive({"the pasted text", std::move(text), {}, typedLine(title)});
    return state_->notices.takeError(Topic::Arrival);
}

void Library::rename(const std::string& id, const std::string& title) {
    state_->keeper.rename(id, title);
}

void Library::duplicate(const std::string& id) {
    state_->keeper.duplicate(id);
}

void Library::remove(const std::string& id) {
    state_->keeper.remove(id);
}

const Removal* Library::removal() const {
    return state_->keeper.removal();
}

void Library::undoRemoval() {
    state_->keeper.undoRemoval();
}

void Library::confirmRemovals() {
    state_->keeper.confirmRemovals();
}

void Library::saveAs(const std::string& id, Format format) {
    state_->shelf.load(id, [this, format](const DeckHandle& stored) {
        if (stored)
            state_->exports.save(stored->deck(), format);
    });
}

void Library::saveRecords(const std::string& id) {
    state_->exports.saveRecords(id);
}

void Library::rescue(const std::string& id) {
    state_->keeper.rescue(id);
}

void Library::backUp() {
    state_->exports.backUp();
}

void Library::share(const std::string& id) {
    state_->exports.forgetShareLink();
    state_->shelf.load(id, [this](const DeckHandle& stored) {
        if (stored)
            state_->exports.share(stored->id(), stored->deck());
    });
}

const std::optional<ShareLink>& Library::shareLink() const {
    return state_->exports.shareLink();
}

void Library::copyShareLink() {
    state_->exports.copyShareLink();
}

bool Library::storageIsKept() const {
    return state_->news.storageIsKept();
}

} // namespace twenty
