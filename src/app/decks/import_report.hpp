// What came of each of the files that the player brought at one time, as one notice.
#pragma once

#include <string>
#include <vector>

#include "app/notices.hpp"
#include "formats/formats.hpp"

namespace twenty {

struct FileResult {
    std::string text;
    Notice::Kind kind = Notice::Kind::Info;
    bool isObvious = false; ///< It needs saying only among other files' results.
};

/// The file called `name` couldn't be opened, and why.
FileResult refusalOf(const std::string& name, const FormatError& error);

/// The file called `name` is now the deck called `title`, with the reader's note and warnings.
FileResult arrivalOf(const std::string& name, const std::string& title, const Loaded& loaded);

class ImportReport {
public:
    explicit ImportReport(Notices& notices) : notices_(notices) {}

    /// Forgets the results so far, and takes their notice down.
    void clear();

    /// Shows `result` with the others, the gravest first.
    void add(FileResult result);

private:
    Notices& notices_;
    std::vector<FileResult> results_;
};

} // namespace twenty
