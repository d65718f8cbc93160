#include <algorithm>
#include <array>

#include "formats/readers.hpp"
#include "formats/text/fitter.hpp"
#include "formats/text/words.hpp"
#include "knowledge/grade.hpp"
#include "knowledge/limits.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

using table::appendCell;

// In the order of Grade.
constexpr std::array<std::string_view, 5> gradeWords{"no", "probably not", "sometimes", "probably",
                                                     "yes"};

void appendText(std::string& csv, std::string_view text, Fitter& fitter) {
    appendCell(csv, fitter.fitNonBlank(typedLine(text), maxLineCharacters));
}

void appendProfile(std::string& csv, const ThingProfile& profile, Fitter& fitter) {
    std::string names;
    for (const std::string& name : profile.otherNames)
        names += (names.empty() ? "" : ";") + name;
    for (const std::string& cell :
         {names, profile.picture,
          profile.familiarity > 0 ? std::to_string(profile.familiarity) : ""})
        appendCell(csv += ',', fitter.fit(cell, maxLineCharacters));
}

// The tree's things and questions, each once, and the way down to each place of a thing.
class Places {
public:
    Places(const Tree& tree, TextTable& questions) : above_(tree.idLimit()) {
        forEachNode(tree, [&](NodeId id, const Path&) {
            if (tree.isQuestion(id)) {
                const TextId question = questions.add(tree.text(id));
                for (const bool yes : {true, false})
                    above_[tree.child(id, yes)] = {{id, yes}, question};
            } else {
                const TextId thing = things.add(tree.text(id));
                leaves_.resize(things.size());
                leaves_[thing].push_back(id);
            }
        });
    }

    void addVotes(TextId thing, std::vector<Votes>& row) const {
        for (NodeId id : leaves_[thing])
            for (; above_[id].link.parent != noNode; id = above_[id].link.parent)
                ++(above_[id].link.yes ? row[above_[id].question].yes
                                       : row[above_[id].question].no);
    }

    TextTable things;

private:
    struct Above {
        Link link;
        TextId question = 0;
    };

    std::vector<Above> above_;
    std::vector<std::vector<NodeId>> leaves_;
};

// For each question of the facts, its place among `questions`, which gains those that hold votes.
std::vector<std::optional<TextId>> addVotedQuestions(const Facts& facts, TextTable& questions) {
    const std::vector<bool> holdsVotes = facts.questionsWithVotes();
    std::vector<std::optional<TextId>> columns(holdsVotes.size());
    for (TextId question = 0; question < columns.size(); ++question)
        if (holdsVotes[question])
            columns[question] = questions.add(facts.questions().text(question));
    return columns;
}

// Facts come before places, and where a place is only a guess the cell stays empty.
void putFacts(const Facts& facts, TextId thing, const std::vector<std::optional<TextId>>& columns,
              std::vector<Votes>& row) {
    const bool isGraded = table::isGraded(facts, thing);
    for (TextId question = 0; isGraded && question < columns.size(); ++question)
        if (columns[question] && facts.trust(question) > 0)
            row[*columns[question]] = {};
    for (const Fact& fact : facts.about(thing))
        row[columns[fact.question].value_or(0)] = fact.votes;
}

} // namespace

Written writeTable(const Deck& deck, First) {
    const Facts& facts = deck.facts();
    TextTable questions;
    const auto columns = addVotedQuestions(facts, questions);
    const Places places(deck.tree(), questions);
    table::checkSize(places.things.size(), 4 + questions.size(), 0);

    Fitter fitter(Unfit::None);
    std::string csv = std::string("\uFEFF").append(table::ownHeadings);
    for (TextId question = 0; question < questions.size(); ++question)
        appendText(csv += ',', questions.text(question), fitter);
    for (TextId thing = 0; thing < places.things.size(); ++thing) {
        std::vector<Votes> row(questions.size());
        places.addVotes(thing, row);
        const auto known = facts.things().find(places.things.text(thing));
        if (known)
            putFacts(facts, *known, columns, row);
        appendText(csv += '\n', places.things.text(thing), fitter);
        appendProfile(csv, known ? facts.profile(*known) : ThingProfile{}, fitter);
        for (const Votes votes : row) {
            const std::optional<Grade> grade = gradeOf(votes);
            csv.append(",").append(grade ? gradeWords.at(static_cast<std::size_t>(*grade)) : "");
        }
    }
    return {std::move(csv += '\n'), fitter.notes()};
}

// A thing that was taught in play has a player's votes, which weigh less, and its path is true.
bool table::isGraded(const Facts& facts, TextId thing) {
    const AbridgedFacts known = facts.abridged(thing);
    return known.complete > 0 || (known.listed.empty() && facts.plays(thing) == 0) ||
           std::ranges::any_of(known.listed, [&](const Fact& fact) {
               return facts.trust(fact.question) > 0 &&
                      fact.votes.yes + fact.votes.no >= plainNo.no;
           });
}

// A spreadsheet would take some texts for formulas, and an apostrophe before them stops that.
void table::appendCell(std::string& csv, std::string_view text) {
    const std::string line = typedLine(text);
    const bool needsQuotes = line.find_first_of(",\"") != std::string::npos;
    csv += needsQuotes ? "\"" : "";
    csv += line.find_first_of("=+-@'") == 0 ? "'" : "";
    for (const char byte : line)
        csv.append(byte == '"' ? 2 : 1, byte);
    csv += needsQuotes ? "\"" : "";
}

void table::checkSize(std::size_t things, std::size_t columns, std::size_t line) {
    const std::string limit = columns > maxColumns    ? counted(maxColumns, "column")
                              : things > maxNodes / 2 ? counted(maxNodes / 2, "row")
                              : std::uint64_t{things} * columns > maxCells
                                  ? counted(maxCells, "cell")
                                  : "";
    if (!limit.empty())
        throw FormatError(line, "the table is past the limit of " + limit +
                                    (line == 0 ? "; save it as .deck" : "; split it up"));
}

} // namespace twenty
