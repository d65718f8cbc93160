#include "editing/rude_words.hpp"

#include <algorithm>
#include <vector>

#include "language/plurals.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

enum Kind : std::uint8_t { Start, Rude, Harmless };

// What a game about animals and things can't do without.
constexpr std::string_view harmless =
    "blue tit|great tit|coal tit|marsh tit|willow tit|crested tit|bearded tit|tailed tit|"
    "maine coon|wild ass|horny toad|horny devil|horny scale|cock a doodle|moby dick|pussy cat|"
    "pussy willow|suck|sucks blood|sucks up|snatch|butt|big black|jelly donut|tied up|"
    "cock of the rock|beanbag|booby|booties|bung|chug|chunky|cocky|cornhole|cumquat|kumquat|"
    "ding dong|eight ball|faeces|flange|gables|gypsy moth|ho ho|ho chi|hoes|homo erectus|"
    "homo habilis|homo sapiens|jackass penguin|jig|jigs|jigger|kung fu|limy|muff|niggle|nip|nips|"
    "pansy|pansies|pollock|pom|poms|poo|poop|pooping|prick you|puke|puss in boots|puss moth|"
    "rigger|sooty|spit|spitter|sucker|tang|tinker|triplex|twinkie|vomit|weed whacker|welfare|whiz|"
    "willie|yank|yanks|barf|panties|bong joon ho|min ho|dick dastardly|dick van dyke|"
    "dick whittington|spotted dick";

} // namespace

RudeWords::RudeWords(std::string_view list) {
    add(list, Rude);
    add(harmless, Harmless);
}

void RudeWords::add(std::string_view list, TextId kind) {
    while (!list.empty()) {
        const std::string_view entry = list.substr(0, list.find('|'));
        list.remove_prefix(std::min(list.size(), entry.size() + 1));
        std::string phrase;
        for (const std::string& word : wordsOf(entry))
            kinds_.try_emplace(phrase.append(phrase.empty() ? "" : " ").append(word), Start);
        kinds_[phrase] = kind;
    }
}

std::string RudeWords::foundIn(std::string_view text) const {
    const std::vector<std::string> words = wordsOf(text);
    for (std::size_t first = 0; first < words.size(); ++first) {
        // The longest phrase decides.
        std::string found;
        std::string phrase;
        for (std::size_t last = first; last < words.size(); ++last) {
            const std::string start = phrase.empty() ? "" : phrase + ' ';
            phrase = start + words[last];
            auto entry = kinds_.find(phrase);
            for (const std::string& singular : singularsOf(words[last]))
                if (entry == kinds_.end())
                    entry = kinds_.find(start + singular);
            if (entry == kinds_.end())
                break;
            if (entry->second != Start)
                found = entry->second == Rude ? entry->first : "";
            if (entry->second == Harmless)
                first = last;
        }
        if (!found.empty())
            return found;
    }
    return {};
}

} // namespace twenty
