#include "formats/reading.hpp"
#include "formats/round_trip.hpp"
#include "knowledge/limits.hpp"
#include "support/seeded_values.hpp"

using namespace twenty;
using namespace std::string_literals;
using seeded::Dice;

namespace {

// Pieces that mean something to one format or another.
std::string awkwardText(Dice& dice) {
    static const std::vector<std::string> pieces{"Q:",        "A:",
                                                 "a :",       "I: ",
                                                 "L:",        "Q",
                                                 "X:",        "?",
                                                 "？",        " ",
                                                 "\t",        "\n",
                                                 "\r",        "\0"s,
                                                 "\x1A",      "\x01",
                                                 "\xFF",      "\\",
                                                 "\\x41",     "<",
                                                 "&",         "\"",
                                                 "]]>",       "<html",
                                                 "<animals>", "{",
                                                 "[",         "%PDF-",
                                                 "cat",       "ёж",
                                                 "🐕",        "name",
                                                 "end",       "twenty-deck 1",
                                                 ",",         ",F,5",
                                                 "\u200B",    "\uFEFF",
                                                 "\uFFFF",    "\u00A0",
                                                 "\u0085",    "7",
                                                 "digraph ",  ";",
                                                 "#Q:",       "*",
                                                 "Y ",        "N ",
                                                 "Is it a ",  "G",
                                                 ",yes",      "\tx",
                                                 "=",         "'"};
    if (dice.below(400) == 0)
        return repeated("é", maxLineCharacters - 4 + dice.below(6));
    std::string text;
    for (std::size_t count = dice.below(4); count > 0; --count)
        text += dice.pick(pieces);
    return text;
}

// Latin-1 letters only, so that every encoding can hold them.
std::string plainText(Dice& dice, bool isQuestion) {
    static const std::vector<std::string> words{"café", "Ärger", "owl", "Q:", "a & b", "<it>"};
    return dice.pick(words) + " " + dice.pick(words) + (isQuestion ? "?" : "");
}

std::string respelled(Dice& dice, const std::string& clean, Format format) {
    static const std::vector<std::string> lineEnds{"\n", "\r\n", "\r", "\r\r\n"};
    const std::string lineEnd = dice.pick(lineEnds);
    const bool isMarked = format == Format::Qa || format == Format::Il;
    std::string file = (isMarked || format == Format::TwoLine) && dice.flip() ? "Title" : "";
    std::string indent;
    for (std::size_t at = 0, number = 0; at < clean.size(); ++number) {
        std::string line = clean.substr(at, clean.find('\n', at) - at);
        at += line.size() + 1;
        const bool hasMarker = isMarked || (format == Format::TwoLine && number % 2 == 0);
        if (hasMarker && dice.flip())
            line[0] |= 0x20;
        if (hasMarker && dice.flip())
            line.insert(1, " ");
        if (hasMarker || format != Format::TwoLine)
            indent.assign(dice.below(3), dice.flip() ? ' ' : '\t');
        file += file.empty() ? "" : lineEnd;
        if (dice.below(5) == 0)
            file += indent + lineEnd;
        file += indent + line;
    }
    file += repeated(lineEnd, dice.below(3));
    return dice.below(4) == 0 ? file + "\x1A" : file;
}

std::string reencoded(Dice& dice, const std::string& utf8) {
    const std::size_t encoding = dice.below(4);
    if (encoding == 0)
        return dice.flip() ? "\xEF\xBB\xBF" + utf8 : utf8;
    const bool isLittle = encoding == 2;
    std::string file = encoding == 1 || dice.flip() ? "" : isLittle ? "\xFF\xFE" : "\xFE\xFF";
    for (std::size_t at = 0; at < utf8.size(); ++at) {
        const char latin1 = utf8[at] == '\xC3' ? static_cast<char>(utf8[++at] | 0x40) : utf8[at];
        file += encoding == 1 ? std::string{latin1}
                : isLittle    ? std::string{latin1, 0}
                              : std::string{0, latin1};
    }
    return file;
}

// Only a bare file may need its format named, since a text may start as a marker does.
ReadOptions optionsFor(const Written& written, Format format) {
    REQUIRE((format == Format::Bare || !mayBeMisread(written)));
    return {.from = mayBeMisread(written) ? std::optional(format) : std::nullopt,
            .first = First::No};
}

struct OtherLayout {
    // Each has $ for the text. A question's also has % for each branch, and a line's @ for its
    // path.
    std::string question;
    std::string thing;
};

const std::vector<OtherLayout> otherLayouts{
    {"#Q:$\n%%", "#A:$\n"},
    {"Q\t$\n%%", "A\t$\n"},
    {"Q\n$\n%%", "G\n$\n"},
    {"#Q:$\n%%", "Is it $\n"},
    {"@ $\n%%", "@ $\n"},
    {"<ask say='$'>\n<on is='yes'>%</on>\n<on is='no'>%</on>\n</ask>\n", "<end>$</end>"},
    {"<fork>\n<words>$</words>\n%%</fork>\n", "<end>$</end>\n"},
    {"{\"say\": \"$\",\n\"ifYes\": %,\n\"ifNo\": %}\n", "\"$\""},
    {"[\"$\",\n%,\n%]\n", "\"$\""},
    {"(\"$\"\n%%)\n", "(\"$\" nil nil)\n"},
    {"$\n%%", "$\n#\n#\n"},
    {"Inner node\n$\n%%", "Leaf node\n$\n"},
};

std::string inLayout(const Tree& tree, const OtherLayout& layout) {
    std::string file = "%";
    forEachNode(tree, [&](NodeId id, const Path& path) {
        std::string node = tree.isQuestion(id) ? layout.question : layout.thing;
        node.replace(node.find('$'), 1, tree.text(id));
        if (node.starts_with('@')) {
            std::string letters;
            for (const bool yes : path)
                letters += yes ? 'Y' : 'N';
            node.replace(0, 1, letters);
        }
        file.replace(file.find('%'), 1, node);
    });
    return file;
}

} // namespace

