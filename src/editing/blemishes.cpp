#include <algorithm>
#include <tuple>
#include <unordered_set>

#include "editing/clean_up.hpp"
#include "editing/thing_places.hpp"
#include "knowledge/health.hpp"
#include "knowledge/thing_index.hpp"
#include "language/articles.hpp"
#include "language/phrases.hpp"

namespace twenty {
namespace {

// Counts the places of each text, in the order of their first.
class BlemishCounter {
public:
    explicit BlemishCounter(Blemish::Kind kind, std::vector<Blemish>& found)
        : kind_(kind), found_(found), first_(found.size()) {}

    void add(std::string_view text, std::size_t places) {
        const TextId id = texts_.add(text);
        if (first_ + id == found_.size())
            found_.push_back({kind_, {texts_.text(id)}});
        found_[first_ + id].places += places;
    }

private:
    Blemish::Kind kind_;
    std::vector<Blemish>& found_;
    std::size_t first_;
    TextTable texts_;
};

bool isDescribed(const Facts& facts, std::string_view name) {
    const auto thing = facts.things().find(name);
    return thing && facts.profile(*thing).familiarity > 0;
}

// An author's name is best, then one that is no plural, then the commonest, and then the shortest,
// which has the fewest stray spaces and marks.
std::vector<TextId> bestNamesFirst(const ThingPlaces& all, const Facts& facts) {
    std::unordered_set<std::string> keys;
    for (TextId thing = 0; thing < all.things.size(); ++thing)
        keys.insert(nameKey(all.things.text(thing)));
    std::vector<std::tuple<bool, bool, bool, std::size_t, std::size_t, TextId>> ranks;
    for (TextId thing = 0; thing < all.things.size(); ++thing) {
        const std::string& name = all.things.text(thing);
        const NameForms forms = NameForms::of(name);
        const bool isPlural = std::ranges::any_of(
            forms.singulars, [&](const std::string& singular) { return keys.contains(singular); });
        ranks.emplace_back(!isDescribed(facts, name), isPlural && !forms.onlyLooksPlural,
                           !(isPlural && forms.onlyLooksPlural), ~all.places[thing].size(),
                           afterArticle(name).size(), thing);
    }
    std::ranges::sort(ranks);
    std::vector<TextId> things(ranks.size());
    std::ranges::transform(ranks, things.begin(),
                           [](const auto& rank) { return std::get<5>(rank); });
    return things;
}

} // namespace

ChecklistEntry Blemish::entry() const {
    std::string others;
    for (std::size_t i = 1; i < texts.size(); ++i)
        others.append(i == 1 ? "" : ", ").append(inQuotes(texts[i], 80));
    const char* pattern = kind == Kind::RudeThing      ? "Remove the thing $1"
                          : kind == Kind::RudeQuestion ? "Remove the question $1"
                          : kind == Kind::SameThing    ? "Unite $2 with $1"
                                                       : "Ask $1 only once";
    const char* where = places == 0 ? "Only in Smart mode"
                        : isInDoubt ? "In $1. They may be two things"
                                    : "In $1";
    return {.text = filledIn(pattern, {inQuotes(texts[0]), others}),
            .detail = filledIn(where, {counted(places, "place")}),
            .option = kind == Kind::SameThing ? "Keep other" : ""};
}

void Blemish::keepNextName() {
    std::ranges::rotate(texts, texts.begin() + 1);
}

std::vector<Blemish> tickedAmong(const std::vector<Blemish>& blemishes, const Checklist& list) {
    std::vector<Blemish> ticked;
    for (std::size_t i = 0; i < list.size(); ++i)
        if (list[i].isTicked)
            ticked.push_back(blemishes[i]);
    return ticked;
}

std::vector<Blemish> findRudeEntries(const Deck& deck, const RudeWords& rude) {
    const Tree& tree = deck.tree();
    std::vector<Blemish> found;
    const auto search = [&](bool questions, BlemishCounter& counter) {
        forEachNode(tree, [&](NodeId id, const Path&) {
            if (tree.isQuestion(id) == questions && !rude.foundIn(tree.text(id)).empty())
                counter.add(tree.text(id), 1);
        });
    };
    BlemishCounter things(Blemish::Kind::RudeThing, found);
    search(false, things);
    BlemishCounter questions(Blemish::Kind::RudeQuestion, found);
    search(true, questions);
    const Facts& facts = deck.facts();
    for (TextId question = 0; question < facts.questions().size(); ++question) {
        if (rude.foundIn(facts.questions().text(question)).empty())
            continue;
        TextId thing = 0;
        while (thing < facts.things().size() && facts.votesAt(thing, question) == Votes{})
            ++thing;
        if (thing < facts.things().size())
            questions.add(facts.questions().text(question), 0);
    }
    return found;
}

std::vector<Blemish> findSameThings(const Deck& deck) {
    const ThingPlaces all(deck.tree());
    std::vector<Blemish> groups;
    // Only the first name of a group is sought, so that one likeness doesn't lead on to another.
    ThingIndex firsts;
    std::vector<Blemish> doubts;
    for (const TextId thing : bestNamesFirst(all, deck.facts())) {
        const std::string& name = all.things.text(thing);
        const std::size_t places = all.places[thing].size();
        const std::vector<NamedThing> found =
            isDescribed(deck.facts(), name) ? std::vector<NamedThing>() : firsts.find(name);
        if (!found.empty() && found[0].match != Match::Near) {
            groups[found[0].thing].texts.push_back(name);
            groups[found[0].thing].places += places;
            continue;
        }
        if (!found.empty()) {
            const std::string& first = groups[found[0].thing].texts[0];
            doubts.push_back(
                {Blemish::Kind::SameThing, {first, name}, all.of(first).size() + places, true});
        }
        firsts.add(name, static_cast<TextId>(groups.size()));
        groups.push_back({Blemish::Kind::SameThing, {name}, places});
    }
    std::erase_if(groups, [](const Blemish& group) { return group.texts.size() < 2; });
    groups.insert(groups.end(), doubts.begin(), doubts.end());
    return groups;
}

std::vector<Blemish> findAskedTwice(const Deck& deck) {
    std::vector<Blemish> found;
    BlemishCounter questions(Blemish::Kind::AskedTwice, found);
    for (const AskedTwice& twice : examine(deck).askedTwice)
        questions.add(deck.tree().text(twice.again), 1);
    return found;
}

} // namespace twenty
