#include "formats/strict.hpp"

#include <algorithm>
#include <utility>

#include "formats/markers.hpp"
#include "formats/text/decoding.hpp"
#include "formats/text/lines.hpp"

namespace twenty {
namespace {

// Takes faults in the order of their lines.
struct FaultList {
    void add(std::size_t line, std::string text) {
        if (faults.count++ < most)
            faults.listed.push_back({line, std::move(text)});
    }

    bool hasWarningOn(std::size_t line) const {
        return std::ranges::find(warnings, line, &Warning::line) != warnings.end();
    }

    // Puts the reader's warnings among them.
    StrictFaults finish() {
        std::vector<Warning>& listed = faults.listed;
        listed.insert(listed.begin(), warnings.begin(), warnings.end());
        std::ranges::stable_sort(listed, {}, &Warning::line);
        listed.resize(std::min(listed.size(), most));
        return {std::move(listed), faults.count + warnings.size()};
    }

    const std::vector<Warning>& warnings;
    std::size_t most;
    StrictFaults faults = {};
};

// What Java prints for an object with no `toString`, such as `QuestionNode@1b6d3586`.
bool isObjectAddress(std::string_view text) {
    const std::size_t at = text.rfind('@');
    return at != text.npos && at > 0 && text.size() - at > 5 && text.find(' ') == text.npos &&
           text.find_first_not_of("0123456789abcdef", at + 1) == text.npos;
}

void checkText(std::string_view text, std::size_t line, FaultList& faults) {
    text = trimmed(text);
    if (spellsNull(text))
        faults.add(line, "the text is " + excerpt(text) + ", as if a value was never set");
    else if (isObjectAddress(text))
        faults.add(line, excerpt(text) + " is an object's address, not its text");
}

void checkMarker(const Lines& lines, const Marked& marked, Format format, FaultList& faults) {
    const std::string_view line = lines.line();
    const auto add = [&](const std::string& fault) {
        faults.add(lines.number(), excerpt(line) + " " + fault);
    };
    const auto start = static_cast<std::size_t>(trimmed(line).data() - line.data());
    const std::string proper{marked.letter, ':'};
    if (start > 0)
        add("is indented; a marker must start its line");
    if (line[start] != marked.letter)
        add("has its marker in lower case; write " + proper);
    if (line[start + 1] != ':')
        add("has no plain colon straight after its letter; write " + proper);
    if (format == Format::Il && !marked.text.starts_with(' '))
        add("has no space after its marker");
    if (format != Format::TwoLine && trimmed(marked.text).empty() &&
        !faults.hasWarningOn(lines.number()))
        add("has no text after its marker");
}

void checkMarkedText(std::string_view text, const Lines& lines, FaultList& faults) {
    if (const auto again = splitMarker(text); again && isStandardLetter(again->letter))
        faults.add(lines.number(), excerpt(lines.line()) +
                                       " has its marker twice, as if loading left it in the text");
    else
        checkText(text, lines.number(), faults);
}

// One text may start with a blank that a player typed. If all do, the program put it there.
bool allTextsStartWithSpace(const Tree& tree) {
    for (NodeId id = 0; id < tree.idLimit(); ++id)
        if (!tree.text(id).starts_with(' '))
            return false;
    return true;
}

void checkLines(std::string_view text, const Loaded& loaded, FaultList& faults) {
    const Format format = loaded.format;
    const bool isMarked =
        loaded.layout == FileLayout::Standard &&
        (format == Format::Qa || format == Format::TwoLine || format == Format::Il);
    const bool isSpaced =
        isMarked && format == Format::Qa && allTextsStartWithSpace(loaded.deck.tree());
    std::size_t next = 1;
    const auto addBlanksUpTo = [&](std::size_t end) {
        for (; next < end; ++next)
            faults.add(next, "the line is blank; remove it");
        ++next;
    };
    bool awaitsText = false;
    for (Lines lines(text); lines.advanceAnyLength();) {
        addBlanksUpTo(lines.number());
        const auto marked = isMarked ? splitMarker(lines.line()) : std::nullopt;
        if (std::exchange(awaitsText, false)) {
            checkMarkedText(lines.line(), lines, faults);
        } else if (marked) {
            checkMarker(lines, *marked, format, faults);
            if (isSpaced)
                faults.add(lines.number(), excerpt(lines.line()) + " has a space after its colon");
            checkMarkedText(marked->text, lines, faults);
            awaitsText = format == Format::TwoLine;
        } else if (format == Format::Bare) {
            checkText(lines.line(), lines.number(), faults);
        }
    }
    addBlanksUpTo(lineAt(text, text.size()) + (text.ends_with('\n') ? 0 : 1));
}

bool startsWithByteOrderMark(std::string_view bytes) {
    return bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") ||
           bytes.starts_with("\xFE\xFF");
}

} // namespace

StrictFaults strictFaults(std::string bytes, const Loaded& loaded, std::size_t most) {
    FaultList faults{loaded.warnings, most};
    const Format format = loaded.format;
    const bool isLines = format != Format::Xml && format != Format::Json &&
                         format != Format::Deck && format != Format::Table;
    // The tree keeps no lines, so where the file's own aren't matched to texts, none is named.
    const bool namesLines =
        format == Format::Bare || (isLines && loaded.layout == FileLayout::Standard);
    if (!namesLines && !loaded.deck.holdsNames())
        forEachNode(loaded.deck.tree(), [&](NodeId id, const Path&) {
            checkText(loaded.deck.tree().text(id), 0, faults);
        });
    if (isLines) {
        if (format != Format::Names && startsWithByteOrderMark(bytes))
            faults.add(1, "the file starts with a byte order mark; save it as UTF-8 without one");
        checkLines(decode(std::move(bytes), loaded.encoding).text, loaded, faults);
    }
    return faults.finish();
}

} // namespace twenty
