// The Tree tab's state while one deck is open. It keeps the view, the health and the search in step
// with the deck, and takes the view to each change that it makes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "app/decks/open_deck.hpp"
#include "app/tree/search.hpp"
#include "app/tree/view_state.hpp"
#include "editing/clean_up.hpp"
#include "knowledge/health.hpp"

namespace twenty {

class TreeTab {
public:
    /// Needs an open deck, and holds until `open.opening()` changes. The picture opens to suit
    /// `windowWidth`.
    TreeTab(OpenDeck& open, double windowWidth);
    TreeTab(const TreeTab&) = delete;
    TreeTab& operator=(const TreeTab&) = delete;

    /// Catches up with the deck and with the round being played. Call it before each pass.
    void refresh(const Path& round);

    ViewState& view() { return view_; }

    /// Each is worked out when first asked for, and holds until the deck changes.
    const Health& health();
    const std::vector<Blemish>& rudeEntries();
    const std::vector<Blemish>& sameThings();
    const Hits& hits(const std::string& query);

    /// Does a frame's worth of indexing for the first search. True once there is none left.
    bool prepareSearch();

    /// Each changes the deck, and goes to where it changed. `apply` is false if nothing did.
    bool apply(const Proposal& proposal);
    void step(Direction direction);

    /// What the last of those did.
    const std::string& news() const { return news_; }

    /// Whether that is still worth showing: neither the deck nor the selection has changed since.
    bool newsIsFresh() const;

private:
    void catchUp();
    Search& search();
    void showChange(NodeId node, const Edit& edit, std::string news);

    OpenDeck& open_;
    ViewState view_;
    std::uint64_t revision_;
    std::optional<Health> health_;
    std::optional<std::vector<Blemish>> rudeEntries_;
    std::optional<std::vector<Blemish>> sameThings_;
    std::optional<Search> search_;
    std::optional<Hits> hits_;
    std::string query_;
    Path round_;
    std::string news_;
    std::uint64_t revisionOfNews_ = 0;
    NodeId selectionOfNews_ = noNode;
};

} // namespace twenty
