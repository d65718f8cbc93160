#include "formats/text/cells.hpp"

#include <algorithm>

#include "language/text.hpp"

namespace twenty {

bool CellRows::advance() {
    for (cells_.clear(); cells_.empty() && !rest_.empty();) {
        takeRow();
        for (std::string& cell : cells_)
            if (const std::string_view text = trimmed(cell); text.size() != cell.size())
                cell = std::string(text);
        while (!cells_.empty() && cells_.back().empty())
            cells_.pop_back();
    }
    return !cells_.empty();
}

void CellRows::takeRow() {
    ++number_;
    line_ = ++linesTaken_;
    inQuotes_ = false;
    cells_.emplace_back();
    bool mayOpen = true;
    bool mayRunOn = false;
    std::size_t at = 0;
    for (; at < rest_.size(); ++at) {
        const char byte = rest_[at];
        if (byte == '\n') {
            mayRunOn = inQuotes_ && (mayRunOn || quoteCloses(at));
            if (!mayRunOn)
                break;
            ++linesTaken_;
            cells_.back() += ' ';
        } else if (byte == '"' && inQuotes_ && rest_.substr(at, 2) == "\"\"") {
            cells_.back() += rest_[at++];
        } else if (byte == '"' && (inQuotes_ || (mayOpen && trimmed(cells_.back()).empty()))) {
            inQuotes_ = !inQuotes_;
            mayOpen = mayRunOn = false;
        } else if (byte == separator_ && !inQuotes_) {
            if (cells_.size() <= maxColumns)
                cells_.emplace_back();
            mayOpen = true;
        } else {
            cells_.back() += byte;
        }
    }
    width_ = cells_.size();
    rest_.remove_prefix(std::min(at + 1, rest_.size()));
}

// A stray quote must not swallow the rows down to the next quoted cell.
bool CellRows::quoteCloses(std::size_t from) const {
    std::size_t at = rest_.find('"', from);
    while (at != std::string_view::npos && rest_.substr(at, 2) == "\"\"")
        at = rest_.find('"', at + 2);
    return at != std::string_view::npos &&
           (at + 1 == rest_.size() || rest_[at + 1] == '\n' || rest_[at + 1] == separator_);
}

std::size_t filledCount(const Cells& cells) {
    return cells.size() -
           static_cast<std::size_t>(std::ranges::count_if(cells, &std::string::empty));
}

} // namespace twenty
