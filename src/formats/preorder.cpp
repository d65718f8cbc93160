#include "formats/preorder.hpp"

#include <algorithm>
#include <utility>

#include "formats/text/lines.hpp"

namespace twenty {

PreorderBuilder::PreorderBuilder(std::size_t expected, First first) : first_(first) {
    // The spare room lets the first lessons in without moving every node.
    nodes_.reserve(std::min(expected + 64, maxNodes));
}

void PreorderBuilder::checkWhole(std::string_view file, bool knowsOrder) const {
    if (waiting_ == noNode)
        return;
    const QuestionNode& question = nodes_[waiting_];
    const char* missing = first_ == First::Yes ? "no" : "yes";
    if (waiting_ + 1 == nodes_.size())
        missing = "yes or for no";
    else if (!knowsOrder)
        missing = "its second branch";
    throw FormatError(lineAt(file, question.textStart),
                      "the question " +
                          excerpt(file.substr(question.textStart, question.textLength)) +
                          " has no answer for " + missing + "; the file may be cut short");
}

Tree PreorderBuilder::finish(std::string texts) {
    if (first_ == First::No)
        for (QuestionNode& node : nodes_)
            std::swap(node.yes, node.no);
    return {std::move(nodes_), std::move(texts)};
}

void refuseLeftOver(std::size_t line, std::string_view text, std::string_view advice) {
    throw FormatError(line, excerpt(text) + " is left over after the tree's last answer; " +
                                std::string(advice));
}

} // namespace twenty
