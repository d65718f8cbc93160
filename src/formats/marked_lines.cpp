#include <algorithm>
#include <utility>

#include "formats/markers.hpp"
#include "formats/preorder.hpp"
#include "formats/readers.hpp"
#include "formats/text/fitter.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

// What a space becomes in text that is copied from a web page.
constexpr std::string_view noBreakSpace = "\u00A0";

struct Markers {
    std::string_view question;
    std::string_view answer;
};

Markers markersOf(Format format) {
    if (format == Format::Il)
        return {"I: ", "L: "};
    return format == Format::TwoLine ? Markers{"Q:\n", "A:\n"} : Markers{"Q:", "A:"};
}

class Reader {
public:
    Reader(Source& file, Format format)
        : file_(file), format_(format), question_(markersOf(format).question[0]),
          answer_(markersOf(format).answer[0]), lines_(file.text), warnings_(file.warnings),
          nodes_(file.lineCount / (format == Format::TwoLine ? 2 : 1)) {}

    Tree read() {
        skipTitle();
        file_.unkept = title_ ? "its title" : "";
        do {
            if (nodes_.isWhole())
                refuseRest();
            const Marked marked = marker();
            const std::string_view text =
                format_ == Format::TwoLine ? nextLineText(marked) : sameLineText(marked);
            nodes_.add(marked.letter == question_,
                       static_cast<std::size_t>(text.data() - file_.text.data()), text.size(),
                       lines_.number());
            if (format_ != Format::TwoLine)
                readCleanLines();
        } while (lines_.advance());
        nodes_.checkWhole(file_.text);
        if (emptyTexts_ > 0)
            warnings_.push_back({firstEmptyLine_, "there is no text after the marker (" +
                                                      counted(emptyTexts_, "such line") + ")"});
        return nodes_.finish(std::move(file_.text));
    }

private:
    // Lines as we write them need none of the checks on spelling.
    void readCleanLines() {
        lines_.advanceWhile(
            [&nodes = nodes_, start = file_.text.data(), question = question_, answer = answer_,
             skip = markersOf(format_).question.size()](std::string_view line, std::size_t number) {
                if (line.size() <= skip || line[1] != ':' ||
                    (line[0] != question && line[0] != answer) || (skip > 2 && line[2] != ' ') ||
                    nodes.isWhole())
                    return false;
                nodes.add(line[0] == question, static_cast<std::size_t>(line.data() - start) + skip,
                          line.size() - skip, number);
                return true;
            });
    }

    void skipTitle() {
        std::size_t titleLines = 0;
        std::size_t questionLine = 0;
        const Lines top = lines_;
        while (lines_.advance() && !resemblesMarker(lines_.line())) {
            if (questionLine == 0 && endsWithQuestionMark(lines_.line()))
                questionLine = lines_.number();
            ++titleLines;
            // A question and one more line could be a root and a whole branch, short of markers.
            if (titleLines > maxTitleLines || (titleLines > 1 && questionLine != 0))
                break;
            title_ = lines_;
            warnings_.push_back(titleWarning(lines_.number(), lines_.line()));
        }
        if (resemblesMarker(lines_.line()))
            return;
        lines_ = top;
        do
            lines_.advance();
        while (lines_.number() < questionLine);
        refuseMarker();
    }

    Marked marker() const {
        const std::string_view line = lines_.line();
        if (line.size() >= 2 && line[1] == ':' && (line[0] == question_ || line[0] == answer_))
            return {line[0], {line.data() + 2, line.size() - 2}};
        const auto marked = splitMarker(line);
        if (!marked || (marked->letter != question_ && marked->letter != answer_))
            refuseMarker();
        return *marked;
    }

    std::string_view sameLineText(Marked marked) {
        if (format_ == Format::Il && marked.text.starts_with(' '))
            marked.text.remove_prefix(1);
        else if (format_ == Format::Il && marked.text.starts_with(noBreakSpace))
            marked.text.remove_prefix(noBreakSpace.size());
        if (marked.text.empty()) {
            if (lines_.lacksLineEnd())
                refuseMissingText(lines_.number());
            if (emptyTexts_++ == 0)
                firstEmptyLine_ = lines_.number();
        }
        return marked.text;
    }

    std::string_view nextLineText(Marked marked) {
        if (!trimmed(marked.text).empty())
            throw FormatError(lines_.number(),
                              excerpt(lines_.line()) + " has its text beside the marker, though " +
                                  "this file puts texts on the next line; move it there");
        markerLine_ = lines_.number();
        const std::string_view indent =
            lines_.line().substr(0, lines_.line().find_first_not_of(" \t"));
        if (!lines_.advance())
            refuseMissingText(markerLine_);
        lastText_ = lines_.line();
        return lastText_.substr(lastText_.starts_with(indent) ? indent.size() : 0);
    }

    [[noreturn]] static void refuseMissingText(std::size_t line) {
        throw FormatError(line, "there is no text after the marker; the file may be cut short");
    }

    // Where a text is missing, the next marker is taken for it, and the fault shows a line later.
    void checkLastText() const {
        if (const auto marked = splitMarker(lastText_); marked && trimmed(marked->text).empty())
            throw FormatError(markerLine_, "there is no text after the marker; add it on a line "
                                           "of its own");
    }

    [[noreturn]] void refuseMarker() const {
        checkLastText();
        const std::string expected{question_, ':', ' ', 'o', 'r', ' ', answer_, ':'};
        const char* fault =
            resemblesMarker(lines_.line()) ? " has an unknown marker" : " has no marker";
        throw FormatError(lines_.number(), excerpt(lines_.line()) + fault +
                                               "; start the line with " + expected +
                                               ", or remove it");
    }

