#include <utility>

#include "formats/readers.hpp"
#include "formats/text/fitter.hpp"
#include "formats/text/words.hpp"
#include "knowledge/limits.hpp"

namespace twenty {
namespace {

// Far below the 256 elements at which parsers stop, and narrow enough to read.
constexpr std::size_t questionsDeep = 24;

class Writer {
public:
    Writer(const Tree& tree, std::size_t indent) : tree_(tree), indent_(indent) {}

    // Stops early once it has passed the limit on a file's size.
    Written write() {
        bytes_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<!DOCTYPE animals SYSTEM \"animals.dtd\">\n<animals>\n";
        writeBranch(tree_.root(), 1);
        for (std::size_t done = 0; done < branches_.size(); ++done) {
            startLine(1, "<branch id=\"b" + std::to_string(done + 1) + "\">\n");
            writeBranch(branches_[done], 2);
            startLine(1, "</branch>\n");
        }
        bytes_ += "</animals>\n";
        return {std::move(bytes_), fitter_.notes()};
    }

private:
    struct Task {
        NodeId id; // noNode closes a question.
        std::size_t depth;
        std::string_view open;
        std::string_view close;
    };

    void writeBranch(NodeId top, std::size_t margin) {
        std::vector<Task> tasks{{top, 0, "", ""}};
        while (!tasks.empty() && bytes_.size() <= maxFileBytes) {
            const auto [id, depth, open, close] = tasks.back();
            tasks.pop_back();
            startLine(margin + depth, open);
            if (id == noNode) {
                bytes_ += "</question>";
            } else if (!tree_.isQuestion(id)) {
                writeText("<animal>", id, "</animal>");
            } else if (depth == questionsDeep) {
                branches_.push_back(id);
                bytes_ += "<see branch=\"b" + std::to_string(branches_.size()) + "\"/>";
            } else {
                writeText("<question text=\"", id, "\">\n");
                tasks.push_back({noNode, depth, "", close});
                tasks.push_back({tree_.child(id, false), depth + 1, "<no>", "</no>"});
                tasks.push_back({tree_.child(id, true), depth + 1, "<yes>", "</yes>"});
                continue;
            }
            bytes_.append(close) += '\n';
        }
    }

    void startLine(std::size_t depth, std::string_view start) {
        bytes_.append(depth * indent_, ' ').append(start);
    }

    void writeText(std::string_view before, NodeId id, std::string_view after) {
        bytes_ += before;
        for (const char byte : fitter_.fit(tree_.text(id), maxLineCharacters)) {
            if (const char* entity = entityFor(byte))
                bytes_ += entity;
            else
                bytes_ += byte;
        }
        bytes_ += after;
    }

    static const char* entityFor(char byte) {
        switch (byte) {
        case '&':
            return "&amp;";
        case '<':
            return "&lt;";
        case '>':
            return "&gt;";
        case '"':
            return "&quot;";
        case '\t':
            return "&#9;";
        default:
            return nullptr;
        }
    }

    const Tree& tree_;
    std::size_t indent_;
    Fitter fitter_{Unfit::Controls};
    std::string bytes_;
    std::vector<NodeId> branches_;
};

} // namespace

Written writeXml(const Deck& deck, First) {
    const Tree& tree = deck.tree();
    if (Written written = Writer(tree, 2).write(); written.bytes.size() <= maxFileBytes)
        return written;
    // The largest trees fit in a file only without indentation.
    return Writer(tree, 0).write();
}

} // namespace twenty
