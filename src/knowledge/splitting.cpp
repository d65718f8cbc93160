#include "knowledge/splitting.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

namespace twenty {
namespace {

// As a share of the votes: a little less than one grade.
constexpr double leastGapInDegree = 0.2;

// People dispute even a firm answer this much, for each step that its trust is from the top.
constexpr double doubtPerDistrust = 8;

// What a group of things says to one question.
struct Count {
    std::int32_t known = 0;
    std::int32_t yes = 0;
    std::int32_t doubt = 0;
};

// A group's counts are its parent's, less those of the smaller half, which is grown first.
class Grower {
public:
    Grower(const Facts& names, Knowledge& knowledge)
        : names_(&names), knowledge_(&knowledge), questions_(names.questions().size()),
          timesAsked_(questions_) {}

    Tree grow(const LastResort& lastResort, const OnBlank& onBlank) {
        std::vector<TextId> things(knowledge_->size());
        std::iota(things.begin(), things.end(), TextId{0});
        count(things, 0, 1);
        for (std::vector<Group> waiting{{.things = things}}; !waiting.empty();) {
            const Group group = waiting.back();
            waiting.pop_back();
            if (group.things.size() == 1) {
                hang(group.link, names_->things().text(group.things.front()));
                count(group.things, group.level, -1);
                continue;
            }
            for (; asked_.size() > group.askedCount; asked_.pop_back())
                --timesAsked_[asked_.back()];
            auto question = bestQuestion(group);
            question = question || !onBlank ? question : bestDespiteBlanks(group);
            divide(group,
                   question ? splitBy(*question, group.things, onBlank)
                            : lastResort(group.things, asked_),
                   waiting);
        }
        return {std::move(nodes_), std::move(texts_)};
    }

private:
    struct Group {
        std::span<TextId> things;
        Link link = {};
        std::size_t askedCount = 0;
        std::size_t level = 0; // Of its counts.
    };

    void divide(const Group& group, Split split, std::vector<Group>& waiting) {
        const NodeId id = hang(group.link, names_->questions().text(split.question));
        asked_.push_back(split.question);
        timesAsked_.resize(names_->questions().size());
        ++timesAsked_[split.question];
        Group larger{group.things.subspan(split.yesCount), {id, false}, asked_.size(), group.level};
        Group smaller{group.things.first(split.yesCount), {id, true}, asked_.size(), group.level};
        if (smaller.things.size() > larger.things.size())
            std::swap(smaller, larger);
        count(smaller.things, smaller.level, -1);
        count(smaller.things, ++smaller.level, 1);
        waiting.insert(waiting.end(), {larger, smaller});
    }

    void count(std::span<const TextId> things, std::size_t level, std::int32_t sign) {
        if (level == counts_.size())
            counts_.emplace_back(questions_);
        for (const TextId thing : things)
            for (const Known& known : (*knowledge_)[thing]) {
                Count& count = counts_[level][known.question];
                count.known += sign;
                // A reply that the last resort has reversed must leave nothing behind.
                count.yes = count.known == 0 ? 0 : count.yes + (known.yes ? sign : 0);
                count.doubt += sign * known.doubt;
            }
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

    // The one known of them all that best halves them, less their doubt.
    std::optional<TextId> bestQuestion(const Group& group) const {
        const auto all = static_cast<double>(group.things.size());
        std::optional<TextId> best;
        double bestMerit = 0;
        for (const Known& known : (*knowledge_)[group.things.front()]) {
            const Count& count = counts_[group.level][known.question];
            if (count.known < all || count.yes == 0 || count.yes == count.known ||
                timesAsked_[known.question] > 0)
                continue;
            const double share = count.yes / all;
            const double merit = 4 * share * (1 - share) - count.doubt / 100.0 / all;
            if (!best || merit > bestMerit) {
                best = known.question;
                bestMerit = merit;
            }
        }
        return best;
    }

    // The one with the most things on its smaller side, counting only what is known.
    std::optional<TextId> bestDespiteBlanks(const Group& group) const {
        const auto fewer = [](const Count& count) {
            return std::min(count.yes, count.known - count.yes);
        };
        const std::vector<Count>& counts = counts_[group.level];
        const auto best = std::ranges::max_element(counts, {}, fewer);
        if (best == counts.end() || fewer(*best) == 0)
            return std::nullopt;
        return static_cast<TextId>(best - counts.begin());
    }

    Split splitBy(TextId question, std::span<TextId> things, const OnBlank& onBlank) {
        const auto noSide = std::partition(things.begin(), things.end(), [&](TextId thing) {
            const Known* known = findKnown((*knowledge_)[thing], question);
            if (!known)
                onBlank(thing, question);
            return known && known->yes;
        });
        return {question, static_cast<std::size_t>(noSide - things.begin())};
    }

    const Facts* names_;
    Knowledge* knowledge_;
    std::size_t questions_; // Without those that the last resort adds.
    std::vector<QuestionNode> nodes_;
    std::string texts_;
    std::vector<TextId> asked_;
    std::vector<int> timesAsked_;
    std::vector<std::vector<Count>> counts_; // By level and question.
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

std::vector<Known> knownOf(const Facts& facts, TextId thing) {
    std::vector<Known> known;
    known.reserve(facts.about(thing).size());
    for (const auto [question, votes] : facts.about(thing)) {
        const double share = shareOfYes(votes);
        const std::uint8_t trust = facts.trust(question);
        const double leastDoubt = !facts.makesSense(thing, question) ? 100
                                  : trust > 0 ? doubtPerDistrust * (topOfScale - trust)
                                              : 0;
        const double doubt = std::max(400 * share * (1 - share), leastDoubt);
        known.push_back({question, votes.yes >= votes.no, static_cast<std::uint8_t>(doubt)});
    }
    return known;
}

Known* findKnown(std::vector<Known>& known, TextId question) {
    const auto found = std::ranges::lower_bound(known, question, {}, &Known::question);
    return found != known.end() && found->question == question ? &*found : nullptr;
}

Tree growTree(const Facts& names, Knowledge& knowledge, const LastResort& lastResort,
              const OnBlank& onBlank) {
    return Grower(names, knowledge).grow(lastResort, onBlank);
}

Knowledge knowledgeFrom(const Facts& facts) {
    Knowledge knowledge(facts.things().size());
    for (TextId thing = 0; thing < knowledge.size(); ++thing)
        knowledge[thing] = knownOf(facts, thing);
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