TEST_CASE("Any tree reads back the same from every format, or a note says that it changed") {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        Dice dice(seed);
        const Deck deck({.first = dice.flip() ? First::Yes : First::No},
                        seeded::tree(dice, dice.below(3), [&](bool) { return awkwardText(dice); }));
        for (const Format format : treeFormats) {
            CAPTURE(seed, formatName(format));
            REQUIRE(roundTripFault(deck, format).empty());
        }
    }
}

TEST_CASE("Any deck comes back from a table with the same things and grades") {
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        Dice dice(seed);
        std::vector<std::string> texts(2 + dice.below(12));
        for (std::string& text : texts)
            text = awkwardText(dice);
        Deck deck({}, seeded::tree(dice, dice.below(12), [&](bool) { return dice.pick(texts); }));
        const auto votes = [&] { return static_cast<std::int32_t>(dice.below(5)); };
        for (std::size_t facts = dice.below(20); facts > 0; --facts)
            deck.apply({{Tally{dice.pick(texts), 0, {{dice.pick(texts), {votes(), votes()}}}}}});
        CAPTURE(seed, texts);
        REQUIRE(tableFault(deck).empty());
    }
}

TEST_CASE("In any table as people save it, a thing's replies lead to it") {
    using Pair = std::array<std::string, 2>;
    const std::vector<Pair> spellings{
        {"no", "Yes"}, {"N", "y"}, {"0", "1"}, {"FALSE", "TRUE"}, {"", "x"}};
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Dice dice(seed);
        const std::string separator(1, ",;\t"[dice.below(3)]);
        const std::string margin = repeated(separator, dice.below(2));
        const Pair replies = dice.pick(spellings);
        // Thing number N has the traits of N's bits, so all differ.
        const std::size_t things = 2 + dice.below(15);
        std::string text = dice.flip() ? "Our café, 2024\n" : "";
        text += margin + (dice.flip() ? "Animal" : "");
        for (int bit = 0; bit < 4; ++bit)
            text += separator + (dice.flip() ? "\"bit " + std::to_string(bit) + "\""
                                             : "Bit " + std::to_string(bit) + "?");
        for (std::size_t thing = 0; thing < things; ++thing) {
            if (dice.below(5) == 0)
                text.append("\n").append(separator).append("\r");
            text.append("\n").append(margin);
            text += "\"Ärger;, " + std::to_string(thing) + "\"";
            for (int bit = 0; bit < 4; ++bit)
                text += separator + replies[thing >> bit & 1];
        }
        CAPTURE(seed, text);
        const Tree tree = readDeck(reencoded(dice, text)).deck.tree();
        REQUIRE(tree.size() == 2 * things - 1);
        for (std::size_t thing = 0; thing < things; ++thing) {
            NodeId id = tree.root();
            for (int depth = 0; depth < 4 && tree.isQuestion(id); ++depth)
                id = tree.child(id, (thing >> (tree.text(id).at(4) - '0') & 1) != 0);
            REQUIRE(tree.text(id) == "Ärger;, " + std::to_string(thing));
        }
    }
}

