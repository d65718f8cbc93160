#include <vector>

#include "formats/readers.hpp"
#include "knowledge/branches.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

constexpr std::size_t labelColumns = 32;

// Graphviz refuses a quoted string of more than 16 KB, but joins shorter ones.
constexpr std::size_t linesInOneString = 32;

void appendEscaped(std::string& dot, std::string_view text) {
    for (const char byte : text) {
        if (byte == '"' || byte == '\\')
            dot += '\\';
        dot += byte;
        // Graphviz reads entities even in a plain label.
        if (byte == '&')
            dot += "amp;";
    }
}

void appendLabel(std::string& dot, std::string_view text) {
    const std::string line = typedLine(text);
    std::size_t count = 0;
    dot += "label=\"";
    for (const std::string_view part : wrapped(line, labelColumns)) {
        if (count > 0)
            dot += count % linesInOneString == 0 ? "\\n\" + \"" : "\\n";
        appendEscaped(dot, part);
        ++count;
    }
    dot += '"';
}

} // namespace

// Graphviz draws each text as it stands: none is taken for an escape, an entity or markup.
Written writeDot(const Deck& deck, First) {
    const Branches branches(deck);
    std::string dot = "digraph tree {\n"
                      "  graph [ordering=out];\n"
                      "  node [shape=box, style=rounded, fontname=\"Helvetica\"];\n"
                      "  edge [fontname=\"Helvetica\"];\n";

    // Numbered in preorder, so that equal trees give equal files whatever their ids.
    std::vector<std::size_t> numberAtDepth;
    std::size_t count = 0;
    walk(branches, [&](const Visited& node) {
        const std::string name = 'n' + std::to_string(count);
        dot += "  " + name + " [";
        appendLabel(dot, branches.text(node.id));
        dot += branches.isQuestion(node.id) ? "];\n" : ", style=\"rounded,filled\"];\n";

        numberAtDepth.resize(node.depth);
        if (node.parent != noNode)
            dot += "  n" + std::to_string(numberAtDepth.back()) + " -> " + name + " [label=\"" +
                   std::string(branches.reply(node.first)) + "\"];\n";
        numberAtDepth.push_back(count++);
    });
    return {dot + "}\n", {}};
}

} // namespace twenty
