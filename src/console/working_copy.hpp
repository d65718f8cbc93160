// A deck being played, with the file that it came from and the edits made since. Those edits are
// what lets it be saved over a file that another console has changed meanwhile.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "console/replacing.hpp"
#include "console/save_lock.hpp"
#include "game/modes.hpp"

namespace twenty {

class WorkingCopy {
public:
    /// A deck with no file yet.
    explicit WorkingCopy(Deck deck = Deck()) : deck_(std::move(deck)) {}

    /// Reads `options.fileName`, and reports its warnings. In place of a missing file it takes the
    /// starting tree or the shipped deck of that name. If a save would lose anything of the file,
    /// or of what `mode` learns, the copy's file is the deck beside that one, which is read in its
    /// place once it is there. Throws FileError.
    static WorkingCopy open(const ReadOptions& options, Mode mode = Mode::Classic);

    /// Says on standard error that its first save will start such a deck, if it will.
    void noteDeckBeside() const;

    Deck& deck() { return deck_; }
    const Deck& deck() const { return deck_; }

    /// Empty if it has no file.
    const std::string& path() const { return options_.fileName; }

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

    /// Like `save` if `path` is its own file, or the one that it was opened by. Any other takes the
    /// format that its name calls for. One that was written after this copy was made is replaced
    /// only at the second call.
    void saveAs(const std::string& path);

private:
    static WorkingCopy read(const ReadOptions& options);
    static WorkingCopy resume(const std::string& original);
    void moveBeside(std::string loss);
    void write();
    void warnOnceIfFailed(const SaveLock& lock, const std::string& path);
    void saveMerged(std::string bytes);
    void refuseOnceIfNew(const std::string& path);

    Deck deck_;
    ReadOptions options_;
    FileAsRead file_;
    std::string original_; // The file that is left alone, if this is the deck beside it,
    std::string loss_;     // and why, if that deck is new.
    std::optional<std::size_t> digest_; // Of the file's bytes, if it was there.
    bool isStartingTree_ = false;
    bool hasWarnedOfLock_ = false;
    std::vector<Edit> edits_;
    std::vector<std::string> notes_;
    std::filesystem::file_time_type made_ = std::filesystem::file_time_type::clock::now();
    std::string refusedPath_;
};

} // namespace twenty
