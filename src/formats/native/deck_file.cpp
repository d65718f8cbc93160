#include "formats/native/deck_file.hpp"

#include <utility>

#include "formats/native/fact_section.hpp"
#include "formats/native/past_section.hpp"

namespace twenty {
namespace {

constexpr std::string_view kind = "twenty-deck";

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

} // namespace

Deck readDeckFile(std::string_view text) {
    RecordReader in(text, kind, true);
    DeckInfo info = readInfo(in);
    if (in.nextIs("names")) {
        std::vector<std::string> names(in.count("names"));
        for (std::string& name : names)
            name = in.text('N');
        in.finish();
        return {std::move(info), NameTree(std::move(names))};
    }
    Tree tree = in.tree();
    Facts facts;
    const Listed listed = in.nextIs("questions") ? readFacts(in, facts) : Listed{};
    Past past = in.nextIs("past") ? readPast(in, facts, listed) : Past();
    in.finish();
    return Deck(std::move(info), std::move(tree), std::move(facts), std::move(past));
}

Written writeDeckFile(const Deck& deck) {
    Fitter fitter(Unfit::None);
    const bool fitsVersionOne =
        deck.info().edition == 0 && deck.past().empty() && !holdsProfiles(deck.facts());
    RecordWriter out(kind, fitsVersionOne ? 1 : 2, &fitter);
    out.text('T', deck.info().title);
    out.field("style", styleName(deck.info().style));
    // Earlier versions of the game would take a name that they don't know for damage.
    const Format format = deck.info().format;
    out.field("format", formatName(format == Format::Json ? Format::Qa : format));
    out.field("first", deck.info().first == First::Yes ? "yes" : "no");
    out.numberUnlessZero("edition", deck.info().edition);
    if (deck.holdsNames()) {
        out.count("names", deck.names().size());
        for (NodeId id = 0; id < deck.names().size(); ++id)
            out.text('N', deck.names().name(id));
    } else {
        out.tree(deck.tree());
        if (deck.facts().things().size() + deck.facts().questions().size() > 0)
            writeFacts(out, deck.facts());
        if (!deck.past().empty())
            writePast(out, deck);
    }
    return {out.finish(), fitter.notes()};
}

} // namespace twenty
