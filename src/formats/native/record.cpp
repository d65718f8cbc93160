#include "formats/native/record.hpp"

#include <utility>

#include "formats/preorder.hpp"
#include "formats/text/byte_scan.hpp"
#include "language/utf8.hpp"

namespace twenty {
namespace {

constexpr std::int32_t newestVersion = 3;
constexpr std::int32_t anyNumber = std::numeric_limits<std::int32_t>::max();
constexpr std::string_view hexDigits = "0123456789abcdef";

// A last space is escaped, since editors strip those.
bool needsNoEscape(std::string_view text) {
    std::uint64_t special = text.ends_with(' ') ? 1 : 0;
    for (; text.size() >= wordSize; text.remove_prefix(wordSize)) {
        const std::uint64_t word = wordAt(&text.front());
        special |= bytesBelow(word, ' ') | bytesEqual(word, '\\') | (word & highBits);
    }
    for (const char byte : text)
        special |= byte < ' ' || byte > '~' || byte == '\\' ? 1 : 0;
    return special == 0;
}

void appendEscaped(std::string& bytes, std::string_view text) {
    while (!text.empty()) {
        const Character character = firstCharacter(text);
        const auto byte = static_cast<unsigned char>(text[0]);
        if (byte == '\\')
            bytes += "\\\\";
        else if (!character.isValid() || byte < ' ' || text == " ")
            bytes += {'\\', 'x', hexDigits[byte >> 4], hexDigits[byte & 15]};
        else
            bytes += character.bytes;
        text.remove_prefix(character.bytes.size());
    }
}

bool startsWithKeyword(std::string_view line, std::string_view keyword) {
    return line.starts_with(keyword) &&
           (line.size() == keyword.size() || line[keyword.size()] == ' ');
}

std::string_view withoutAsciiBlanks(std::string_view line) {
    while (line.ends_with(' ') || line.ends_with('\t'))
        line.remove_suffix(1);
    while (line.starts_with(' ') || line.starts_with('\t'))
        line.remove_prefix(1);
    return line;
}

} // namespace

RecordWriter::RecordWriter(std::string_view kind, Fitter* fitter) : fitter_(fitter) {
    numberUnlessZero(kind, newestVersion);
}

void RecordWriter::field(std::string_view keyword, std::string_view value) {
    bytes_.append(keyword).append(value.empty() ? "" : " ").append(value) += '\n';
}

void RecordWriter::count(std::string_view keyword, std::size_t count) {
    field(keyword, std::to_string(count));
}

void RecordWriter::numberUnlessZero(std::string_view keyword, std::int32_t number) {
    if (number != 0)
        field(keyword, std::to_string(number));
}

void RecordWriter::text(char letter, std::string_view text) {
    bytes_ += letter;
    bytes_ += ':';
    if (text.size() <= maxLineCharacters && needsNoEscape(text))
        bytes_ += text;
    else
        appendEscaped(bytes_, fitter_ ? fitter_->fit(text, maxLineCharacters) : text);
    bytes_ += '\n';
}

void RecordWriter::tree(const Tree& tree, const NumberOf& numberOf) {
    count("tree", tree.size());
    inPreorder(tree, First::Yes, [&](bool isQuestion, std::string_view nodeText) {
        if (const auto number = numberOf ? numberOf(isQuestion, nodeText) : std::nullopt)
            field((isQuestion ? 'Q' : 'A') + std::to_string(*number));
        else
            text(isQuestion ? 'Q' : 'A', nodeText);
    });
}

std::string RecordWriter::finish() {
    field("end");
    return std::move(bytes_);
}

RecordReader::RecordReader(std::string_view record, std::string_view kind, bool checksTexts)
    : lines_(record), size_(record.size()), checksTexts_(checksTexts) {
    std::string_view value = field(kind);
    version_ = takeNumber(value, 1, anyNumber);
    if (version_ > newestVersion)
        throw NewerVersion(lines_.number(),
                           "this was saved by a newer version of the game (format " +
                               std::to_string(version_) + "); update the game to open it");
    if (!value.empty())
        refuse("a version");
}

bool RecordReader::nextIs(std::string_view keyword) const {
    Lines ahead = lines_;
    return ahead.advanceAnyLength() && startsWithKeyword(withoutAsciiBlanks(ahead.line()), keyword);
}

bool RecordReader::nextIsText(char letter) const {
    Lines ahead = lines_;
    return ahead.advanceAnyLength() &&
           withoutAsciiBlanks(ahead.line()).starts_with(std::string{letter, ':'});
}

std::string_view RecordReader::line() {
    if (!lines_.advanceAnyLength())
        refuseCutShort();
    return withoutAsciiBlanks(lines_.line());
}

std::string_view RecordReader::field(std::string_view keyword) {
    const std::string_view found = line();
    if (!startsWithKeyword(found, keyword))
        refuse(excerpt(keyword));
    return withoutAsciiBlanks(found.substr(keyword.size()));
}

std::size_t RecordReader::count(std::string_view keyword) {
    std::string_view value = field(keyword);
    const auto count = static_cast<std::size_t>(takeNumber(value, 0, anyNumber));
    if (!value.empty())
        refuse("a count");
    if (count > maxNodes)
        refuseManyNodes(lines_.number());
    if (count > size_ / 2)
        throw FormatError(lines_.number(), counted(count, "line") + " should follow, but don't; "
                                                                    "the file is cut short");
    return count;
}

std::int32_t RecordReader::numberOrZero(std::string_view keyword, std::int32_t most) {
    if (!nextIs(keyword))
        return 0;
    std::string_view value = field(keyword);
    const std::int32_t number = takeNumber(value, 1, most);
    if (!value.empty())
        refuse("one number");
    return number;
}

void RecordReader::appendText(std::string& texts, std::string_view escaped) const {
    const std::size_t start = texts.size();
    bool hasEscapes = false;
    for (std::size_t at = 0; (at = escaped.find('\\')) != escaped.npos; hasEscapes = true) {
        texts += escaped.substr(0, at);
        escaped.remove_prefix(at);
        if (escaped.starts_with("\\\\")) {
            texts += '\\';
            escaped.remove_prefix(2);
            continue;
        }
        const std::string code = lowerAscii(escaped.substr(0, 4));
        if (code.size() < 4 || code[1] != 'x' || code.find_first_not_of(hexDigits, 2) != code.npos)
            refuse(R"(a text with \\ for each backslash)");
        texts += static_cast<char>(hexDigits.find(code[2]) * 16 + hexDigits.find(code[3]));
        escaped.remove_prefix(4);
    }
    texts += escaped;
    if (!checksTexts_)
        return;
    const std::string_view text(texts.data() + start, texts.size() - start);
    if (hasEscapes && !isUtf8(text))
        refuse("UTF-8 text");
    if (text.size() > maxLineCharacters && characterCount(text) > maxLineCharacters)
        refuseLongLine(lines_.number());
}

std::string RecordReader::text(char letter) {
    const std::string marker{letter, ':'};
    const std::string_view found = line();
    if (!found.starts_with(marker))
        refuse(excerpt(marker));
    std::string text;
    appendText(text, found.substr(2));
    return text;
}

// A few digits stand for a text of any length, so the file's own size doesn't bound `texts`.
void RecordReader::appendListed(std::string& texts, std::string_view line,
                                const TextOf& textOf) const {
    std::string_view digits = line.substr(1);
    const auto number = static_cast<std::size_t>(takeNumber(digits, 0, maxNodes));
    const std::string* text = textOf(line[0] == 'Q', number);
    if (text == nullptr || !digits.empty())
        refuse("the number of a listed text");
    if (texts.size() + text->size() > maxFileBytes)
        refuse("a tree with less text");
    texts += *text;
}

Tree RecordReader::tree(const TextOf& textOf) {
    const std::size_t size = count("tree");
    const std::size_t countLine = lines_.number();
    PreorderBuilder nodes(size);
    std::string texts;
    std::size_t read = 0;
    for (; read < size && !nodes.isWhole(); ++read) {
        const std::string_view found = line();
        if (found.size() < 2 || (found[1] != ':' && !textOf) ||
            (found[0] != 'Q' && found[0] != 'A'))
            refuse("'Q:' or 'A:'");
        const std::size_t start = texts.size();
        if (found[1] == ':')
            appendText(texts, found.substr(2));
        else
            appendListed(texts, found, textOf);
        nodes.add(found[0] == 'Q', start, texts.size() - start, lines_.number());
    }
    if (read < size || !nodes.isWhole())
        throw FormatError(countLine,
                          "the " + counted(size, "node") +
                              " that follow are not one whole tree; the file is damaged");
    return nodes.finish(std::move(texts));
}

void RecordReader::finish() {
    if (!field("end").empty())
        refuse("'end'");
    if (lines_.advanceAnyLength())
        throw FormatError(lines_.number(),
                          excerpt(lines_.line()) + " is left over after 'end'; remove it");
}

std::int32_t RecordReader::takeNumber(std::string_view& text, std::int32_t least,
                                      std::int32_t most) const {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    std::int64_t number = 0;
    std::size_t digits = 0;
    for (; digits < text.size() && digits < 12 && isAsciiDigit(text[digits]); ++digits)
        number = number * 10 + (text[digits] - '0');
    number = negative ? -number : number;
    if (digits == 0 || digits == 12 || number < least || number > most)
        refuse("a number from " + std::to_string(least) + " to " + std::to_string(most));
    text.remove_prefix(digits);
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    return static_cast<std::int32_t>(number);
}

std::int32_t RecordReader::takeChange(std::string_view& text) const {
    return takeNumber(text, -anyNumber - 1, anyNumber);
}

void RecordReader::refuse(std::string_view expected) const {
    if (lines_.lacksLineEnd())
        refuseCutShort();
    throw FormatError(lines_.number(), "expected " + std::string(expected) + " in " +
                                           excerpt(lines_.line()) + "; the file is damaged");
}

void RecordReader::refuseCutShort() const {
    throw FormatError(lines_.number(), "the file stops before its 'end' line; it is cut short");
}

} // namespace twenty
