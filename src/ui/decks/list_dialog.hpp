// Takes a list of things, typed or ticked, and asks what is needed to make a deck of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/decks/list_deck.hpp"
#include "ui/widgets/ui.hpp"

namespace twenty {

class ListDialog {
public:
    /// `maker` must outlive the dialog.
    explicit ListDialog(ListDeck& maker) : maker_(maker) {}

    void show() { maker_.open(); }
    void close() { maker_.close(); }

    /// Call it last in a pass.
    void draw(Ui& ui);

private:
    enum class Page : std::uint8_t { List, Topics, Things };

    void drawList(Ui& ui, Rect area);
    void drawTopics(Ui& ui, Rect area);
    void drawThings(Ui& ui, Rect area);
    void drawNeed(Ui& ui, Rect area);
    void drawReplies(Ui& ui, const Picking::Need& need, Rect& body);
    void goBack(Ui& ui);
    void filter();

    ListDeck& maker_;
    Page page_ = Page::List;
    std::string topic_;
    std::vector<ListDeck::Offer> offers_;
    std::vector<std::size_t> shown_; // Those of the offers that match `sought_`.
    std::string sought_;
    std::string question_;
};

} // namespace twenty
