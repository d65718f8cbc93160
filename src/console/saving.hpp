// Getting what was learned onto a disk, somewhere.
#pragma once

#include "console/console_user_interface.hpp"
#include "console/errors.hpp"
#include "console/working_copy.hpp"

namespace twenty {

/// Prints `Error: `, the file and the cause, as part of the conversation.
void printError(UserInterface& ui, const FileError& error);

/// Asks for file names until one can be written. Throws InputEnded.
void saveUnderAskedName(ConsoleUserInterface& ui, WorkingCopy& copy);

/// Saves a copy to its own file, and reports a failure only if it differs from the last.
class Saver {
public:
    /// `copy` must outlive this.
    explicit Saver(WorkingCopy& copy) : copy_(&copy) {}

    /// Saves any unsaved edits. If that fails they wait for the next save, and play can go on.
    void saveBetweenGames();

    /// The last save of a session, if one is needed. If it fails, it asks a player at a terminal
    /// for another name, and falls back on `rescue`.
    ExitStatus saveOrRescue(ConsoleUserInterface& ui);

private:
    bool tryToSave();

    WorkingCopy* copy_;
    std::string lastFailure_;
};

/// If `copy` has unsaved edits, writes it to a new file in the temporary folder, and says where.
void rescue(const WorkingCopy& copy);

} // namespace twenty
