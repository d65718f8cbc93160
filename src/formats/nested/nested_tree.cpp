#include <exception>
#include <utility>

#include "formats/nested/records.hpp"
#include "formats/text/words.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// One way to divide the outline into questions and things, known to be whole.
struct Division {
    std::vector<NodeRecord> records;
    std::vector<ItemId> textFields;
    std::vector<Warning> warnings;
};

Division divide(const Outline& outline, const Forks& forks) {
    Division division{recordsOf(outline, forks), {}, {}};
    division.textFields = chooseTextFields(outline, division.records);
    division.warnings = checkRecords(outline, division.records, division.textFields);
    return division;
}

// The questions that end in a question mark, less those that don't.
std::ptrdiff_t plausibility(const Outline& outline, const Division& division) {
    std::ptrdiff_t sum = 0;
    for (std::size_t id = 0; id < division.records.size(); ++id)
        if (division.records[id].isQuestion())
            sum += endsWithQuestionMark(fieldText(outline, division.textFields[id])) ? 1 : -1;
    return sum;
}

bool holdsQuestionMark(const Outline& outline) {
    for (ItemId id = 0; id < outline.size(); ++id)
        if (endsWithQuestionMark(fieldText(outline, id)))
            return true;
    return false;
}

// Where no question has its mark, the root must be several words, and nothing else may have one.
bool seemsToAsk(const Outline& outline, const Division& division) {
    const auto questions = std::ssize(division.records) / 2;
    return plausibility(outline, division) > -questions ||
           (fieldText(outline, division.textFields[0]).find(' ') != std::string_view::npos &&
            !holdsQuestionMark(outline));
}

// Any list of two looks like a fork, so each likely pair of names is tried. A fault is reported
// only if none gives a tree, and the file asks something.
std::optional<Division> divideByPlace(const Outline& outline,
                                      const std::vector<Content>& contents) {
    std::optional<Division> best;
    std::exception_ptr fault;
    for (const BranchNames names : likelyBranchNames(outline, contents)) {
        const Forks forks = placedForks(outline, contents, names);
        if (forks.count == 0 || (names[0] == noItem && best))
            continue;
        try {
            Division division = divide(outline, forks);
            if (!best || plausibility(outline, division) > plausibility(outline, *best))
                best = std::move(division);
        } catch (const FormatError&) {
            fault = fault ? fault : std::current_exception();
        }
        if (best && std::cmp_equal(plausibility(outline, *best), best->records.size() / 2))
            break;
    }
    if (best && seemsToAsk(outline, *best))
        return best;
    if (fault && holdsQuestionMark(outline))
        std::rethrow_exception(fault);
    return std::nullopt;
}

Tree treeOf(const Outline& outline, const Division& division, const std::optional<Labels>& labels) {
    std::vector<QuestionNode> nodes(division.records.size());
    std::string texts;
    for (std::size_t id = 0; id < nodes.size(); ++id) {
        const std::string_view text = fieldText(outline, division.textFields[id]);
        nodes[id].textStart = static_cast<std::uint32_t>(texts.size());
        appendUnwrapped(texts, text);
        nodes[id].textLength = static_cast<std::uint32_t>(texts.size()) - nodes[id].textStart;
        const NodeId first = division.records[id].first;
        if (first == noNode)
            continue;
        const Side one = labels ? labels->sides[first] : Side::First;
        const Side other = labels ? labels->sides[first + 1] : Side::Second;
        if (one == other || one == Side::None || other == Side::None)
            throw FormatError(outline[division.textFields[id]].line,
                              "the question " + excerpt(text) + " needs one branch whose " +
                                  excerpt(outline.names()[labels->name]) +
                                  " says yes, and one whose says no");
        nodes[id].yes = one == Side::First ? first : first + 1;
        nodes[id].no = one == Side::First ? first + 1 : first;
    }
    return {std::move(nodes), std::move(texts)};
}

std::string placeOfText(const Outline& outline, ItemId field) {
    if (outline[field].textLength == 0)
        return "keys";
    return outline.name(field).ends_with("[]") ? "arrays" : excerpt(outline.name(field));
}

std::string describe(const Outline& outline, const Division& division,
                     const std::optional<Labels>& labels, bool areBranchesNamed) {
    const Fork& root = division.records[0].fork;
    std::string branches = "in order";
    if (labels)
        branches = "named by " + excerpt(outline.names()[labels->name]);
    else if (areBranchesNamed)
        branches = "in " + excerpt(outline.name(root.first)) + " and " +
                   excerpt(outline.name(root.second));
    const ItemId thing = division.textFields.back();
    const bool isWholeBranch = areBranchesNamed && thing == division.records.back().top;
    return ", with questions in " + placeOfText(outline, division.textFields.front()) +
           (isWholeBranch ? "" : ", things in " + placeOfText(outline, thing)) + " and branches " +
           branches;
}

} // namespace

Loaded readNestedTree(const Outline& outline, Source& file, Format format, std::string_view kind) {
    const std::vector<Content> contents = contentsOf(outline);
    Forks forks = namedForks(outline, contents, SideWords::Replies);
    bool namesSides = forks.count > 0;
    if (Forks placed = namedForks(outline, contents, SideWords::Places);
        placed.count > forks.count) {
        forks = std::move(placed);
        namesSides = false;
    }
    const bool areBranchesNamed = forks.count > 0;
    std::optional<Division> division =
        areBranchesNamed ? divide(outline, forks) : divideByPlace(outline, contents);
    if (!division)
        throw FormatError(outline[0].line,
                          filledIn("this is $1, and no tree was found in it; a question needs a "
                                   "text and two branches nested inside it",
                                   {kind}));
    file.warnings.insert(file.warnings.end(), division->warnings.begin(), division->warnings.end());

    std::optional<Labels> labels;
    if (!namesSides) {
        labels = findLabels(outline, division->records, SideWords::Replies);
        namesSides = labels.has_value();
    }
    if (!namesSides && !areBranchesNamed)
        labels = findLabels(outline, division->records, SideWords::Places);
    const bool isXml = format == Format::Xml;
    return loadedFrom({treeOf(outline, *division, labels),
                       isXml ? FileLayout::OtherXml : FileLayout::OtherJson, namesSides,
                       (isXml ? "another program's XML" : "another program's JSON") +
                           describe(outline, *division, labels, areBranchesNamed)},
                      file, format);
}

} // namespace twenty
