#include "formats/key.hpp"

#include <vector>

#include "formats/readers.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

std::string shown(std::string_view text) {
    return escapedMarkup(typedLine(text));
}

std::string titleOf(const Deck& deck) {
    return deck.info().title.empty() ? "Key" : shown(deck.info().title);
}

std::string thingMarkup(const Deck& deck, NodeId id) {
    const std::string_view name = deck.tree().text(id);
    const auto thing = deck.facts().things().find(name);
    const std::string picture = thing ? shown(deck.facts().profile(*thing).picture) : "";
    return "<strong dir=\"auto\">" + shown(name) +
           (picture.empty() ? "" : " <big aria-hidden=\"true\">" + picture + "</big>") +
           "</strong>";
}

// By the node that a line leads to. A grown tree has only two sides, so things whose answer is not
// known or not firm lie on one of them, and the line must say so.
std::vector<std::string> hedgesOf(const Deck& deck) {
    const Tree& tree = deck.tree();
    const Facts& facts = deck.facts();
    std::vector<std::string> hedges(tree.idLimit());
    struct Graded {
        std::size_t depth;
        NodeId id;
        TextId question;
    };
    std::vector<Graded> above;
    forEachNode(tree, [&](NodeId id, const Path& path) {
        while (!above.empty() && above.back().depth >= path.size())
            above.pop_back();
        const auto known =
            (tree.isQuestion(id) ? facts.questions() : facts.things()).find(tree.text(id));
        if (known && tree.isQuestion(id) && facts.trust(*known) > 0)
            above.push_back({path.size(), id, *known});
        if (!known || tree.isQuestion(id) || !table::isGraded(facts, *known))
            return;
        for (const auto& [depth, node, question] : above) {
            const Votes votes = facts.votesAt(*known, question);
            const char* hedge = votes == Votes{} ? ", or not known" : ", or sometimes";
            std::string& line = hedges[tree.child(node, path[depth])];
            if (leanOf(votes) != path[depth] && line.find(hedge) == line.npos)
                line += hedge;
        }
    });
    return hedges;
}

} // namespace

const char* const keyStyle =
    "@page{margin:18mm}\n"
    ".key{max-width:180mm;margin:auto;font:11pt/1.35 Helvetica,Arial,sans-serif;color:#000;"
    "overflow-wrap:anywhere}\n"
    ".key h1{margin:0 0 4pt;font-size:20pt}\n"
    ".key big{font-size:18pt;line-height:1;vertical-align:middle}\n"
    ".key section{padding:5pt 0;border-top:.5pt solid #999;break-inside:avoid}\n"
    ".key section p{display:flex;gap:6pt;align-items:baseline;align-items:last baseline;"
    "margin:2pt 0}\n"
    ".key section p::before{content:'';order:1;flex:1 0 2em;border-bottom:1pt dotted}\n"
    ".key section p>b{flex:none;min-width:2.4em;align-self:baseline}\n"
    ".key section p>:last-child{order:2;flex:none;max-width:45%;text-align:right;color:inherit;"
    "text-decoration:none}\n";

std::string keyMarkup(const Deck& deck) {
    const std::vector<std::string> hedges = hedgesOf(deck);
    const Tree& tree = deck.tree();
    std::vector<NodeId> questions;
    std::vector<NodeId> numbers(tree.idLimit());
    forEachNode(tree, [&](NodeId id, const Path&) {
        if (!tree.isQuestion(id))
            return;
        questions.push_back(id);
        numbers[id] = static_cast<NodeId>(questions.size());
    });

    std::string html = "<main class=\"key\">\n<h1 dir=\"auto\">" + titleOf(deck) + "</h1>\n<p>";
    html += questions.empty() ? "There is only one thing: " + thingMarkup(deck, tree.root())
                              : "Start at 1. Answer the question, and follow that line.";
    html += "</p>\n";
    for (const NodeId id : questions) {
        const std::string number = std::to_string(numbers[id]);
        html.append("<section id=\"k").append(number).append("\">\n");
        for (const bool yes : {true, false}) {
            const NodeId next = tree.child(id, yes);
            const std::string target = std::to_string(numbers[next]);
            html.append("<p><b>").append(number).append(yes ? "a" : "b");
            html.append("</b> <span><bdi>").append(shown(tree.text(id))).append("</bdi> <i>");
            html.append(yes ? "Yes" : "No").append(hedges[next]).append("</i></span> ");
            if (tree.isQuestion(next))
                html.append("<a href=\"#k").append(target).append("\">go to ").append(target) +=
                    "</a>";
            else
                html += thingMarkup(deck, next);
            html += "</p>\n";
        }
        html += "</section>\n";
    }
    return html += "</main>\n";
}

Written writeKey(const Deck& deck) {
    return writeDeck(deck, Format::Key);
}

Written writeKeyPage(const Deck& deck, First) {
    return {"<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<title>" +
                titleOf(deck) + "</title>\n<style>\n" + keyStyle + "</style>\n" + keyMarkup(deck) +
                "</html>\n",
            {}};
}

} // namespace twenty
