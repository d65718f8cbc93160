#include "language/plurals.hpp"

#include <algorithm>
#include <unordered_map>

#include "language/words.hpp"

namespace twenty {
namespace {

// Whole words, since their endings mislead: "feet" is of "foot", but "beet" is not of "boot".
constexpr std::string_view singularsAndPlurals =
    "foot feet tooth teeth goose geese mouse mice dormouse dormice louse lice woodlouse woodlice "
    "ox oxen child children grandchild grandchildren person people penny pence quiz quizzes "
    "man men woman women fireman firemen policeman policemen policewoman policewomen postman "
    "postmen mailman mailmen snowman snowmen fisherman fishermen caveman cavemen gentleman "
    "gentlemen businessman businessmen salesman salesmen spaceman spacemen merman mermen "
    "calf calves half halves elf elves shelf shelves bookshelf bookshelves wolf wolves werewolf "
    "werewolves knife knives penknife penknives wife wives midwife midwives life lives leaf leaves "
    "loaf loaves thief thieves scarf scarves dwarf dwarves wharf wharves hoof hooves "
    "cactus cacti fungus fungi octopus octopi hippopotamus hippopotami platypus platypi nucleus "
    "nuclei radius radii nautilus nautili larva larvae pupa pupae alga algae antenna antennae "
    "amoeba amoebae nebula nebulae vertebra vertebrae bacterium bacteria oasis oases";

constexpr std::string_view wordsOfTheirOwn =
    "glasses spectacles shorts pants jeans tights trunks briefs boxers slacks braces news goods "
    "customs manners arms woods greens blues spirits irons scales darts checkers draughts jacks "
    "bowls marbles compasses triops triceratops cyclops rhinoceros mantis ibis iris lens species "
    "series canvas atlas pancreas christmas mars wales james hermes ares paris texas";

// A shorter word and its plural are too often two words, as "u" and "us" are.
constexpr std::size_t shortestSingular = 3;

struct Irregulars {
    Irregulars() {
        const std::vector<std::string_view> words = entriesIn(singularsAndPlurals);
        for (std::size_t at = 0; at < words.size(); at += 2) {
            plurals[words[at]] = words[at + 1];
            singulars[words[at + 1]] = words[at];
        }
    }

    std::unordered_map<std::string_view, std::string_view> plurals;
    std::unordered_map<std::string_view, std::string_view> singulars;
};

const Irregulars& irregulars() {
    static const Irregulars all;
    return all;
}

bool endsInOneOf(std::string_view word, std::string_view letters) {
    return letters.find(word.back()) != letters.npos;
}

std::vector<std::string> regularPluralsOf(std::string_view singular) {
    const std::string word(singular);
    if (word.size() < shortestSingular && word != "tv" && word != "cd" && word != "pc")
        return {};
    if (endsInOneOf(word, "sxz") || word.ends_with("sh"))
        return {word + "es"};
    // Potatoes and pianos; peaches and stomachs.
    if (word.ends_with('o') || word.ends_with("ch"))
        return {word + "es", word + 's'};
    if (const std::string start = word.substr(0, word.size() - 1);
        word.ends_with('y') && !endsInOneOf(start, "aeou"))
        return {start + "ies", word + 's'};
    return {word + 's'};
}

} // namespace

std::vector<std::string> singularsOf(std::string_view word) {
    if (const auto singular = irregularSingularOf(word))
        return {std::string(*singular)};
    std::vector<std::string> singulars;
    if (word.size() < shortestSingular || !word.ends_with('s'))
        return singulars;
    const auto less = [&](std::size_t cut) { return std::string(word, 0, word.size() - cut); };
    for (std::string singular : {less(1), less(2), less(3) + 'y'})
        if (std::ranges::count(regularPluralsOf(singular), word) > 0)
            singulars.push_back(std::move(singular));
    return singulars;
}

std::vector<std::string> pluralsOf(std::string_view word) {
    std::vector<std::string> plurals = regularPluralsOf(word);
    // "Leaves" is of "leaf", and so not of "leave".
    std::erase_if(plurals, [](const std::string& plural) { return irregularSingularOf(plural); });
    if (const auto entry = irregulars().plurals.find(word); entry != irregulars().plurals.end())
        plurals.emplace_back(entry->second);
    return plurals;
}

std::optional<std::string_view> irregularSingularOf(std::string_view word) {
    const auto entry = irregulars().singulars.find(word);
    return entry == irregulars().singulars.end() ? std::nullopt : std::optional(entry->second);
}

bool onlyLooksPlural(std::string_view word) {
    static const std::vector<std::string_view> words = entriesIn(wordsOfTheirOwn);
    return std::ranges::count(words, word) > 0;
}

} // namespace twenty
