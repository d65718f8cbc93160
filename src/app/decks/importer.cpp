#include "app/decks/importer.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "game/wording.hpp"
#include "knowledge/phrases.hpp"
#include "knowledge/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostWarningsShown = 3;
constexpr std::size_t mostStrictFaults = 100;

std::optional<Notice> noticeOf(const std::string& name, const Loaded& loaded) {
    const std::vector<Warning>& warnings = loaded.warnings;
    if (warnings.empty() && loaded.note.empty())
        return std::nullopt;
    const std::size_t shown = std::min(warnings.size(), mostWarningsShown);
    std::string text = asSentence(
        filledIn(loaded.note.empty() ? "Opened $1." : "Opened $1, $2", {name, loaded.note}));
    for (std::size_t index = 0; index < shown; ++index) {
        const auto& [line, cause] = warnings[index];
        text += asSentence(
            filledIn(line == 0 ? " Note: $2" : " Line $1: $2", {std::to_string(line), cause}));
    }
    if (shown < warnings.size())
        text += filledIn(" And $1.", {counted(warnings.size() - shown, "more warning")});
    return Notice{Topic::Import, warnings.empty() ? Notice::Kind::Info : Notice::Kind::Warning,
                  text};
}

} // namespace

Notice refusalOf(const std::string& name, const FormatError& error) {
    const char* pattern =
        error.line() == 0 ? "Couldn't open $1: $3" : "Couldn't open $1, line $2: $3";
    return {Topic::Import, Notice::Kind::Error,
            asSentence(filledIn(pattern, {name, std::to_string(error.line()), error.cause()}))};
}

void Importer::upload(const std::string& fileName, std::string bytes) {
    report(receive({typedLine(fileName), std::move(bytes), fileName}));
}

std::string Importer::paste(const std::string& title, std::string text) {
    const auto notice = receive({"the pasted text", std::move(text), {}, typedLine(title)});
    const bool refused = notice && notice->kind == Notice::Kind::Error;
    report(refused ? std::nullopt : notice);
    return refused ? notice->text : "";
}

void Importer::add(IncomingFile file, std::optional<First> first) {
    report(read(std::move(file), first));
}

void Importer::answerOrder(std::optional<bool> yesForThing) {
    IncomingFile file = std::exchange(awaitingOrder_, {});
    file.opens = true;
    if (std::exchange(orderQuestion_, std::nullopt) && yesForThing)
        add(std::move(file), *yesForThing ? First::Yes : First::No);
}

const StrictFaults* Importer::strictFaultsOf(const std::string& id) const {
    const auto entry = strictFaults_.find(id);
    return entry == strictFaults_.end() ? nullptr : &entry->second;
}

void Importer::report(std::optional<Notice> notice) {
    notices_.clear(Topic::Import);
    if (notice)
        notices_.show(std::move(*notice));
}

std::optional<Notice> Importer::receive(IncomingFile file) {
    answerOrder(std::nullopt);
    if (!isBackup(file.bytes))
        return read(std::move(file), {});
    try {
        return backups_.restore(file.name, file.bytes);
    } catch (const FormatError& error) {
        return refusalOf(file.name, error);
    }
}

std::optional<Notice> Importer::read(IncomingFile file, std::optional<First> first) {
    try {
        // The reader takes a copy, because the file is read again for its order or its faults.
        Loaded loaded = readDeck(file.bytes, {.fileName = file.fileName, .first = first});
        std::optional<StrictFaults> faults;
        if (loaded.format != Format::Deck)
            faults = strictFaults(std::move(file.bytes), loaded, mostStrictFaults);
        file.bytes = {};
        const bool linked = !file.origin.empty();
        if (file.title.empty() && loaded.deck.info().title.empty())
            file.title = linked ? "Shared deck" : "Pasted deck";
        const DeckHandle deck =
            store_.add(std::move(loaded.deck), {.title = file.title, .origin = file.origin});
        if (faults)
            strictFaults_[deck->id()] = std::move(*faults);
        if (file.opens)
            open_.opener(linked ? OpenDeck::Reason::Linked : OpenDeck::Reason::Imported)(deck);
        return noticeOf(file.name, loaded);
    } catch (const OrderUnknown& unknown) {
        orderQuestion_ = {file.name, unknown.question, unknown.thing};
        awaitingOrder_ = std::move(file);
        return std::nullopt;
    } catch (const FormatError& error) {
        return refusalOf(file.name, error);
    } catch (const std::bad_alloc&) {
        return refusalOf(file.name, {0, "there isn't enough memory to open it"});
    }
}

void Importer::fetchShipped(Shipped which, const OnDeck& done) {
    const ShippedDeck& shipped = shippedDeck(which);
    const Head head{.title = std::string(shipped.title), .origin = std::string(shipped.origin)};
    const std::string file(shipped.file);
    const auto onFetched = [=, this, before = store_.copyOf(head.origin)](Fetched fetched) {
        // An earlier request may have made the copy meanwhile.
        if (const auto id = store_.copyOf(head.origin); id && id != before)
            return store_.load(*id, done);
        try {
            if (fetched.status != Fetched::Status::Ok)
                throw FormatError(0, "it couldn't be fetched; check your connection and reload");
            done(store_.add(readDeck(std::move(fetched.bytes), {.fileName = file}).deck, head));
        } catch (const FormatError& error) {
            report(refusalOf(inQuotes(head.title), error));
            done(nullptr);
        }
    };
    store_.loadCopy(head.origin, done, [=, this] { host_.fetchShipped(file, onFetched); });
}

} // namespace twenty
