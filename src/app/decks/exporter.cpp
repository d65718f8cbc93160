#include "app/decks/exporter.hpp"

#include <utility>

#include "app/decks/inbox.hpp"
#include "editing/handing/lighter.hpp"
#include "editing/handing/taught.hpp"
#include "formats/format_table.hpp"
#include "formats/key.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

// Browsers take far longer addresses, but mail and chat programs cut them.
constexpr std::size_t longestLink = 8'000;

// What the largest QR code holds.
constexpr std::size_t longestInCode = 2'953;

// Nodes and facts. It spares making lighter copies of a deck that no link could carry.
constexpr std::size_t mostForLink = 1'000'000;

// Deflate shrinks nothing by more than about this much.
constexpr std::size_t greatestCompression = 1'032;

// Some 1,000 pages. A browser takes minutes to lay out many more.
constexpr std::size_t mostQuestionsInKey = 20'000;

std::string fileNameFor(const Deck& deck, Format format) {
    // Only this name tells a reader that a bare file has no first.
    if (format == Format::Bare && deck.info().first == First::No)
        return "knowledge.txt";
    std::string stem = fileStem(deck.info().title);
    // These formats have no markers, so such a name would have them read as something else.
    if ((format == Format::Bare || format == Format::Names) && isTreeFileName(stem + ".txt"))
        stem += format == Format::Bare ? " (yes first)" : " (names)";
    return stem.append(rowOf(format).extension);
}

} // namespace

std::string fileStem(std::string title) {
    for (char& letter : title)
        if (std::string_view("/\\:*?\"<>|").find(letter) != std::string_view::npos)
            letter = '_';
    title.erase(0, title.find_first_not_of(". "));
    return title.empty() ? "deck" : title;
}

void Exporter::save(const Deck& deck, std::optional<Format> format) {
    notices_.clear(Topic::Saving);
    if (!format)
        format = kindOf(deck).plainFormat;
    try {
        Written written = writeDeck(deck, *format);
        const std::string name = fileNameFor(deck, *format);
        host_.saveFile(name, std::string(rowOf(*format).mediaType), std::move(written.bytes));
        std::string notes;
        for (const std::string& note : written.notes)
            notes += (notes.empty() ? "" : "; ") + note;
        if (!notes.empty())
            notices_.show(
                {Topic::Saving, Notice::Kind::Info, filledIn("Note on $1: $2.", {name, notes})});
    } catch (const FormatError& error) {
        notices_.show(
            {Topic::Saving, Notice::Kind::Error,
             filledIn("Couldn't write $1: $2.", {inQuotes(deck.info().title), error.what()})});
    }
}

void Exporter::saveStored(const std::string& id, Format format) {
    store_.load(id, [this, format](const DeckHandle& stored) {
        if (stored)
            save(stored->deck(), format);
    });
}

void Exporter::saveSvg(const TreeIndex& index, const Layout& layout, std::optional<Region> view) {
    const std::string& title = index.deck().info().title;
    if (auto svg = writeSvg(index, layout, title, view))
        host_.saveFile(fileStem(title) + ".svg", "image/svg+xml", std::move(*svg));
    else
        notices_.show({Topic::Saving, Notice::Kind::Error,
                       filledIn("An SVG file can hold $1. Fold some of the picture, or "
                                "save the part in view.",
                                {counted(maxSvgNodes, "node")})});
}

void Exporter::saveDot(const Deck& deck) {
    host_.saveFile(fileNameFor(deck, Format::Dot), std::string(rowOf(Format::Dot).mediaType),
                   writeDeck(deck, Format::Dot).bytes);
}

bool Exporter::checkKeySize(const Deck& deck) {
    notices_.clear(Topic::Saving);
    if (deck.tree().size() / 2 <= mostQuestionsInKey)
        return true;
    notices_.show(
        {Topic::Saving, Notice::Kind::Error,
         filledIn("A key can hold $1, and $2 has more.",
                  {counted(mostQuestionsInKey, "question"), inQuotes(deck.info().title)})});
    return false;
}

void Exporter::printKey(const Deck& deck) {
    if (checkKeySize(deck))
        host_.print(deck.info().title, keyStyle, keyMarkup(deck));
}

