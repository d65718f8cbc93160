#include "language/sounds.hpp"

#include <vector>

#include "language/words.hpp"

namespace twenty {
namespace {

// Letters and their sound, the first that fits being taken. ^ and $ are the ends of the word, `a`
// is any vowel, and - is silence.
constexpr std::string_view lettersAndSounds =
    "^kn n ^wr r ^wh w ^y y ^h h ^w w tion Xan sion Xan ture$ Ca tch C ch C sh X ph f th f dge j "
    "ght t gh$ - ck k qu kw ce$ s ces$ s ce sa ci sa cy sa ge$ j ge ja gi ja gy ja le$ al les$ als "
    "mb$ m re$ - er$ a or$ a ar$ a ur$ a ers$ as es$ s e$ - c k q k x ks z s v f e a i a o a u a "
    "y a w a h - ^ - $ -";

// Many speakers drop the r of "shark".
void append(char part, std::string& sound) {
    if (part == '-' || sound.ends_with(part))
        return;
    if (part != 'a' && sound.ends_with("ar"))
        sound.pop_back();
    sound += part;
}

} // namespace

std::string soundOf(std::string_view word) {
    static const std::vector<std::string_view> rules = entriesIn(lettersAndSounds);
    const std::string whole = std::string("^").append(word).append("$");
    std::string sound;
    for (std::string_view rest = whole; !rest.empty();) {
        std::size_t rule = 0;
        while (rule < rules.size() && (rules[rule][0] != rest[0] || !rest.starts_with(rules[rule])))
            rule += 2;
        const bool isListed = rule < rules.size();
        for (const char part : isListed ? rules[rule + 1] : rest.substr(0, 1))
            append(part, sound);
        rest.remove_prefix(isListed ? rules[rule].size() : 1);
    }
    return sound;
}

} // namespace twenty
