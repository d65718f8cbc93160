#include "formats/preorder.hpp"

#include <algorithm>
#include <utility>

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

NodeId lastQuestionOnYesSide(const Tree& tree) {
    NodeId question = tree.root();
    while (tree.isQuestion(tree.child(question, true)))
        question = tree.child(question, true);
    return question;
}

void askForOrder(const Tree& tree) {
    const NodeId question = lastQuestionOnYesSide(tree);
    throw OrderUnknown(std::string(tree.text(question)),
                       std::string(tree.text(tree.child(question, true))));
}

void refuseLeftOver(const Lines& at, const std::optional<Lines>& title, std::string_view lacks) {
    const std::string leftOver = " is left over after the tree's last answer; ";
    if (title)
        throw FormatError(title->number(),
                          excerpt(title->line()) + " lacks " + std::string(lacks) +
                              ", so it was taken for a title, and line " +
                              std::to_string(at.number()) + leftOver +
                              "if it is a question, mend it, or else remove that line");
    throw FormatError(at.number(),
                      excerpt(at.line()) + leftOver +
                          "remove it, or look above for a question that is missing or lacks " +
                          std::string(lacks));
}

} // namespace twenty
