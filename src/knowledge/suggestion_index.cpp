#include "knowledge/suggestion_index.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

constexpr std::size_t blockBytes = 1 << 16;
constexpr std::uint32_t freeSlot = std::numeric_limits<std::uint32_t>::max();

} // namespace

SuggestionIndex::SuggestionIndex(const Deck& deck, bool ofQuestions)
    : deck_(&deck), ofQuestions_(ofQuestions), nodesLeft_{deck.tree().root()},
      factsOfQuestion_(ofQuestions ? deck.facts().questions().size() : 0) {
    const std::size_t mostTexts = deck.tree().size() / 2 + 1 + factsOfQuestion_.size();
    entries_.reserve(mostTexts);
    matchKeys_.reserve(mostTexts);
    slots_.assign(2 * mostTexts, freeSlot);
}

void SuggestionIndex::addNext() {
    const Facts& facts = deck_->facts();
    if (!nodesLeft_.empty()) {
        addNode();
    } else if (nextThing_ < facts.things().size()) {
        ofQuestions_ ? countFacts(nextThing_) : addProfile(nextThing_);
        ++nextThing_;
    } else if (nextQuestion_ < factsOfQuestion_.size()) {
        if (factsOfQuestion_[nextQuestion_] > 0)
            count(facts.questions().text(nextQuestion_), factsOfQuestion_[nextQuestion_]);
        ++nextQuestion_;
    } else {
        isComplete_ = true;
    }
}

void SuggestionIndex::addNode() {
    const Tree& tree = deck_->tree();
    const NodeId id = nodesLeft_.back();
    nodesLeft_.pop_back();
    if (tree.isQuestion(id) == ofQuestions_)
        count(tree.text(id), 1);
    if (tree.isQuestion(id))
        nodesLeft_.insert(nodesLeft_.end(), {tree.child(id, false), tree.child(id, true)});
}

// A familiar thing comes before its equals, and is found by its other names too.
void SuggestionIndex::addProfile(TextId thing) {
    const ThingProfile& profile = deck_->facts().profile(thing);
    if (profile == ThingProfile{})
        return;
    const std::uint32_t entry = slotOf(matchKey(deck_->facts().things().text(thing)));
    if (entry == freeSlot)
        return;
    entries_[entry].uses += profile.familiarity;
    for (const std::string& name : profile.otherNames)
        entries_.push_back({entries_[entry].text, keep(wordKey(name))});
}

void SuggestionIndex::countFacts(TextId thing) {
    for (const Fact& fact : deck_->facts().about(thing))
        ++factsOfQuestion_[fact.question];
}

void SuggestionIndex::count(std::string_view text, std::size_t uses) {
    const std::string exactKey = matchKey(text);
    std::uint32_t& entry = slotOf(exactKey);
    if (entry == freeSlot) {
        entry = static_cast<std::uint32_t>(entries_.size());
        matchKeys_.push_back(keep(exactKey));
        entries_.push_back({keep(trimmed(text)), keep(wordKey(text))});
    }
    entries_[entry].uses += uses;
}

// The slot that holds this match key's entry, or else the free one that would.
std::uint32_t& SuggestionIndex::slotOf(std::string_view key) {
    std::size_t at = std::hash<std::string_view>{}(key) % slots_.size();
    while (slots_[at] != freeSlot && matchKeys_[slots_[at]] != key)
        at = (at + 1) % slots_.size();
    return slots_[at];
}

// The view lasts as long as the index.
std::string_view SuggestionIndex::keep(std::string_view text) {
    if (textBlocks_.empty() ||
        textBlocks_.back().size() + text.size() > textBlocks_.back().capacity())
        textBlocks_.emplace_back().reserve(std::max(blockBytes, text.size()));
    std::vector<char>& block = textBlocks_.back();
    block.insert(block.end(), text.begin(), text.end());
    return {block.data() + (block.size() - text.size()), text.size()};
}

} // namespace twenty
