// Puts changes into words, each once however many decks bring it.
#pragma once

#include <set>

#include "editing/checklist.hpp"
#include "editing/merging/origin.hpp"
#include "editing/rude_words.hpp"

namespace twenty {

/// What tells an entry from every other, in this list and in a later one.
std::string keyOfThing(std::string_view thing);
std::string keyOfQuestion(std::string_view question);
std::string keyOfReplies(std::size_t source);
std::string keyOf(const Changes::Lesson& lesson);
std::string keyOf(const Changes::Correction& correction);
std::string keyOf(const Changes::Rewording& rewording);

class Listing {
public:
    /// Both must outlive this.
    Listing(const Origin& origin, const RudeWords& rude) : origin_(origin), rude_(rude) {}

    /// `source` may be empty, for a list that has only one. `offers` are further lessons.
    void add(const std::string& source, const Changes& changes,
             const std::vector<Changes::Lesson>& offers);

    /// The entries kind by kind, the suspect ones first. `keys` gets the key of each, in order.
    Checklist take(TextTable& keys);

private:
    enum class Kind : std::uint8_t { Thing, Question, Correction, Offer, Removal, Replies };

    struct Item {
        Kind kind;
        ChecklistEntry entry;
        std::string sources = {};
        std::set<std::string> named = {}; // A pupil may hand in twice.
    };

    /// `words` is what the entry would bring into the deck. `whyNot` leaves it unticked.
    void note(Kind kind, const std::string& key, std::string text, std::string_view words,
              const std::string& whyNot = {});
    void addLesson(const Changes::Lesson& lesson);
    void addQuestion(const std::string& question);
    void addReplies(const Changes& changes);

    const Origin& origin_;
    const RudeWords& rude_;
    std::string source_;
    std::size_t sources_ = 0;
    TextTable keys_;
    std::vector<Item> entries_;
};

} // namespace twenty