    [[noreturn]] void refuseRest() const {
        checkLastText();
        refuseLeftOver(lines_, title_, format_ == Format::Il ? "'I:'" : "'Q:'");
    }

    Source& file_;
    Format format_;
    char question_;
    char answer_;
    Lines lines_;
    std::vector<Warning>& warnings_;
    PreorderBuilder nodes_;
    std::optional<Lines> title_;
    std::size_t emptyTexts_ = 0;
    std::size_t firstEmptyLine_ = 0;
    std::size_t markerLine_ = 0;
    std::string_view lastText_;
};

// Copies the texts unseen, then checks the whole at once: several times quicker than fitting each.
std::optional<std::string> writeIfFit(const Tree& tree, Markers markers) {
    const std::size_t markerSize = markers.question.size();
    std::size_t size = 0;
    std::size_t longest = 0;
    inPreorder(tree, First::Yes, [&](bool, std::string_view text) {
        size += markerSize + text.size() + 1;
        longest = std::max(longest, text.size());
    });
    if (markerSize + longest > maxLineCharacters)
        return std::nullopt;

    std::string bytes(size, '\n');
    char* out = bytes.data();
    inPreorder(tree, First::Yes, [&](bool isQuestion, std::string_view text) {
        const std::string_view marker = isQuestion ? markers.question : markers.answer;
        out[0] = marker[0];
        out[1] = ':';
        out[markerSize - 1] = marker.back();
        std::memcpy(out + markerSize, text.data(), text.size());
        out += markerSize + text.size() + 1;
    });
    const Survey found = survey(bytes);
    const auto holds = [&](char byte) { return bytes.find(byte) != std::string::npos; };
    if (found.lineEnds != tree.size() || (found.hasControls && (holds('\r') || holds('\0'))) ||
        (!found.isAscii && !isUtf8(bytes)))
        return std::nullopt;
    return bytes;
}

// A line of nothing but these would be read as the end of a DOS file.
bool isDosEndMark(std::string_view text) {
    return !text.empty() && text.find_first_not_of('\x1A') == std::string_view::npos;
}

// The first line that resembles a marker, or else the last.
Lines firstMarked(std::string_view text) {
    Lines lines(text);
    while (lines.advanceAnyLength() && !resemblesMarker(lines.line()) && lines.number() < 100) {
    }
    return lines;
}

Format dialectAt(Lines lines) {
    auto marked = splitMarker(lines.line());
    const auto isKnown = [&] { return marked && isStandardLetter(marked->letter); };
    if (!isKnown() && lines.advanceAnyLength())
        marked = splitMarker(lines.line());
    if (isKnown() && (marked->letter == 'I' || marked->letter == 'L'))
        return Format::Il;
    if (!isKnown() || !trimmed(marked->text).empty() || !lines.advanceAnyLength())
        return Format::Qa;
    // A sound file has an odd number of lines in one dialect and an even number in the other.
    bool isEven = true;
    if (splitMarker(lines.line()))
        while (lines.advanceAnyLength())
            isEven = !isEven;
    return isEven ? Format::TwoLine : Format::Qa;
}

} // namespace

// Questions down to the first answer, which is alone if there are none.
bool startsMarked(const Source& file, Format format) {
    Lines lines = firstMarked(file.text);
    if (dialectAt(lines) != format)
        return false;
    const Markers markers = markersOf(format);
    for (bool isRoot = true;; isRoot = false) {
        const auto marked = splitMarker(lines.line());
        if (format == Format::TwoLine)
            lines.advanceAnyLength();
        if (marked && marked->letter == markers.answer[0])
            return !isRoot || !lines.advanceAnyLength();
        if (!marked || marked->letter != markers.question[0] || !lines.advanceAnyLength())
            return false;
    }
}

Loaded readMarkedLines(Source& file, Format format) {
    return {Deck(file.infoFor(format), Reader(file, format).read()), format};
}

// So a damaged file is refused for its damage, and never read as a bare file or as names.
bool isMostlyMarked(Source& file) {
    const auto marked = std::ranges::count_if(
        file.sample, [](auto line) { return resemblesMarker(line) && !isGuarded(line); });
    if (marked == 0)
        return file.text.size() == 1 && isStandardLetter(file.text[0]);
    const auto unmarked = std::ssize(file.sample) - marked;
    const bool mayBeBare =
        unmarked > (orderForFileName(file.options.fileName) ? 1 : 2) && unmarked > marked;
    return 5 * marked >= unmarked && !(mayBeBare && isWholeBareTree(file.text));
}

Loaded readLooselyMarked(Source& file) {
    return readMarkedLines(file, dialectAt(firstMarked(file.text)));
}

Written writeMarkedLines(const Tree& tree, Format format) {
    const Markers markers = markersOf(format);
    if (format != Format::TwoLine)
        if (auto bytes = writeIfFit(tree, markers))
            return {std::move(*bytes), {}};

    Fitter fitter(Unfit::LineBreaks);
    std::string bytes;
    inPreorder(tree, First::Yes, [&](bool isQuestion, std::string_view text) {
        bytes += isQuestion ? markers.question : markers.answer;
        if (format == Format::TwoLine && isDosEndMark(text)) {
            fitter.count(Change::Control, text);
            text = " ";
        }
        if (format == Format::TwoLine)
            bytes += fitter.fitNonBlank(text, maxLineCharacters);
        else
            bytes += fitter.fit(text, maxLineCharacters - markers.question.size());
        bytes += '\n';
    });
    return {std::move(bytes), fitter.notes()};
}

} // namespace twenty
