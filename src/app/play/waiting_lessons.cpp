#include "app/play/waiting_lessons.hpp"

#include <utility>

#include "language/articles.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

std::string keyOf(std::string_view thing) {
    return matchKey(withoutArticle(thing));
}

} // namespace

void WaitingLessons::follow(DeckSync& deck) {
    const std::string head = deck.keepsEditsWaiting() ? deck.headText() : "";
    if (std::exchange(head_, head) == head)
        return;
    things_.clear();
    if (!head.empty())
        deck.readWaitingEdits([this, head](const std::vector<Edit>& edits) {
            if (head == head_)
                take(edits);
        });
}

void WaitingLessons::take(const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        for (const Step& step : edit.steps) {
            if (const auto* graft = std::get_if<Graft>(&step))
                things_.insert(keyOf(graft->branch.text(graft->branch.root())));
            else if (const auto* prune = std::get_if<Prune>(&step))
                things_.erase(keyOf(prune->place.text));
        }
    }
}

bool WaitingLessons::teach(std::string_view thing) const {
    return !things_.empty() && things_.contains(keyOf(thing));
}

} // namespace twenty
