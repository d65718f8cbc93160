#include "language/sheet_words.hpp"

#include <algorithm>
#include <array>

#include "language/phrases.hpp"
#include "language/text.hpp"
#include "language/words.hpp"

namespace twenty {
namespace {

// Each list has a space at either end.
bool isIn(std::string_view list, const std::string& key) {
    return !key.empty() && list.find(' ' + key + ' ') != std::string_view::npos;
}

// Empty for a text that is too long to be in a list.
std::string cellKey(std::string_view cell) {
    const bool mayBeListed = cell.size() <= 20 && cell.find_first_of(" ?") == cell.npos;
    return mayBeListed ? matchKey(cell) : "";
}

// Spreadsheets write TRUE and FALSE in their own language.
constexpr std::string_view yesWords =
    " yes y true ja oui si sí sì sim tak ano áno da igen evet kyllä wahr vrai verdadero vero "
    "verdadeiro waar sant sann sand tosi prawda pravda igaz doğru adevărat да так истина істина "
    "ναι αληθέσ 是 真 はい 예 네 نعم כן हाँ ";
constexpr std::string_view noWords =
    " no n false nein non não nao nee nej nei nie ne nu nem hayır hayir ei falsch faux falso "
    "onwaar falskt falsk usann epätosi fałsz nepravda hamis yanlış yanliş fals нет ні ложь "
    "хибність όχι οχι ψευδέσ 否 假 いいえ 아니요 아니오 لا לא नहीं ";

// In the order of Heading, without accents or spaces.
constexpr std::array<std::string_view, 14> headings{
    "",
    " name names firstname givenname babyname forename nom prenom nombre nome naam voornaam "
    "vorname namn navn imie jmeno имя ",
    " thing things animal animals object item species word creature character bird plant pet "
    "tier ding objet objeto oggetto animale dier cosa coisa nazwa название ",
    " count number n births babies people frequency freq total occurrences anzahl aantal "
    "frecuencia ",
    " sex gender geschlecht sexe sexo sesso geslacht ",
    " rank year state percent share prop age surname lastname rang jahr ",
    " colour color size shape habitat diet ",
    " legs wings arms eyes horns wheels sides corners petals ",
    " id no nr # code ref index row uuid email emailaddress ",
    " note notes comment comments remarks description ",
    " timestamp date time starttime completiontime ",
    " alsocalled othernames ",
    " picture emoji ",
    " familiarity ",
};

// Leaves room in a line for a value and a question mark.
constexpr std::size_t longestSubject = 9'800;

std::string subjectOf(std::string_view heading) {
    heading.remove_suffix(questionMarkLength(heading));
    if (heading.ends_with(':'))
        heading.remove_suffix(1);
    std::string subject(firstCharacters(trimmed(heading), longestSubject));
    if (subject.find(' ') == std::string::npos)
        std::ranges::replace(subject, '_', ' ');
    if (!subject.empty() && subject[0] >= 'a' && subject[0] <= 'z')
        subject[0] = static_cast<char>(subject[0] - 'a' + 'A');
    return std::string(trimmed(subject));
}

std::optional<bool> sideOf(std::string_view cell, std::string_view yes, std::string_view no) {
    const std::string key = cellKey(cell);
    return isIn(yes, key)  ? std::optional(true)
           : isIn(no, key) ? std::optional(false)
                           : std::nullopt;
}

} // namespace

std::optional<bool> yesOrNoIn(std::string_view word) {
    return sideOf(word, yesWords, noWords);
}

std::optional<bool> yesOrNoInInitial(std::string_view letter) {
    return letter.size() == 1 ? sideOf(letter, " t v w s j ", " f ") : std::nullopt;
}

bool namesSex(std::string_view cell) {
    return isIn(" f m w female male girl boy ", cellKey(cell));
}

Heading headingOf(std::string_view heading) {
    if (heading.size() > 40)
        return Heading::Other;
    const std::string key = runTogether(wordKey(heading));
    for (std::size_t kind = 0; kind < headings.size(); ++kind)
        if (isIn(headings[kind], key))
            return static_cast<Heading>(kind);
    return Heading::Other;
}

bool endsAsNamed(std::string_view heading) {
    const Heading last = headingOf(heading.substr(heading.find_last_of(" _") + 1));
    return last == Heading::Name || last == Heading::Thing;
}

bool asksYesOrNo(std::string_view heading) {
    return endsWithQuestionMark(heading) &&
           !isIn(" how what which where when who ", cellKey(heading.substr(0, heading.find(' '))));
}

std::string questionFor(std::string_view heading) {
    return endsWithQuestionMark(heading) ? std::string(heading) : subjectOf(heading) + '?';
}

std::string questionFor(std::string_view heading, std::string_view value) {
    const std::string subject = subjectOf(heading);
    const std::string noun = matchKey(subject);
    const Heading kind = headingOf(subject);
    if (kind == Heading::Trait)
        return filledIn("Is its $1 $2?", {noun, value});
    if (kind == Heading::Parts && value.find_first_of("0123456789") == 0)
        return filledIn("Does it have $1 $2?",
                        {value, noun.substr(0, noun.size() - (value == "1" ? 1 : 0))});
    return filledIn("$1: $2?", {subject, value});
}

} // namespace twenty
