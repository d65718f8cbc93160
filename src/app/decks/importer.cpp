#include "app/decks/importer.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "app/long_reading.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::size_t mostStrictFaults = 100;

// The reader takes a copy, because the file is read again with answers, or for its faults.
Loaded readingOf(IncomingFile& file) {
    file.answers.fileName = file.fileName;
    return readDeck(file.bytes, file.answers);
}

FileResult lackOfMemory(const std::string& name) {
    return refusalOf(name, {0, "there isn't enough memory to open it"});
}

} // namespace

void Importer::beginReport() {
    report_.clear();
    const auto giveUp = [&](const auto& waiting) {
        report_.add(
            {filledIn("Didn't add $1, since its question wasn't answered.", {waiting.file.name})});
    };
    std::ranges::for_each(std::exchange(waiting_, {}), giveUp);
    std::ranges::for_each(std::exchange(tables_, {}), giveUp);
}

void Importer::abandonWaitingFiles() {
    if (!waiting_.empty() || !tables_.empty())
        beginReport();
}

void Importer::receive(IncomingFile file) {
    if (auto result = read(std::move(file)))
        report_.add(std::move(*result));
}

void Importer::refuse(const std::string& name, const std::string& cause) {
    report_.add(refusalOf(name, {0, cause}));
}

void Importer::upload(const std::string& fileName, std::string bytes) {
    beginReport();
    receive({typedLine(fileName), std::move(bytes), fileName});
}

std::string Importer::paste(const std::string& title, std::string text) {
    beginReport();
    const auto result = read({"the pasted text", std::move(text), {}, typedLine(title)});
    if (result && result->kind == Notice::Kind::Error)
        return result->text;
    if (result)
        report_.add(*result);
    return {};
}

const OrderQuestion* Importer::orderQuestion() const {
    return waiting_.empty() ? nullptr : &waiting_.front().question;
}

void Importer::answerOrder(std::optional<bool> yesForThing) {
    if (waiting_.empty())
        return;
    IncomingFile file = std::move(waiting_.front().file);
    waiting_.pop_front();
    const std::string name = file.name;
    if (!yesForThing)
        return report_.add({.text = filledIn("Skipped $1.", {name}), .isObvious = true});
    file.opens = true;
    const std::size_t size = file.bytes.size();
    file.answers.first = *yesForThing ? First::Yes : First::No;
    readWithNotice(host_, notices_, name, size, [this, file = std::move(file)]() mutable {
        if (auto result = read(std::move(file)))
            report_.add(std::move(*result));
    });
}

const TablePreview* Importer::tablePreview() const {
    return tables_.empty() ? nullptr : &tables_.front().preview;
}

void Importer::chooseThings(const std::string& place) {
    tables_.front().file.answers.things = tables_.front().preview.chosen = place;
    readTableAgain();
}

void Importer::answerMark(bool meansYes) {
    auto& [preview, file, loaded] = tables_.front();
    (meansYes ? file.answers.yesMarks : file.answers.noMarks).push_back(preview.mark.value().mark);
    readTableAgain();
}

void Importer::readTableAgain() {
    auto& [preview, file, loaded] = tables_.front();
    preview = {.fileName = file.name, .choices = preview.choices, .chosen = preview.chosen};
    loaded.reset();
    try {
        preview.describe(loaded.emplace(readingOf(file)));
    } catch (const MarkUnknown& unknown) {
        preview.mark = unknown.example;
    } catch (const FormatError& error) {
        preview.fault = refusalOf(file.name, error).text;
    } catch (const std::bad_alloc&) {
        preview.fault = lackOfMemory(file.name).text;
    }
}

void Importer::answerTable(bool adds) {
    auto [preview, file, loaded] = std::move(tables_.front());
    tables_.pop_front();
    if (!adds || !loaded)
        return report_.add({.text = filledIn("Skipped $1.", {file.name}), .isObvious = true});
    file.opens = true;
    // The preview has said how it was read.
    loaded->note.clear();
    try {
        report_.add(addDeck(file, std::move(*loaded)));
    } catch (const std::bad_alloc&) {
        report_.add(lackOfMemory(file.name));
    }
}

const StrictFaults* Importer::strictFaultsOf(const std::string& id) const {
    const auto entry = strictFaults_.find(id);
    return entry == strictFaults_.end() ? nullptr : &entry->second;
}

std::optional<FileResult> Importer::read(IncomingFile file) {
    TablePreview preview{file.name};
    try {
        if (isHandIn(file.bytes))
            return inbox_.receive(std::move(file.bytes));
        // A link may add one deck, and never changes those that are here.
        if (file.origin.empty() && isBackup(file.bytes))
            return backups_.restore(file.name, std::move(file.bytes));
        Loaded loaded = readingOf(file);
        // Whoever follows a link is not the table's author, and is asked only what is in doubt.
        if (loaded.columns.empty() || !file.origin.empty())
            return addDeck(file, std::move(loaded));
        preview.describe(loaded);
        tables_.push_back({std::move(preview), std::move(file), std::move(loaded)});
    } catch (const OrderUnknown& unknown) {
        waiting_.push_back({{file.name, unknown.question, unknown.thing}, std::move(file)});
    } catch (const ThingsUnknown& unknown) {
        preview.offer(unknown.columns);
        tables_.push_back({std::move(preview), std::move(file)});
    } catch (const MarkUnknown& unknown) {
        preview.mark = unknown.example;
        tables_.push_back({std::move(preview), std::move(file)});
    } catch (const FormatError& error) {
        return refusalOf(file.name, error);
    } catch (const std::bad_alloc&) {
        return lackOfMemory(file.name);
    }
    return std::nullopt;
}

FileResult Importer::addDeck(IncomingFile& file, Loaded loaded) {
    std::optional<StrictFaults> faults;
    if (loaded.format != Format::Deck)
        faults = strictFaults(std::move(file.bytes), loaded, mostStrictFaults);
    const bool linked = !file.origin.empty();
    Head head{.title = file.title, .origin = file.origin};
    if (head.title.empty() && loaded.deck.info().title.empty())
        head.title = linked ? "Shared deck" : "Pasted deck";
    const DeckHandle deck = store_.add(std::move(loaded.deck), std::move(head));
    if (faults)
        strictFaults_[deck->id()] = std::move(*faults);
    if (file.opens)
        open_.opener(linked ? OpenDeck::Reason::Linked : OpenDeck::Reason::Imported)(deck);
    return arrivalOf(file.name, deck->head().title, loaded);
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
            notices_.show(
                {Topic::Import, Notice::Kind::Error, refusalOf(inQuotes(head.title), error).text});
            done(nullptr);
        }
    };
    store_.loadCopy(head.origin, done, [=, this] { host_.fetchShipped(file, onFetched); });
}

} // namespace twenty
