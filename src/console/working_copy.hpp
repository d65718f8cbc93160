// A deck being played, with the file that it came from and the edits made since. Those edits are
// what lets it be saved over a file that another console has changed meanwhile.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "console/save_lock.hpp"
#include "formats/formats.hpp"

namespace twenty {

class WorkingCopy {
public:
    /// A deck with no file yet.
    explicit WorkingCopy(Deck deck = Deck()) : deck_(std::move(deck)) {}

    /// Reads `options.fileName`, and reports its warnings. In place of a missing file it takes the
    /// starting tree or the shipped deck of that name. Throws FileError.
    static WorkingCopy open(const ReadOptions& options);

    Deck& deck() { return deck_; }
    const Deck& deck() const { return deck_; }

    /// Empty if it has no file.
    const std::string& path() const { return options_.fileName; }

    /// Whether its file is a table of names, whose other columns a save would drop.
    bool isTable() const { return isTable_; }

    /// Says on standard error that a save would change the layout of its file, if it would.
    void noteChangeOfLayout() const;

    /// Notes an edit that was applied to `deck()`.
    void record(const Edit& edit);

    bool hasUnsavedEdits() const { return !edits_.empty(); }

    /// Whether `save` has anything to do: there are edits, or the file is still to be started.
    bool needsSaving() const { return hasUnsavedEdits() || isStartingTree_; }

    /// Saves to its own file, in that file's format. If the file has changed, the edits are made
    /// to what it holds now. Throws FileError, and the file is then as it was.
    void save();

    /// Says on standard error what the format changed or left behind at the last `save`, once.
    void reportNotes();

    /// Like `save` if `path` is its own file. Any other takes the format that its name calls for.
    /// One that was written after this copy was made is replaced only at the second call.
    void saveAs(const std::string& path);

private:
    void write();
    void warnOnceIfFailed(const SaveLock& lock, const std::string& path);
    void saveMerged(std::string bytes);
    void refuseOnceIfNew(const std::string& path);

    Deck deck_;
    ReadOptions options_;
    Format format_ = Format::Qa;
    std::optional<std::size_t> digest_; // Of the file's bytes, if it was there.
    FileLayout layout_ = FileLayout::Standard;
    bool isStartingTree_ = false;
    bool isTable_ = false;
    bool hasWarnedOfLock_ = false;
    std::vector<Edit> edits_;
    std::vector<std::string> notes_;
    std::filesystem::file_time_type made_ = std::filesystem::file_time_type::clock::now();
    std::string refusedPath_;
};

/// `formatForFileName`, but a list for a deck of names where that would be Q:/A:.
Format formatFor(const Deck& deck, const std::string& path);

} // namespace twenty
