#include "formats/native/vote_lines.hpp"

#include <algorithm>
#include <utility>

#include "formats/native/vote_letters.hpp"

namespace twenty {
namespace {

using Rows = std::vector<std::vector<Fact>>;

// Things that follow each other in the file's list, and have the same votes on a question.
struct Run {
    std::size_t first = 0;
    std::size_t end = 0;
    Fact fact;
};

std::size_t takeCount(const RecordReader& in, std::string_view& line, std::size_t otherwise) {
    return isAsciiDigit(line[0]) ? static_cast<std::size_t>(in.takeNumber(line, 1, maxNodes))
                                 : otherwise;
}

void writeRows(RecordWriter& out, const Facts& facts, const VoteLetters& letters) {
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        std::string row;
        TextId next = 0;
        for (const auto& [question, votes] : facts.about(thing)) {
            if (question > next)
                row += std::to_string(question - next);
            next = question + 1;
            letters.append(row, votes);
        }
        out.field(std::to_string(facts.plays(thing)), row);
    }
}

Rows readRows(RecordReader& in, const Listed& listed, const VoteLetters& letters, Facts& facts) {
    Rows rows(facts.things().size());
    std::size_t total = 0;
    for (const TextId thing : listed.things) {
        std::string_view row = in.line();
        facts.addPlays(thing, in.takeNumber(row, 0, Facts::maxCount));
        if (rows[thing].empty())
            rows[thing].reserve(std::min(row.size(), listed.questions.size()));
        for (std::size_t column = 0; !row.empty(); ++column) {
            column += takeCount(in, row, 0);
            if (row.empty() || column >= listed.questions.size())
                in.refuse("votes on the listed questions only");
            rows[thing].push_back({listed.questions[column], letters.take(in, row)});
            if (++total > maxFacts)
                refuseManyFacts();
        }
    }
    return rows;
}

void writeColumns(RecordWriter& out, const Facts& facts, const VoteLetters& letters) {
    std::vector<std::string> lines(facts.questions().size());
    std::vector<Run> open(lines.size());
    const auto appendCount = [](std::string& line, std::size_t count) {
        if (count > 1)
            line += std::to_string(count);
    };
    const auto close = [&](TextId question) {
        if (const Run& run = open[question]; run.end > run.first) {
            appendCount(lines[question], run.end - run.first);
            letters.append(lines[question], run.fact.votes);
        }
    };
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        for (const Fact& fact : facts.about(thing)) {
            Run& run = open[fact.question];
            if (run.end != thing || run.fact.votes != fact.votes) {
                close(fact.question);
                appendCount(lines[fact.question], thing - run.end);
                lines[fact.question] += run.end < thing ? "-" : "";
                run = {thing, thing, fact};
            }
            ++run.end;
        }
    }
    for (TextId question = 0; question < lines.size(); ++question) {
        close(question);
        out.field("column", lines[question]);
    }
}

Rows readColumns(RecordReader& in, const Listed& listed, const VoteLetters& letters,
                 const Facts& facts) {
    std::vector<Run> runs;
    std::size_t total = 0;
    for (const TextId question : listed.questions) {
        std::string_view line = in.field("column");
        for (std::size_t first = 0, end = 0; !line.empty(); first = end) {
            end += takeCount(in, line, 1);
            if (end > listed.things.size())
                in.refuse("votes on the listed things only");
            if (line.starts_with('-')) {
                line.remove_prefix(1);
                continue;
            }
            runs.push_back({first, end, {question, letters.take(in, line)}});
            total += end - first;
            if (total > maxFacts)
                refuseManyFacts();
        }
    }

    std::vector<std::size_t> sizes(facts.things().size());
    for (const Run& run : runs)
        for (std::size_t place = run.first; place < run.end; ++place)
            ++sizes[listed.things[place]];
    Rows rows(sizes.size());
    for (TextId thing = 0; thing < rows.size(); ++thing)
        rows[thing].reserve(sizes[thing]);
    for (const Run& run : runs)
        for (std::size_t place = run.first; place < run.end; ++place)
            rows[listed.things[place]].push_back(run.fact);
    return rows;
}

} // namespace

void refuseManyFacts() {
    throw FormatError(0, "the deck holds more than the limit of " + counted(maxFacts, "fact") +
                             ", or of " + counted(maxNodes, "thing") + " or questions");
}

void writeVotes(RecordWriter& out, const Facts& facts) {
    const VoteLetters letters(facts);
    letters.write(out);
    out.field("facts");
    (out.version() == 1 ? writeRows : writeColumns)(out, facts, letters);
}

void readVotes(RecordReader& in, const Listed& listed, Facts& facts) {
    const VoteLetters letters(in);
    if (!in.field("facts").empty())
        in.refuse("'facts' alone");
    Rows rows = in.version() == 1 ? readRows(in, listed, letters, facts)
                                  : readColumns(in, listed, letters, facts);
    for (TextId thing = 0; thing < rows.size(); ++thing)
        facts.setVotes(thing, std::move(rows[thing]));
}

} // namespace twenty
