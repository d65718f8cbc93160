#include "game/asking/reading/lexicon.hpp"

#include <algorithm>
#include <utility>

#include "formats/about/clauses.hpp"
#include "game/asking/reading/word_files.hpp"
#include "language/articles.hpp"
#include "language/stems.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

constexpr std::string_view digits = "0123456789";

bool isArticle(const std::string& word) {
    return word == "my" || word == "your" || word == "our" ||
           (word.size() <= 4 && afterArticle(word + " x").size() == 1);
}

bool isNumber(std::string_view word) {
    return word.find_first_not_of(digits) == word.npos;
}

// Articles count here: "this animal" is the thing, but "is this an animal" asks about it.
bool startsWith(PhraseView phrase, PhraseView start) {
    for (std::size_t at = 0; at < start.size(); ++at) {
        const bool takesAnyArticle = at == 0 && start[0].article.empty();
        if (at == phrase.size() || phrase[at].key != start[at].key ||
            (!takesAnyArticle && phrase[at].article != start[at].article))
            return false;
    }
    return true;
}

// What a dropped token leaves to the one that follows it.
void passOn(const Token& dropped, Token& next) {
    next.skipped = dropped.skipped + dropped.said + ' ' + next.skipped;
    if (next.article.empty())
        next.article = dropped.article;
}

// `to`, bearing the words of `from`: one for one if they are as many, or else all on the first.
void appendInPlaceOf(PhraseView from, const Phrase& to, Phrase& phrase) {
    for (std::size_t at = 0; at < to.size(); ++at) {
        Token token = at == 0 || from.size() == to.size() ? from[at] : Token{};
        if (at == 0 && from.size() != to.size())
            token.said = wholeTextOf(from).substr(token.skipped.size());
        token.key = to[at].key;
        phrase.push_back(std::move(token));
    }
}

} // namespace

std::string keyOf(PhraseView phrase) {
    std::string key;
    for (const Token& token : phrase)
        key += token.key;
    return key;
}

std::string textOf(PhraseView phrase) {
    std::string text;
    for (const Token& token : phrase) {
        if (token.said.empty())
            continue;
        text += text.empty() ? "" : " ";
        // "A kind of insect" has lost the word that its article went with.
        text += token.article.empty()            ? token.said
                : token.article.starts_with('a') ? withArticle(token.said)
                                                 : token.article + ' ' + token.said;
    }
    return text;
}

std::string wholeTextOf(PhraseView phrase) {
    std::string text;
    for (const Token& token : phrase)
        if (!token.said.empty())
            text.append(text.empty() ? "" : " ").append(token.skipped).append(token.said);
    return text;
}

PhraseView afterIsIt(PhraseView sentence) {
    return sentence.subspan(sentence.size() > 1 && keyOf(sentence.first(2)) == "isit" ? 2 : 0);
}

std::string knownStemOf(const std::string& word) {
    constexpr std::size_t mostKept = 50'000;
    thread_local std::unordered_map<std::string, std::string> stems;
    if (stems.size() == mostKept)
        stems.clear();
    const auto [entry, isNew] = stems.try_emplace(word);
    if (isNew)
        entry->second = stemOf(word);
    return entry->second;
}

Lexicon::Lexicon() {
    for (const auto& [wrong, right] : entriesOf(WordFile::Spellings))
        for (const std::string& words : partsOf(right.empty() || isAffix(right) ? "" : wrong, ','))
            spellings_[wordKey(words)] = wordsOf(right);

    std::vector<std::pair<std::string, std::string>> swaps;
    for (const auto& [left, right] : entriesOf(WordFile::Synonyms)) {
        if (left.starts_with("---"))
            addStage(std::exchange(swaps, {}));
        else if (right == "=")
            for (std::string& word : wordsOf(left))
                unstemmed_.insert(std::move(word));
        else
            for (const std::string& part : partsOf(left, ','))
                for (std::string& way : expansionsOf(part))
                    swaps.emplace_back(std::move(way), right);
    }
    addStage(swaps);

    for (const WordEntry& entry : entriesOf(WordFile::Glue))
        for (const std::string& word : wordsOf(entry.left))
            glue_.insert(keyOf(phraseOf(word)));
}

