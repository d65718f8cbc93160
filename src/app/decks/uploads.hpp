// Reads the files that the player has chosen or dropped, one at a time, and imports each.
#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>
#include <vector>

#include "app/decks/importer.hpp"

namespace twenty {

struct ChosenFile {
    using OnBytes = std::function<void(std::optional<std::string>)>;

    std::string name;
    std::uint64_t size = 0;
    std::function<void(OnBytes)> read; ///< Gives the bytes later, or nothing if it can't.
};

class Uploads {
public:
    Uploads(Host& host, Importer& importer, Notices& notices)
        : host_(host), importer_(importer), notices_(notices) {}

    /// Files that come while others are still being read join them, and share their report.
    void add(const std::vector<ChosenFile>& files);

private:
    void readNext();
    void onRead(std::optional<std::string> bytes);

    Host& host_;
    Importer& importer_;
    Notices& notices_;
    std::list<ChosenFile> files_; ///< The first is being read.
};

} // namespace twenty
