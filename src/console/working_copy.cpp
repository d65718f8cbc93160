#include "console/working_copy.hpp"

#include <functional>
#include <utility>

#include "console/errors.hpp"
#include "console/file_reading.hpp"
#include "console/file_writing.hpp"
#include "console/shipped_decks.hpp"

namespace twenty {
namespace {

namespace fs = std::filesystem;

std::size_t digestOf(const std::string& bytes) {
    return std::hash<std::string>{}(bytes);
}

bool isSameFile(const std::string& left, const std::string& right) {
    std::error_code unknown;
    return left == right || fs::equivalent(left, right, unknown);
}

} // namespace

WorkingCopy WorkingCopy::open(const ReadOptions& options) {
    const std::string& path = options.fileName;
    const bool missing = isMissing(path);
    WorkingCopy copy;
    copy.options_ = options;
    if (auto starting = missing ? startingDeck(path) : std::nullopt) {
        copy.deck_ = std::move(*starting);
        copy.format_ = copy.deck_.info().format;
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
    copy.deck_ = std::move(loaded.deck);
    copy.format_ = loaded.format;
    copy.isTable_ = loaded.wasTable;
    copy.layout_ = loaded.layout;
    return copy;
}

void WorkingCopy::noteChangeOfLayout() const {
    if (layout_ == FileLayout::OtherTable)
        report(path(), "note: saving to this file replaces its layout with the game's own table, "
                       "with a column for each question; to keep it as it is, play a copy");
    else if (layout_ != FileLayout::Standard)
        report(path(), "note: saving to this file replaces its layout with the game's " +
                           std::string(formatName(format_)) +
                           " format, which keeps only the tree; to keep it as it is, play a copy");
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
    std::size_t digest = 0;
    std::vector<std::string> notes;
    writeFileBy(path(), [&] {
        Written written = writeDeck(deck_, format_);
        digest = digestOf(written.bytes);
        notes.swap(written.notes);
        return written;
    });
    digest_ = digest;
    notes_ = std::move(notes);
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
        if (theirs.deck.holdsNames() != deck_.holdsNames())
            throw FileError(path(), "it holds another kind of game");
        for (const Edit& edit : edits_)
            theirs.deck.apply(edit);
        deck_ = std::move(theirs.deck);
        format_ = theirs.format;
    } catch (const FileError& error) {
        throw FileError(path(), changed + ", and now " + error.cause(), error.line());
    } catch (const std::length_error& full) {
        throw FileError(path(), changed + ", and now " + full.what());
    }
    write();
    report(path(), "note: " + changed + "; its changes and yours are both kept");
}

void WorkingCopy::saveAs(const std::string& path) {
    if (isSameFile(path, this->path())) {
        save();
        return reportNotes();
    }
    const SaveLock lock(path);
    warnOnceIfFailed(lock, path);
    refuseOnceIfNew(path);
    writeDeckFile(path, deck_, formatFor(deck_, path), orderForFileName(path));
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

Format formatFor(const Deck& deck, const std::string& path) {
    const Format format = formatForFileName(path);
    return deck.holdsNames() && format == Format::Qa ? Format::Names : format;
}

} // namespace twenty