TEST_CASE("Any names read back the same, or a note says that they changed") {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        Dice dice(seed);
        std::vector<std::string> names(1 + dice.below(3));
        for (std::string& name : names)
            name = awkwardText(dice);
        const Deck deck({}, NameTree(names));
        CAPTURE(seed, names);
        REQUIRE(roundTripFault(deck, Format::Names).empty());
        REQUIRE(roundTripFault(deck, Format::Deck).empty());
    }
}

TEST_CASE("A tree of ordinary texts passes through every format unchanged") {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        Dice dice(seed);
        const Tree tree = seeded::tree(
            dice, 1 + dice.below(60), [&](bool isQuestion) { return plainText(dice, isQuestion); });
        Deck deck({}, tree);
        for (const Format format : treeFormats) {
            const Written written = writeDeck(deck, format);
            CAPTURE(seed, written.bytes);
            REQUIRE(written.notes.size() == (mayBeMisread(written) ? 1 : 0));
            deck = readDeck(written.bytes, optionsFor(written, format)).deck;
            REQUIRE(deck.tree() == tree);
        }
    }
}

TEST_CASE("A file as people save it reads the same as a clean one") {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Dice dice(seed);
        const Deck deck({}, seeded::tree(dice, 1 + dice.below(8), [&](bool isQuestion) {
                            return plainText(dice, isQuestion);
                        }));
        for (const Format format : treeFormats) {
            const Written written = writeDeck(deck, format);
            const std::string text = respelled(dice, written.bytes, format);
            CAPTURE(seed, text);
            const Loaded loaded = readDeck(reencoded(dice, text), optionsFor(written, format));
            REQUIRE(loaded.format == format);
            REQUIRE(loaded.deck.tree() == deck.tree());
            REQUIRE(loaded.warnings.size() == (text.starts_with("Title") ? 1 : 0));
        }
    }
}

TEST_CASE("Any tree is found in each other layout, in any encoding and with any line ends") {
    const std::vector<std::string> words{"café", "Ärger", "owl", "not", "big", "7"};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        Dice dice(seed);
        const Tree tree = seeded::tree(dice, 1 + dice.below(12), [&](bool isQuestion) {
            return dice.pick(words) + " " + dice.pick(words) + (isQuestion ? "?" : "");
        });
        for (const OtherLayout& layout : otherLayouts) {
            const std::string text = respelled(dice, inLayout(tree, layout), Format::Bare);
            CAPTURE(seed, text);
            const Loaded loaded = readDeck(reencoded(dice, text), {.first = First::Yes});
            REQUIRE(loaded.layout != FileLayout::Standard);
            REQUIRE(loaded.deck.tree() == tree);
            REQUIRE(loaded.warnings.empty());
        }
    }
}

TEST_CASE("A tree file that has lost any one line is refused") {
    Dice dice(1);
    const Deck deck({}, seeded::tree(dice, 12, [](bool isQuestion) {
                        return isQuestion ? "Is it?" : "thing";
                    }));
    for (const Format format : {Format::Qa, Format::TwoLine, Format::Il, Format::Deck}) {
        const std::string whole = writeDeck(deck, format).bytes;
        for (std::size_t at = 0; at < whole.size(); at = whole.find('\n', at) + 1) {
            const std::string file = whole.substr(0, at) + whole.substr(whole.find('\n', at) + 1);
            CAPTURE(file);
            CHECK_THAT(refusal(file, {.first = First::No}), StartsWith("line "));
        }
    }
}

TEST_CASE("A chain 100,000 questions deep passes through every format") {
    for (const bool deepOnYes : {false, true}) {
        const Deck deck({}, seeded::chain(100'000, deepOnYes));
        for (const Format format : treeFormats) {
            CAPTURE(deepOnYes, formatName(format));
            CHECK(readDeck(writeDeck(deck, format).bytes, {.first = First::No}).deck.tree() ==
                  deck.tree());
        }
    }
}
