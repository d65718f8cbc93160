#include "console/working_copy.hpp"

#include <functional>
#include <utility>

#include "console/errors.hpp"
#include "console/file_reading.hpp"
#include "console/file_writing.hpp"
#include "console/shipped_decks.hpp"
#include "knowledge/deck_kind.hpp"

namespace twenty {
namespace {

namespace fs = std::filesystem;

std::size_t digestOf(const std::string& bytes) {
    return std::hash<std::string>{}(bytes);
}

bool isNewer(const std::string& path, const std::string& other) {
    std::error_code unknown;
    return fs::last_write_time(path, unknown) > fs::last_write_time(other, unknown);
}

} // namespace

WorkingCopy WorkingCopy::open(const ReadOptions& options, Mode mode) {
    const std::string& path = options.fileName;
    const std::string beside = deckBeside(path);
    std::error_code unknown;
    const bool hasDeck = fs::is_regular_file(beside, unknown);
    WorkingCopy copy;
    try {
        copy = read(options);
    } catch (const FileError&) {
        // A later run needn't repeat the flags that the first one was read with.
        if (hasDeck)
            return resume(path);
        throw;
    }
    std::string loss = copy.file_.lossAs(copy.file_.format);
    const bool learnsFacts = mode == Mode::Smart || playerAsks(mode);
    if (loss.empty() && learnsFacts && copy.file_.format != Format::Deck)
        loss = "the replies that this mode learns";
    if (loss.empty() && hasDeck)
        report(path, "note: this file is played; what was saved beside it is in " + beside);
    if (loss.empty())
        return copy;
    if (hasDeck)
        return resume(path);
    copy.moveBeside(std::move(loss));
    return copy;
}

void WorkingCopy::noteDeckBeside() const {
    if (!loss_.empty())
        report(original_, "note: saving to this file would lose " + loss_ +
                              ", so it is left alone, and what is learned goes to " + path());
}

WorkingCopy WorkingCopy::resume(const std::string& original) {
    const std::string beside = deckBeside(original);
    report(original, "note: this file is left alone, and play goes on from " + beside);
    if (isNewer(original, beside))
        report(original,
               "warning: it has changed since; to bring its changes in, run twenty merge " +
                   beside + " " + original + " --out " + beside);
    WorkingCopy copy = read({.fileName = beside});
    if (const std::string loss = copy.file_.lossAs(Format::Deck); !loss.empty())
        throw FileError(beside, "saving to this file would lose " + loss + "; move it away");
    copy.original_ = original;
    return copy;
}

void WorkingCopy::moveBeside(std::string loss) {
    loss_ = std::move(loss);
    original_ = path();
    options_ = {.fileName = deckBeside(original_)};
    file_ = {path(), Format::Deck};
    digest_.reset();
    isStartingTree_ = false;
}

WorkingCopy WorkingCopy::read(const ReadOptions& options) {
    const std::string& path = options.fileName;
    const bool missing = isMissing(path);
    WorkingCopy copy;
    copy.options_ = options;
    if (auto starting = missing ? startingDeck(path) : std::nullopt) {
        copy.deck_ = std::move(*starting);
        copy.file_ = {path, copy.deck_.info().format};
        copy.isStartingTree_ = true;
        return copy;
    }
    std::string bytes = readFile(missing ? shippedDeck(path).value_or(path) : path);
    if (missing)
        report(path, "note: there is no such file here, so play starts from the shipped deck");
    else
        copy.digest_ = digestOf(bytes);
    Loaded loaded = parseFile(std::move(bytes), options);
    reportWarnings(path, loaded);
    copy.file_ = FileAsRead::of(path, loaded);
    copy.deck_ = std::move(loaded.deck);
    return copy;
}

void WorkingCopy::record(const Edit& edit) {
    if (!edit.empty())
        edits_.push_back(edit);
}

void WorkingCopy::save() {
    if (!needsSaving() && !isMissing(path()))
        return;
    const SaveLock lock(path());
    warnOnceIfFailed(lock, path());
    if (!isMissing(path())) {
        if (std::error_code unknown; !fs::is_regular_file(path(), unknown))
            throw FileError(path(), "can't save here: it is not an ordinary file");
        if (std::string bytes = readFile(path()); digestOf(bytes) != digest_)
            return saveMerged(std::move(bytes));
    }
    write();
}

void WorkingCopy::write() {
    Written written = writtenFor(path(), deck_, file_.format);
    writeFile(path(), written.bytes);
    digest_ = digestOf(written.bytes);
    notes_ = std::move(written.notes);
    isStartingTree_ = false;
    edits_.clear();
}

void WorkingCopy::reportNotes() {
    for (const std::string& note : std::exchange(notes_, {}))
        report(path(), "note: " + note);
}

void WorkingCopy::warnOnceIfFailed(const SaveLock& lock, const std::string& path) {
    if (!lock.failure().empty() && !std::exchange(hasWarnedOfLock_, true))
        report(path, "warning: can't lock the file, so a console that saves it at the same moment "
                     "could replace these games: " +
                         lock.failure());
}

void WorkingCopy::saveMerged(std::string bytes) {
    if (edits_.empty())
        return;
    const std::string changed = "another program changed the file during play";
    try {
        Loaded theirs = parseFile(std::move(bytes), options_);
        if (&kindOf(theirs.deck) != &kindOf(deck_))
            throw FileError(path(), "it holds another kind of game");
        FileAsRead file = FileAsRead::of(path(), theirs);
        if (const std::string loss = file.lossAs(file.format); !loss.empty())
            throw FileError(path(), "a save would lose " + loss);
        for (const Edit& edit : edits_)
            theirs.deck.apply(edit);
        deck_ = std::move(theirs.deck);
        file_ = std::move(file);
    } catch (const FileError& error) {
        throw FileError(path(), changed + ", and now " + error.cause(), error.line());
    } catch (const std::length_error& full) {
        throw FileError(path(), changed + ", and now " + full.what());
    }
    write();
    report(path(), "note: " + changed + "; its changes and yours are both kept");
}

void WorkingCopy::saveAs(const std::string& path) {
    if (path == this->path() || isSameFile(this->path(), path) || isSameFile(original_, path)) {
        save();
        return reportNotes();
    }
    const Output output = outputFor(path, deck_, file_);
    if (output.format == Format::Dot || output.format == Format::Key)
        throw FileError(path, "a file of this kind can't be read back; give another name");
    const SaveLock lock(path);
    warnOnceIfFailed(lock, path);
    refuseOnceIfNew(path);
    output.write(deck_);
    edits_.clear();
}

void WorkingCopy::refuseOnceIfNew(const std::string& path) {
    std::error_code unknown;
    if (path == refusedPath_ || !fs::is_regular_file(path, unknown) || fs::is_empty(path, unknown))
        return;
    const auto written = fs::last_write_time(path, unknown);
    if (written > made_ && written <= fs::file_time_type::clock::now()) {
        refusedPath_ = path;
        throw FileError(path, "another program wrote this file while you were playing. Give "
                              "another name, or the same one again to replace it");
    }
}

} // namespace twenty