void Exporter::printStoredKey(const std::string& id) {
    store_.load(id, [this](const DeckHandle& stored) {
        if (stored)
            printKey(stored->deck());
    });
}

void Exporter::saveKey(const Deck& deck) {
    if (checkKeySize(deck))
        host_.saveFile(fileStem(deck.info().title) + " key.html", "text/html;charset=utf-8",
                       writeKey(deck).bytes);
}

void Exporter::share(const std::string& id) {
    shareLink_.reset();
    originalAddress_.clear();
    host_.expectTextToCopy();
    store_.load(id, [this, number = ++shares_](const DeckHandle& stored) {
        if (!stored)
            return;
        const std::string& origin = stored->head().origin;
        if (!origin.starts_with("file-"))
            return makeLinks(stored, number);
        host_.read({onlyKey(addressKey(origin))}, [=, this](std::optional<Records> records) {
            if (number == shares_ && records && !records->empty())
                originalAddress_ = records->front().value;
            makeLinks(stored, number);
        });
    });
}

void Exporter::makeLinks(const DeckHandle& stored, std::uint64_t number) {
    if (number != shares_)
        return;
    carryingLink_.clear();
    makeCarryingLink(stored, 0, number, [this, isChanged = stored->head().revision > 0] {
        chooseShareLink(!originalAddress_.empty() && (!isChanged || carryingLink_.empty()));
    });
}

// Takes the heaviest load that fits a QR code, or else the heaviest that fits a link.
void Exporter::makeCarryingLink(const DeckHandle& stored, std::size_t load, std::uint64_t number,
                                const std::function<void()>& done) {
    const Deck& deck = stored->deck();
    if (load == allLoads.size() || deck.tree().size() + deck.facts().size() > mostForLink)
        return done();
    const Records records = recordsFor(stored->id(), {}, lighter(deck, allLoads.at(load)));
    if (records.empty() || records.front().value.size() > longestLink * greatestCompression)
        return done();
    const std::string& bytes = records.front().value;
    host_.makeLink(bytes, [=, this](std::string address) {
        if (number != shares_)
            return;
        const bool fitsCode = address.size() <= longestInCode;
        if (fitsCode || (carryingLink_.empty() && address.size() <= longestLink)) {
            carryingLink_ = std::move(address);
            carriesLess_ = load > 0;
            noteHandout(host_, bytes, stored->id());
        }
        if (fitsCode)
            done();
        else
            makeCarryingLink(stored, load + 1, number, done);
    });
}

void Exporter::gatherLessons(const std::string& id, const std::function<void(HandIn)>& done) {
    store_.load(id, [done](const DeckHandle& stored) {
        if (!stored)
            return done({});
        // An edit and its undoing both count, so this may reach back further than it need.
        HandIn lessons = taughtIn(stored->deck(), stored->head().revision);
        lessons.source = sourceOf(stored->head().origin);
        done(std::move(lessons));
    });
}

void Exporter::handIn(const HandIn& lessons) {
    shareLink_.reset();
    originalAddress_.clear();
    carriesLess_ = false;
    const auto onLink = [this, number = ++shares_](std::string address) {
        if (number != shares_)
            return;
        carryingLink_ = address.size() <= longestLink ? std::move(address) : "";
        chooseShareLink(false);
    };
    std::string bytes = writeHandIn(lessons);
    try {
        readHandIn(bytes);
    } catch (const FormatError&) {
        return onLink(""); // The teacher's device would refuse it.
    }
    host_.makeLink(std::move(bytes), onLink);
}

void Exporter::chooseShareLink(bool original) {
    ++shares_;
    const std::string& address = original ? originalAddress_ : carryingLink_;
    // No other device could open a link to this one's disk.
    const bool canBeScanned = !address.empty() && !address.starts_with("file:");
    shareLink_ = {.address = address,
                  .qrCode = canBeScanned ? host_.qrCode(address) : "",
                  .canChoose = !originalAddress_.empty(),
                  .isOriginal = original,
                  .isLighter = carriesLess_ && !original};
    copyShareLink();
}

void Exporter::copyShareLink() {
    if (!shareLink_ || shareLink_->address.empty())
        return;
    host_.copyText(shareLink_->address, [this, number = shares_](bool copied) {
        if (number == shares_)
            shareLink_->copied = copied;
    });
}

} // namespace twenty
