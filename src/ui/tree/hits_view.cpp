#include "ui/tree/hits_view.hpp"

#include "language/phrases.hpp"
#include "ui/tree/node_views.hpp"

namespace twenty {
namespace {

bool looseQuestionRow(Ui& ui, WidgetKey key, const std::string& question, Rect rect) {
    const std::string text = shortened(question, 240);
    const std::string note = "Asked only in Smart mode";
    const bool picked = ui.row(key, text + ": " + note, rect, {.role = "option"}).activated;
    Rect inside = rect.inset(12, 16);
    ui.paint().label(text, inside.cutTop(22), {ui.colors().ink, 15, Weight::Bold});
    ui.paint().label(note, inside, {ui.colors().muted, 13});
    return picked;
}

} // namespace

TreeDialogPtr drawHits(Ui& ui, TreeTab& tab, const Hits& hits, Rect area) {
    const std::string count =
        hits.size() == 0 ? "Nothing found" : withCommas(hits.size()) + " found";
    const Rect head = area.cutTop(26).inset(12, 0);
    ui.paint().label(count, head, {ui.colors().muted, 13, Weight::Bold});
    ui.describe(count, head, "live", "hit count");
    if (hits.size() == 0)
        return nullptr;

    TreeDialogPtr dialog;
    const ListView list = ui.beginList("hits", "Found", area, hits.size(), hitHeight, "listbox");
    for (std::size_t i = list.first; i < list.end; ++i) {
        if (i < hits.nodes.size()) {
            hitRow(ui, tab.view(), {"hit", i}, hits.nodes[i], list.row(i));
            continue;
        }
        const std::string& question =
            tab.view().deck().facts().questions().text(hits.looseQuestions[i - hits.nodes.size()]);
        if (looseQuestionRow(ui, {"hit", i}, question, list.row(i)))
            dialog = looseQuestionDialog(tab, question);
    }
    ui.endList();
    return dialog;
}

void revealHit(Ui& ui, std::size_t hit) {
    const double top = static_cast<double>(hit) * hitHeight;
    ui.reveal("hits", top, top + hitHeight);
}

} // namespace twenty
