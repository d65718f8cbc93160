// How a table was understood, for the player to check before it becomes a deck.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/formats.hpp"

namespace twenty {

struct TablePreview {
    /// Such as "3 things", and "owl, robin, badger".
    struct Part {
        std::string title;
        std::string text;
    };

    std::string fileName;
    std::vector<TableColumn> choices = {};         ///< The columns that could hold the things.
    std::vector<Part> parts = {};                  ///< None until the table can be added.
    std::optional<MarkUnknown::Example> mark = {}; ///< The player must first say what it means.
    std::string fault = {};  ///< Why it can't be read with the column that was chosen.
    std::string chosen = {}; ///< The `place` of the things, if that is known.

    /// Takes the choices from a table's columns.
    void offer(const std::vector<TableColumn>& columns);

    /// Needs a table of things.
    void describe(const Loaded& loaded);
};

} // namespace twenty