// Both sides of a swap are read by the stages before its own.
void Lexicon::addStage(const std::vector<std::pair<std::string, std::string>>& swaps) {
    Stage stage;
    for (const auto& [from, to] : swaps) {
        Swap swap{phraseOf(from), phraseOf(to)};
        if (swap.from.empty())
            continue;
        std::vector<Swap>& rivals = stage[swap.from.front().key];
        const auto shorter = std::ranges::find_if(
            rivals, [&](const Swap& other) { return other.from.size() < swap.from.size(); });
        rivals.insert(shorter, std::move(swap));
    }
    stages_.push_back(std::move(stage));
}

WordList Lexicon::wordsIn(std::string_view text) const {
    WordList words;
    std::string parted(text);
    for (std::size_t at = parted.find('/'); at != parted.npos; at = parted.find('/'))
        parted.replace(at, 1, " or ");
    for (std::string& word : wordsOf(parted)) {
        const std::size_t letters = word.find_first_not_of(digits);
        if (letters > 0) {
            const std::string number = word.substr(0, letters);
            const bool goesOn = !words.empty() && isNumber(words.back());
            if (goesOn && text.find(words.back() + '.' + number) != text.npos)
                words.back() += '.' + number;
            else if (goesOn && text.find(',' + number) != text.npos && number.size() == 3)
                words.back() += number;
            else
                words.push_back(number);
            word.erase(0, letters);
        }
        auto right = words.empty() ? spellings_.end() : spellings_.find(words.back() + ' ' + word);
        if (right == spellings_.end())
            right = spellings_.find(word);
        else
            words.pop_back();
        if (right != spellings_.end())
            words.insert(words.end(), right->second.begin(), right->second.end());
        else if (!word.empty())
            words.push_back(std::move(word));
    }
    return words;
}

Phrase Lexicon::phraseOf(const WordList& words) const {
    Phrase phrase;
    phrase.reserve(words.size());
    std::string article;
    for (const std::string& word : words) {
        // At the end, or after another, "a" is the letter.
        if (article.empty() && &word != &words.back() && isArticle(word)) {
            article = word;
            continue;
        }
        phrase.push_back({unstemmed_.contains(word) ? word + '=' : knownStemOf(word), word, article,
                          article.empty() ? "" : article + ' '});
        article.clear();
    }
    for (const Stage& stage : stages_)
        phrase = swapped(std::move(phrase), stage);
    return phrase;
}

Phrase Lexicon::swapped(Phrase phrase, const Stage& stage) {
    Phrase result;
    result.reserve(phrase.size());
    for (std::span<Token> rest = phrase; !rest.empty();) {
        const Swap* swap = nullptr;
        if (const auto rivals = stage.find(rest.front().key); rivals != stage.end()) {
            const auto fits = std::ranges::find_if(
                rivals->second, [&](const Swap& one) { return startsWith(rest, one.from); });
            swap = fits == rivals->second.end() ? nullptr : &*fits;
        }
        const std::size_t length = swap != nullptr ? swap->from.size() : 1;
        if (swap == nullptr)
            result.push_back(std::move(rest.front()));
        else if (!swap->to.empty())
            appendInPlaceOf(rest.first(length), swap->to, result);
        else
            for (std::size_t at = 0; at < length && at + 1 < rest.size(); ++at)
                passOn(rest[at], rest[at + 1]);
        rest = rest.subspan(length);
    }
    return result;
}

Phrase Lexicon::sentenceOf(const WordList& words) const {
    const auto isIt = [](const Token& token) { return token.key == "it" || token.key == "its="; };
    Phrase sentence = phraseOf(words);
    if (std::ranges::any_of(sentence, isIt))
        return sentence;
    WordList addressed = words;
    std::ranges::replace(addressed, std::string("you"), std::string("it"));
    std::ranges::replace(addressed, std::string("your"), std::string("its"));
    return phraseOf(addressed);
}

const Lexicon& english() {
    static const Lexicon lexicon;
    return lexicon;
}

} // namespace twenty
