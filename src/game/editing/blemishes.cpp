#include <algorithm>

#include "game/editing/clean_up.hpp"
#include "game/editing/thing_places.hpp"
#include "game/name_finder.hpp"
#include "game/wording.hpp"
#include "knowledge/health.hpp"
#include "knowledge/phrases.hpp"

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

} // namespace

ChecklistEntry Blemish::entry() const {
    std::string others;
    for (std::size_t i = 1; i < texts.size(); ++i)
        others.append(i == 1 ? "" : ", ").append(inQuotes(texts[i], 80));
    const char* pattern = kind == Kind::RudeThing      ? "Remove the thing $1"
                          : kind == Kind::RudeQuestion ? "Remove the question $1"
                          : kind == Kind::SameThing    ? "Unite $2 with $1"
                                                       : "Ask $1 only once";
    return {filledIn(pattern, {inQuotes(texts[0]), others}),
            places == 0 ? "Only in Smart mode" : filledIn("In $1", {counted(places, "place")})};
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
    std::vector<std::size_t> weights; // Of the name that is to stay.
    NameFinder finder;
    for (TextId thing = 0; thing < all.things.size(); ++thing) {
        const std::string& name = all.things.text(thing);
        const std::size_t places = all.places[thing].size();
        const std::size_t weight = isDescribed(deck.facts(), name) ? deck.tree().size() : places;
        auto group = finder.find(name);
        if (!group || (weight > places && weights[*group] == weight)) {
            group = static_cast<TextId>(groups.size());
            groups.push_back({Blemish::Kind::SameThing, {}});
            weights.push_back(0);
        }
        finder.add(name, *group);
        std::vector<std::string>& texts = groups[*group].texts;
        texts.insert(weight > weights[*group] ? texts.begin() : texts.end(), name);
        weights[*group] = std::max(weights[*group], weight);
        groups[*group].places += places;
    }
    std::erase_if(groups, [](const Blemish& group) { return group.texts.size() < 2; });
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
