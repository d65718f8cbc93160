#include "console/saving.hpp"

#include <cstdlib>
#include <utility>

#include "console/file_writing.hpp"

namespace twenty {

void printError(UserInterface& ui, const FileError& error) {
    ui.println("Error: " + error.file + ": " + error.what());
}

void saveUnderAskedName(ConsoleUserInterface& ui, WorkingCopy& copy) {
    for (;;) {
        try {
            return copy.saveAs(ui.askForFileName());
        } catch (const FileError& error) {
            printError(ui, error);
        }
    }
}

bool Saver::tryToSave() {
    try {
        copy_->save();
        lastFailure_.clear();
        return true;
    } catch (const FileError& error) {
        if (std::exchange(lastFailure_, error.what()) != error.what())
            report(error);
        return false;
    }
}

void Saver::saveBetweenGames() {
    if (copy_->hasUnsavedEdits())
        tryToSave();
}

ExitStatus Saver::saveOrRescue(ConsoleUserInterface& ui) {
    WorkingCopy& copy = *copy_;
    const bool saved = !copy.needsSaving() || tryToSave();
    copy.reportNotes();
    if (saved)
        return Success;
    try {
        if (!copy.hasUnsavedEdits() || !ui.isAttended())
            throw InputEnded{};
        ui.println("Let us try again, there or somewhere else.");
        saveUnderAskedName(ui, copy);
        return Success;
    } catch (const InputEnded&) {
        rescue(copy);
        return BadFile;
    }
}

void rescue(const WorkingCopy& copy) {
    if (!copy.hasUnsavedEdits())
        return;
    constexpr std::string_view suffix = ".deck";
    const char* folder = std::getenv("TMPDIR");
    std::string path = folder != nullptr && *folder != '\0' ? folder : "/tmp";
    path.append("/twenty-unsaved-XXXXXX").append(suffix);
    const Descriptor reserved(::mkstemps(path.data(), suffix.size()));
    try {
        if (!reserved.isOpen())
            throwSystemError(path, "can't make the file");
        writeDeckFile(path, copy.deck(), Format::Deck);
        report("twenty", "these games were not saved, but a copy is in " + path);
    } catch (const FileError& error) {
        if (reserved.isOpen())
            ::unlink(path.c_str());
        report("twenty", "these games were not saved, and no copy could be kept: " + error.cause());
    }
}

} // namespace twenty
