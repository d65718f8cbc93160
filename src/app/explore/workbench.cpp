#include "app/explore/workbench.hpp"

#include <utility>

#include "app/explore/svg.hpp"
#include "formats/dot.hpp"
#include "knowledge/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t nodesIndexedInAFrame = 5000;

} // namespace

Workbench::Workbench(Library& library, double windowWidth)
    : library_(&library), explorer_(*library.current(), windowWidth), revision_(deck().revision()) {
}

void Workbench::catchUp() {
    if (std::exchange(revision_, deck().revision()) == deck().revision())
        return;
    search_.reset();
    hits_.reset();
    if (explorer_.refresh()) {
        health_.reset();
        if (explorer_.selected() != noNode)
            ask(explorer_.selected());
    }
}

// Goes to whatever an undo or a redo has put back, and not to the lesson that is now the newest.
void Workbench::showChange(std::size_t oldIdLimit) {
    catchUp();
    explorer_.mark(round_, library_->newestLesson());
    const auto last = static_cast<NodeId>(branches().idLimit() - 1);
    if (last >= oldIdLimit && index().holds(last))
        goTo(last);
}

void Workbench::refresh(const Path& round) {
    round_ = round;
    catchUp();
    if (const NodeId moved = explorer_.mark(round, library_->newestLesson()); moved != noNode)
        ask(moved);
}

const Health& Workbench::health() {
    if (!health_)
        health_ = examine(deck());
    return *health_;
}

Search& Workbench::search() {
    if (!search_)
        search_.emplace(deck(), index());
    return *search_;
}

const Hits& Workbench::hits(const std::string& query) {
    if (!hits_ || query != query_) {
        query_ = query;
        hits_ = search().find(query);
    }
    return *hits_;
}

bool Workbench::prepareSearch() {
    return search().prepare(nodesIndexedInAFrame);
}

void Workbench::goTo(NodeId id) {
    explorer_.select(id);
    ask(id);
}

void Workbench::unfoldAll() {
    explorer_.unfoldAll();
    ask(explorer_.selected());
}

void Workbench::foldBack() {
    explorer_.foldBack();
    ask(noNode);
}

void Workbench::apply(const Proposal& proposal) {
    if (!library_->apply(proposal.edit, proposal.label))
        return;
    news_ = "Done: " + proposal.label;
    catchUp();
    if (proposal.focus)
        goTo(index().follow(*proposal.focus));
}

void Workbench::undo() {
    news_ = "Undone: " + library_->undoLabel().value_or("nothing");
    const std::size_t idLimit = branches().idLimit();
    library_->undo();
    showChange(idLimit);
}

void Workbench::redo() {
    news_ = "Redone: " + library_->redoLabel().value_or("nothing");
    const std::size_t idLimit = branches().idLimit();
    library_->redo();
    showChange(idLimit);
}

void Workbench::saveSvg(const Layout& layout, std::optional<Region> view) {
    if (auto svg = writeSvg(index(), layout, deck().info().title, view))
        library_->saveFile(deck().info().title + ".svg", "image/svg+xml", std::move(*svg));
    else
        library_->notify({.kind = Notice::Kind::Error,
                          .text = "An SVG file can hold " + counted(maxSvgNodes, "node") +
                                  ". Fold some of the picture, or save the part in view."});
}

void Workbench::savePicture(std::optional<Region> view) {
    saveSvg(explorer_.layout(), view);
}

void Workbench::saveWholeTree() {
    saveSvg(Layout(branches(), std::vector<bool>(branches().idLimit(), true)), std::nullopt);
}

void Workbench::saveDot() {
    library_->saveFile(deck().info().title + ".dot", "text/vnd.graphviz", writeDot(deck()));
}

} // namespace twenty
