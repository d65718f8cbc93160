#include "knowledge/splitting.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace twenty {
namespace {

constexpr std::size_t maxLookUps = 200'000'000;

// As a share of the votes: a little less than one grade.
constexpr double leastGapInDegree = 0.2;

// People dispute even a firm answer this much, for each step that its trust is from the top.
constexpr double doubtPerDistrust = 8;

class Grower {
public:
    Grower(const Facts& names, Knowledge& knowledge)
        : names_(&names), knowledge_(&knowledge), isSpent_(names.questions().size()) {}

    Tree grow(const LastResort& lastResort) {
        std::vector<TextId> things(knowledge_->size());
        std::iota(things.begin(), things.end(), TextId{0});
        for (std::vector<Group> waiting{{.things = things}}; !waiting.empty();) {
            const Group group = waiting.back();
            waiting.pop_back();
            if (group.things.size() == 1) {
                hang(group.link, names_->things().text(group.things.front()));
                continue;
            }
            returnTo(group);
            const auto question = bestQuestion(group.things);
            const Split split =
                question ? splitBy(*question, group.things) : lastResort(group.things, asked_);
            const NodeId id = hang(group.link, names_->questions().text(split.question));
            asked_.push_back(split.question);
            for (const bool yes : {false, true})
                waiting.push_back({yes ? group.things.first(split.yesCount)
                                       : group.things.subspan(split.yesCount),
                                   Link{id, yes}, asked_.size(), spent_.size()});
        }
        return {std::move(nodes_), std::move(texts_)};
    }

private:
    struct Group {
        std::span<TextId> things;
        Link link = {};
        std::size_t askedCount = 0;
        std::size_t spentCount = 0;
    };

    void returnTo(const Group& group) {
        asked_.resize(group.askedCount);
        for (; spent_.size() > group.spentCount; spent_.pop_back())
            isSpent_[spent_.back()] = false;
    }

    NodeId hang(Link link, std::string_view text) {
        const auto id = static_cast<NodeId>(nodes_.size());
        nodes_.push_back({.textStart = static_cast<std::uint32_t>(texts_.size()),
                          .textLength = static_cast<std::uint32_t>(text.size())});
        texts_ += text;
        if (link.parent != noNode)
            (link.yes ? nodes_[link.parent].yes : nodes_[link.parent].no) = id;
        return id;
    }

    // How well `question` halves `things`, less their doubt. Nothing if it cannot be asked.
    std::optional<double> merit(TextId question, std::span<const TextId> things) {
        double yes = 0;
        double doubt = 0;
        for (const TextId thing : things) {
            if (++lookUps_ > maxLookUps)
                throw std::length_error("the deck is too large to rebuild");
            const Known* known = findKnown((*knowledge_)[thing], question);
            if (!known)
                return std::nullopt;
            yes += known->yes ? 1 : 0;
            doubt += known->doubt / 100.0;
        }
        const auto all = static_cast<double>(things.size());
        if (yes == 0 || yes == all) {
            // It will split no part of them either.
            isSpent_[question] = true;
            spent_.push_back(question);
            return std::nullopt;
        }
        return 4 * (yes / all) * (1 - yes / all) - doubt / all;
    }

    std::optional<TextId> bestQuestion(std::span<const TextId> things) {
        const TextId leastKnown = *std::ranges::min_element(
            things, {}, [&](TextId thing) { return (*knowledge_)[thing].size(); });
        std::optional<TextId> best;
        double bestMerit = 0;
        for (const Known& known : (*knowledge_)[leastKnown]) {
            if (isSpent_[known.question])
                continue;
            const auto found = merit(known.question, things);
            if (found && (!best || *found > bestMerit)) {
                best = known.question;
                bestMerit = *found;
            }
        }
        return best;
    }

    Split splitBy(TextId question, std::span<TextId> things) {
        const auto noSide = std::partition(things.begin(), things.end(), [&](TextId thing) {
            return findKnown((*knowledge_)[thing], question)->yes;
        });
        return {question, static_cast<std::size_t>(noSide - things.begin())};
    }

    const Facts* names_;
    Knowledge* knowledge_;
    std::vector<QuestionNode> nodes_;
    std::string texts_;
    std::vector<TextId> asked_;
    std::vector<TextId> spent_;
    std::vector<bool> isSpent_;
    std::size_t lookUps_ = 0;
};

double shareOfYes(Votes votes) {
    return votes.yes / (static_cast<double>(votes.yes) + votes.no);
}

} // namespace

std::optional<Split> splitByDegree(const Facts& facts, std::span<TextId> things,
                                   std::span<const TextId> asked) {
    std::optional<TextId> best;
    double widestGap = leastGapInDegree;
    double middle = 0;
    for (const Fact& fact : facts.about(things.front())) {
        const auto votesOf = [&](TextId thing) { return facts.votesAt(thing, fact.question); };
        if (std::ranges::find(asked, fact.question) != asked.end() ||
            std::ranges::find(things, Votes{}, votesOf) != things.end())
            continue;
        const auto share = [&](TextId thing) { return shareOfYes(votesOf(thing)); };
        const auto [lowest, highest] = std::ranges::minmax(things, {}, share);
        if (share(highest) - share(lowest) > widestGap) {
            best = fact.question;
            widestGap = share(highest) - share(lowest);
            middle = share(lowest) + widestGap / 2;
        }
    }
    if (!best)
        return std::nullopt;
    const auto noSide = std::partition(things.begin(), things.end(), [&](TextId thing) {
        return shareOfYes(facts.votesAt(thing, *best)) > middle;
    });
    return Split{*best, static_cast<std::size_t>(noSide - things.begin())};
}

Known knownFrom(TextId question, Votes votes, std::uint8_t trust) {
    const double share = shareOfYes(votes);
    const double leastDoubt = trust > 0 ? doubtPerDistrust * (topOfScale - trust) : 0;
    return {question, votes.yes >= votes.no,
            static_cast<std::uint8_t>(std::max(400 * share * (1 - share), leastDoubt))};
}

Known* findKnown(std::vector<Known>& known, TextId question) {
    const auto found = std::ranges::lower_bound(known, question, {}, &Known::question);
    return found != known.end() && found->question == question ? &*found : nullptr;
}

Tree growTree(const Facts& names, Knowledge& knowledge, const LastResort& lastResort) {
    return Grower(names, knowledge).grow(lastResort);
}

Knowledge knowledgeFrom(const Facts& facts) {
    Knowledge knowledge(facts.things().size());
    for (TextId thing = 0; thing < knowledge.size(); ++thing)
        for (const Fact& fact : facts.about(thing))
            knowledge[thing].push_back(
                knownFrom(fact.question, fact.votes, facts.trust(fact.question)));
    return knowledge;
}

Tree treeFromFacts(const Facts& facts) {
    Knowledge knowledge = knowledgeFrom(facts);
    if (knowledge.empty())
        throw std::invalid_argument("the facts hold no thing");
    return growTree(facts, knowledge, [&](std::span<TextId> things, auto asked) -> Split {
        if (const std::optional<Split> split = splitByDegree(facts, things, asked))
            return *split;
        std::string message = "no question known of them all tells these things apart:";
        for (const TextId thing : things.first(std::min<std::size_t>(things.size(), 10)))
            message += " '" + facts.things().text(thing) + "'";
        throw std::invalid_argument(message);
    });
}

} // namespace twenty
