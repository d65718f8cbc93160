// All that the parts of the Tree tab share while one deck is open: the look at it, what has been
// worked out from it, and the way to change it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/explore/editor.hpp"
#include "app/explore/explorer.hpp"
#include "app/explore/search.hpp"
#include "app/library.hpp"
#include "knowledge/health.hpp"

namespace twenty {

class Workbench {
public:
    /// Needs an open deck, and holds until `library.opening()` changes. The picture opens
    /// to suit `windowWidth`.
    Workbench(Library& library, double windowWidth);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// Catches up with the deck and with the round being played. Call it before each pass.
    void refresh(const Path& round);

    Library& library() { return *library_; }
    Explorer& explorer() { return explorer_; }
    const Deck& deck() const { return explorer_.deck(); }
    const TreeIndex& index() const { return explorer_.index(); }
    const Branches& branches() const { return explorer_.branches(); }
    Editor editor() const { return {deck(), index()}; }

    /// Each is worked out when first asked for, and holds until the deck changes.
    const Health& health();
    const Hits& hits(const std::string& query);

    /// Does a frame's worth of indexing for the first search. True once there is none left.
    bool prepareSearch();

    /// Selects `id` and asks every view to show it.
    void goTo(NodeId id);

    /// What views should show, or noNode for the top of the tree. A view acts when `count` changes.
    struct Request {
        NodeId node = noNode;
        unsigned count = 0;
    };
    Request request() const { return request_; }

    void unfoldAll();
    void foldBack();

    /// Applies and stores a proposal's edit, and goes to where it was made.
    void apply(const Proposal& proposal);
    void undo();
    void redo();

    /// What the last of those did, for a screen reader.
    const std::string& news() const { return news_; }

    /// Each saves a file named after the deck. With no `view`, the SVG is of all that is unfolded.
    void savePicture(std::optional<Region> view);
    void saveWholeTree();
    void saveDot();

private:
    void catchUp();
    void showChange(std::size_t oldIdLimit);
    void ask(NodeId node) { request_ = {node, request_.count + 1}; }
    Search& search();
    void saveSvg(const Layout& layout, std::optional<Region> view);

    Library* library_;
    Explorer explorer_;
    std::uint64_t revision_;
    std::optional<Health> health_;
    std::optional<Search> search_;
    std::optional<Hits> hits_;
    std::string query_;
    Path round_;
    Request request_;
    std::string news_;
};

} // namespace twenty
