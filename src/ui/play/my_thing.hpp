// Guess my thing: the player picks a thing, and gets a link that has a friend look for it.
#pragma once

#include "app/play/sharing.hpp"
#include "ui/offers.hpp"

namespace twenty {

class MyThingForm {
public:
    static constexpr float height = 250;

    /// `sharing` must outlive the form.
    explicit MyThingForm(Sharing& sharing) : sharing_(sharing) {}

    void clear();

    /// `shipped` is Anything as the friend will have it, without this player's lessons.
    void draw(Ui& ui, Rect area, const Deck& shipped);

private:
    void drawChoice(Ui& ui, Rect area, const Deck& shipped);
    void drawLink(Ui& ui, Rect area);

    Sharing& sharing_;
    Offers offers_;
    std::string typed_;
    std::string thing_;
    bool wasRefused_ = false;
};

} // namespace twenty
