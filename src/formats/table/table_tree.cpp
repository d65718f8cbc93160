#include "formats/table/table_tree.hpp"

#include <algorithm>
#include <stdexcept>

#include "formats/text/words.hpp"
#include "knowledge/splitting.hpp"
#include "language/text.hpp"

namespace twenty::table {
namespace {

constexpr std::size_t mostSteps = 400'000'000;
constexpr std::size_t mostNamesListed = 100;
constexpr std::size_t longestNameAsked = 1'000;

// More things than this that are alike are first halved by the alphabet.
constexpr std::size_t mostAskedInTurn = 6;

// The ways to go on where no question is known of all the things and halves them.
class Splitter {
public:
    explicit Splitter(Facts& facts)
        : facts_(facts), knowledge_(knowledgeFrom(facts)), isAlike_(knowledge_.size()),
          counts_(facts.questions().size()) {}

    Tree grow() {
        return growTree(facts_, knowledge_, [&](std::span<TextId> things, auto asked) {
            if (!isAlike_[things.front()]) {
                if (const auto split = splitDespiteBlanks(things))
                    return *split;
                if (const auto split = splitByDegree(facts_, things, asked))
                    return *split;
                noteAlike(things);
            }
            return splitByName(things);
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
    void spend(std::size_t steps) {
        steps_ += steps;
        if (steps_ > mostSteps)
            throw std::length_error("too many steps");
    }

    // By the question with the most things on its smaller side, counting only what is known.
    std::optional<Split> splitDespiteBlanks(std::span<TextId> things) {
        TextId best = 0;
        std::int32_t most = 0;
        for (const TextId thing : things) {
            spend(knowledge_[thing].size());
            for (const Known& known : knowledge_[thing]) {
                Votes& count = counts_[known.question];
                ++(known.yes ? count.yes : count.no);
                if (std::min(count.yes, count.no) > most) {
                    most = std::min(count.yes, count.no);
                    best = known.question;
                }
            }
        }
        for (const TextId thing : things)
            for (const Known& known : knowledge_[thing])
                counts_[known.question] = {};
        if (most == 0)
            return std::nullopt;
        std::size_t yesCount = 0;
        for (TextId& thing : things) {
            const Known* known = findKnown(knowledge_[thing], best);
            if (!known && blanks_++ == 0)
                firstBlank_ = excerpt(facts_.questions().text(best)) + " for " +
                              excerpt(facts_.things().text(thing));
            if (known && known->yes)
                std::swap(thing, things[yesCount++]);
        }
        return Split{best, yesCount};
    }

    void noteAlike(std::span<const TextId> things) {
        for (std::size_t at = 0; at < things.size(); ++at) {
            isAlike_[things[at]] = true;
            if (++alikeCount_ > mostNamesListed)
                continue;
            if (!alike_.empty())
                alike_ += at == 0 ? "; " : at + 1 == things.size() ? " and " : ", ";
            alike_ += excerpt(facts_.things().text(things[at]));
        }
    }

    Split splitByName(std::span<TextId> things) {
        const auto nameOf = [&](TextId thing) {
            return std::string(firstCharacters(facts_.things().text(thing), longestNameAsked));
        };
        std::size_t before = 0;
        if (things.size() > mostAskedInTurn) {
            spend(50 * things.size());
            const std::string middle = nameOf(things[things.size() / 2]);
            const std::string key = searchKey(middle);
            for (TextId& thing : things)
                if (searchKey(nameOf(thing)) < key)
                    std::swap(thing, things[before++]);
            if (before > 0)
                return {facts_.addQuestion("Does it come before “" + middle + "” in the alphabet?"),
                        before};
            std::swap(things.front(), things[things.size() / 2]);
        }
        return {facts_.addQuestion("Is it " + nameOf(things.front()) + "?"), 1};
    }

    Facts& facts_;
    Knowledge knowledge_;
    std::vector<bool> isAlike_;
    std::vector<Votes> counts_; // By question: how many things say yes and no. Zero between uses.
    std::size_t steps_ = 0;
    std::size_t blanks_ = 0;
    std::string firstBlank_;
    std::size_t alikeCount_ = 0;
    std::string alike_;
};

} // namespace

Tree treeOfTable(Facts& facts, std::vector<Warning>& warnings) {
    try {
        Splitter splitter(facts);
        Tree tree = splitter.grow();
        splitter.warn(warnings);
        return tree;
    } catch (const std::length_error&) {
        throw FormatError(0, "a tree for this table would take too long to find; use fewer rows");
    }
}

} // namespace twenty::table
