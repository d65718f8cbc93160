#include <algorithm>

#include "formats/table/sheet.hpp"
#include "formats/text/words.hpp"
#include "knowledge/splitting.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

// Telling things apart by degree may take a look at every cell for each thing.
constexpr std::size_t looksByDegree = 20'000'000;

constexpr std::size_t mostNamesListed = 100;
constexpr std::size_t longestNameAsked = 1'000;

// More things than this that are alike are first halved by the alphabet.
constexpr std::size_t mostAskedInTurn = 6;

// The ways to go on where no question has a thing on each side.
class Splitter {
public:
    explicit Splitter(Facts& facts) : facts_(facts), isAlike_(facts.things().size()) {}

    Tree grow() {
        Knowledge knowledge = knowledgeFrom(facts_);
        const std::size_t columns = facts_.questions().size();
        const auto lastResort = [&](std::span<TextId> things, auto asked) {
            if (!isAlike_[things.front()]) {
                looks_ += things.size() * columns;
                if (looks_ < looksByDegree + facts_.size())
                    if (const auto split = splitByDegree(facts_, things, asked))
                        return *split;
                noteAlike(things);
            }
            return splitByName(things);
        };
        return growTree(facts_, knowledge, lastResort, [&](TextId thing, TextId question) {
            if (blanks_++ == 0)
                firstBlank_ = filledIn("$1 for $2", {excerpt(facts_.questions().text(question)),
                                                     excerpt(facts_.things().text(thing))});
        });
    }

    void warn(std::vector<Warning>& warnings) const {
        if (blanks_ > 0)
            warnings.insert(warnings.begin(),
                            {0, "in Classic, " + counted(blanks_, "blank cell") +
                                    " had to count as no; the first is " + firstBlank_});
        if (alikeCount_ == 0)
            return;
        std::string text = "no column tells these apart, so they are asked for by name: " + alike_;
        if (alikeCount_ > mostNamesListed)
            text += "; and " + withCommas(alikeCount_ - mostNamesListed) + " more";
        warnings.insert(warnings.begin(), {0, text});
    }

private:
    // Leaves many in the order of the alphabet.
    void noteAlike(std::span<TextId> things) {
        std::vector<std::pair<std::string, TextId>> sorted;
        for (const TextId thing : things.first(things.size() > mostAskedInTurn ? things.size() : 0))
            sorted.emplace_back(searchKey(nameOf(thing)), thing);
        std::ranges::sort(sorted);
        for (std::size_t at = 0; at < sorted.size(); ++at)
            things[at] = sorted[at].second;
        for (std::size_t at = 0; at < things.size(); ++at) {
            isAlike_[things[at]] = true;
            if (++alikeCount_ > mostNamesListed)
                continue;
            if (!alike_.empty())
                alike_ += at == 0 ? "; " : at + 1 == things.size() ? " and " : ", ";
            alike_ += excerpt(facts_.things().text(things[at]));
        }
    }

    std::string_view nameOf(TextId thing) const {
        return firstCharacters(facts_.things().text(thing), longestNameAsked);
    }

    Split splitByName(std::span<TextId> things) {
        const std::size_t half = things.size() / 2;
        const std::string_view middle = nameOf(things[half]);
        if (things.size() > mostAskedInTurn &&
            searchKey(nameOf(things[half - 1])) < searchKey(middle))
            return {
                facts_.addQuestion(filledIn("Does it come before “$1” in the alphabet?", {middle})),
                half};
        if (things.size() > mostAskedInTurn)
            std::rotate(things.data(), &things[half], &things[half + 1]);
        return {facts_.addQuestion(filledIn("Is it $1?", {nameOf(things.front())})), 1};
    }

    Facts& facts_;
    std::vector<bool> isAlike_;
    std::size_t looks_ = 0;
    std::size_t blanks_ = 0;
    std::string firstBlank_;
    std::size_t alikeCount_ = 0;
    std::string alike_;
};

} // namespace

Tree treeOfTable(Facts& facts, std::vector<Warning>& warnings) {
    Splitter splitter(facts);
    Tree tree = splitter.grow();
    splitter.warn(warnings);
    return tree;
}

} // namespace twenty::table
