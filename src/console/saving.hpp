// The end of a session: getting what was learned onto a disk, somewhere.
#pragma once

#include "console/console_user_interface.hpp"
#include "console/errors.hpp"
#include "console/working_copy.hpp"

namespace twenty {

/// Prints `Error: `, the file and the cause, as part of the conversation.
void printError(UserInterface& ui, const FileError& error);

/// Asks for file names until one can be written. Throws InputEnded.
void saveUnderAskedName(ConsoleUserInterface& ui, WorkingCopy& copy);

/// Saves `copy` to its own file. If that fails, it asks a player at a terminal for another name,
/// and falls back on `rescue`.
ExitStatus saveOrRescue(ConsoleUserInterface& ui, WorkingCopy& copy);

/// If `copy` has unsaved edits, writes it to a new file in the temporary folder, and says where.
void rescue(const WorkingCopy& copy);

} // namespace twenty
