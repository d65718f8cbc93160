#include "formats/native/deck_file.hpp"

#include <utility>

#include "formats/native/fact_section.hpp"
#include "formats/native/past_section.hpp"
#include "knowledge/idle_texts.hpp"

namespace twenty {
namespace {

constexpr std::string_view fileKind = "twenty-deck";

DeckInfo readInfo(RecordReader& in) {
    std::string title = in.text('T');
    const auto style = styleNamed(in.field("style"));
    if (!style)
        in.refuse("classic, knowledge or animals");
    const auto format = formatNamed(in.field("format"));
    if (!format)
        in.refuse("the name of a format");
    const std::string_view first = in.field("first");
    if (first != "yes" && first != "no")
        in.refuse("yes or no");
    return {std::move(title), *style, *format, first == "yes" ? First::Yes : First::No,
            in.numberOrZero("edition", Facts::maxCount)};
}

Tree readNumberedTree(RecordReader& in, const Facts& facts, const Listed& listed) {
    return in.tree([&](bool isQuestion, std::size_t number) -> const std::string* {
        const std::vector<TextId>& ids = isQuestion ? listed.questions : listed.things;
        const TextTable& texts = isQuestion ? facts.questions() : facts.things();
        return number < ids.size() ? &texts.text(ids[number]) : nullptr;
    });
}

// A graded deck lists every text of its tree among its facts, so needn't spell them twice.
void writeTreeAndFacts(RecordWriter& out, const Deck& deck, const Facts& facts) {
    if (!holdsProfiles(facts)) {
        out.tree(deck.tree());
        if (facts.things().size() + facts.questions().size() > 0)
            writeFacts(out, facts);
        return;
    }
    writeFacts(out, facts);
    out.tree(deck.tree(),
             [&](bool isQuestion, std::string_view text) -> std::optional<std::size_t> {
                 const TextTable& texts = isQuestion ? facts.questions() : facts.things();
                 const std::optional<TextId> id = texts.find(text);
                 return id && texts.text(*id) == text ? id : std::nullopt;
             });
}

} // namespace

Deck readDeckFile(std::string_view text) {
    RecordReader in(text, fileKind, true);
    DeckInfo info = readInfo(in);
    if (in.nextIs("names")) {
        std::vector<std::string> names(in.count("names"));
        for (std::string& name : names)
            name = in.text('N');
        in.finish();
        return {std::move(info), NameTree(std::move(names))};
    }
    Facts facts;
    const bool factsComeFirst = in.version() > 1 && in.nextIs("questions");
    Listed listed = factsComeFirst ? readFacts(in, facts) : Listed{};
    Tree tree = factsComeFirst ? readNumberedTree(in, facts, listed) : in.tree();
    if (!factsComeFirst && in.nextIs("questions"))
        listed = readFacts(in, facts);
    Past past = in.nextIs("past") ? readPast(in, facts, listed) : Past();
    in.finish();
    return Deck(std::move(info), std::move(tree), std::move(facts), std::move(past));
}

Written writeDeckFile(const Deck& deck) {
    Fitter fitter(Unfit::None);
    RecordWriter out(fileKind, &fitter);
    out.text('T', deck.info().title);
    out.field("style", styleName(deck.info().style));
    out.field("format", formatName(deck.info().format));
    out.field("first", deck.info().first == First::Yes ? "yes" : "no");
    out.numberUnlessZero("edition", deck.info().edition);
    if (deck.holdsNames()) {
        out.count("names", deck.names().size());
        for (NodeId id = 0; id < deck.names().size(); ++id)
            out.text('N', deck.names().name(id));
    } else {
        const std::optional<Facts> fewer = withoutIdleTexts(deck.facts());
        const Facts& facts = fewer ? *fewer : deck.facts();
        writeTreeAndFacts(out, deck, facts);
        if (!deck.past().empty())
            writePast(out, deck, facts);
    }
    return {out.finish(), fitter.notes()};
}

} // namespace twenty
