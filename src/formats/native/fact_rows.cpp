#include "formats/native/fact_rows.hpp"

#include <algorithm>
#include <utility>

namespace twenty {
namespace {

constexpr std::size_t letterCount = 26;

[[noreturn]] void refuseManyFacts() {
    throw FormatError(0, "the deck holds more than the limit of " + counted(maxFacts, "fact") +
                             ", or of " + counted(maxNodes, "thing") + " or questions");
}

std::string votesText(Votes votes) {
    return std::to_string(votes.yes) + " " + std::to_string(votes.no);
}

// The votes that get a letter: the commonest. Large counts are rarely shared, so get none.
std::vector<Votes> commonVotes(const Facts& facts) {
    constexpr std::int32_t side = 128;
    std::vector<std::uint32_t> uses(std::size_t{side} * side);
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        for (const auto& [question, votes] : facts.about(thing))
            if (votes.yes < side && votes.no < side)
                ++uses[votes.yes * side + votes.no];
    std::vector<Votes> common;
    while (common.size() < letterCount) {
        const auto most = std::ranges::max_element(uses);
        if (std::exchange(*most, 0) == 0)
            break;
        const auto cell = static_cast<std::int32_t>(most - uses.begin());
        common.push_back({cell / side, cell % side});
    }
    return common;
}

std::string rowOf(std::span<const Fact> facts, const std::vector<Votes>& common) {
    std::string row;
    TextId next = 0;
    for (const auto& [question, votes] : facts) {
        if (question > next)
            row += std::to_string(question - next);
        next = question + 1;
        const auto letter = std::ranges::find(common, votes);
        if (letter != common.end())
            row += static_cast<char>('a' + (letter - common.begin()));
        else
            row += "(" + votesText(votes) + ")";
    }
    return row;
}

Votes takeVotes(const RecordReader& in, std::string_view& text) {
    const std::int32_t yes = in.takeNumber(text, 0, Facts::maxCount);
    return {yes, in.takeNumber(text, 0, Facts::maxCount)};
}

std::vector<Votes> readCommonVotes(RecordReader& in) {
    const std::size_t count = in.count("votes");
    if (count > letterCount)
        in.refuse("at most 26 kinds of votes");
    std::vector<Votes> common;
    for (char letter = 'a'; common.size() < count; ++letter) {
        std::string_view value = in.field({&letter, 1});
        common.push_back(takeVotes(in, value));
        if (!value.empty())
            in.refuse("two numbers");
    }
    return common;
}

void readRow(const RecordReader& in, std::string_view row, const std::vector<Votes>& common,
             const std::vector<TextId>& questions, std::vector<Fact>& facts) {
    if (facts.empty())
        facts.reserve(std::min(row.size(), questions.size()));
    for (std::size_t column = 0; !row.empty(); ++column) {
        if (isAsciiDigit(row[0]))
            column += static_cast<std::size_t>(in.takeNumber(row, 1, maxNodes));
        if (row.empty() || column >= questions.size())
            in.refuse("votes on the listed questions only");
        const auto letter = static_cast<std::size_t>(row[0] - 'a');
        const bool isSpelledOut = row[0] == '(';
        row.remove_prefix(1);
        if (letter < common.size()) {
            facts.push_back({questions[column], common[letter]});
            continue;
        }
        if (isSpelledOut)
            facts.push_back({questions[column], takeVotes(in, row)});
        if (!isSpelledOut || !row.starts_with(')'))
            in.refuse("a listed letter, or votes in brackets");
        row.remove_prefix(1);
    }
}

} // namespace

void writeFacts(RecordWriter& out, const Facts& facts) {
    if (facts.size() > maxFacts ||
        std::max(facts.things().size(), facts.questions().size()) > maxNodes)
        refuseManyFacts();
    out.count("questions", facts.questions().size());
    for (TextId question = 0; question < facts.questions().size(); ++question)
        out.text('Q', facts.questions().text(question));
    out.count("things", facts.things().size());
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        out.text('A', facts.things().text(thing));

    const std::vector<Votes> common = commonVotes(facts);
    out.count("votes", common.size());
    char letter = 'a';
    for (const Votes votes : common)
        out.field(std::string(1, letter++), votesText(votes));
    out.field("facts");
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        out.field(std::to_string(facts.plays(thing)), rowOf(facts.about(thing), common));
    }
}

Facts readFacts(RecordReader& in) {
    Facts facts;
    std::vector<TextId> questions(in.count("questions"));
    for (TextId& question : questions)
        question = facts.addQuestion(in.text('Q'));
    std::vector<TextId> things(in.count("things"));
    for (TextId& thing : things)
        thing = facts.addThing(in.text('A'));
    const std::vector<Votes> common = readCommonVotes(in);
    if (!in.field("facts").empty())
        in.refuse("'facts' alone");

    // Two spellings of one thing share a row here, so each thing's votes are set once.
    std::vector<std::vector<Fact>> rows(facts.things().size());
    std::size_t total = 0;
    for (const TextId thing : things) {
        std::string_view row = in.line();
        facts.addPlays(thing, in.takeNumber(row, 0, Facts::maxCount));
        total -= rows[thing].size();
        readRow(in, row, common, questions, rows[thing]);
        total += rows[thing].size();
        if (total > maxFacts)
            refuseManyFacts();
    }
    for (TextId thing = 0; thing < rows.size(); ++thing)
        facts.setVotes(thing, std::move(rows[thing]));
    return facts;
}

} // namespace twenty
