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

void readRows(RecordReader& in, const Listed& listed, const VoteLetters& letters, Facts& facts) {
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
    for (TextId thing = 0; thing < rows.size(); ++thing)
        facts.setVotes(thing, std::move(rows[thing]));
}

// A run can end only at a question that this thing or the one before it lists.
void writeColumns(RecordWriter& out, const Facts& facts, const VoteLetters& letters) {
    std::vector<std::string> lines(facts.questions().size());
    std::vector<Run> open(lines.size());
    const auto close = [&](TextId question, std::size_t end) {
        const Run& run = open[question];
        if (end > run.first + 1)
            lines[question] += std::to_string(end - run.first);
        if (run.fact.votes != Votes{})
            letters.append(lines[question], run.fact.votes);
        else if (end > run.first)
            lines[question] += '-';
    };
    AbridgedFacts before;
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        const auto compare = [&](TextId question) {
            if (const Votes votes = facts.votesAt(thing, question);
                votes != open[question].fact.votes) {
                close(question, thing);
                open[question] = {thing, thing, {question, votes}};
            }
        };
        const AbridgedFacts row = facts.abridged(thing);
        for (const std::span<const Fact> listed : {before.listed, row.listed})
            for (const Fact& fact : listed)
                compare(fact.question);
        const auto [fewer, more] = std::minmax(before.complete, row.complete);
        for (TextId question = fewer; question < more; ++question)
            compare(question);
        before = row;
    }
    for (TextId question = 0; question < lines.size(); ++question) {
        if (open[question].fact.votes != Votes{})
            close(question, facts.things().size());
        out.field("column", lines[question]);
    }
}

std::vector<Run> readRuns(RecordReader& in, const Listed& listed, const VoteLetters& letters) {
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
    return runs;
}

// How many questions, from the first on, have a trust. None if the file lists any text twice.
TextId gradedQuestions(const Listed& listed, const Facts& facts) {
    if (listed.things.size() != facts.things().size() ||
        listed.questions.size() != facts.questions().size())
        return 0;
    TextId count = 0;
    while (count < listed.questions.size() && facts.trust(count) > 0)
        ++count;
    return count;
}

// The places of the things that lack votes on some of the first `graded` questions.
std::vector<std::size_t> ungradedPlaces(const std::vector<Run>& runs, std::size_t things,
                                        TextId graded) {
    std::vector<TextId> steps(things + 1);
    for (const Run& run : runs) {
        if (run.fact.question < graded && run.fact.votes != Votes{}) {
            ++steps[run.first];
            --steps[run.end];
        }
    }
    std::vector<std::size_t> places;
    for (TextId place = 0, answered = 0; place < things; ++place)
        if (answered += steps[place]; answered < graded)
            places.push_back(place);
    return places;
}

// A graded thing is kept abridged, so the long runs of plain no are never walked.
void readColumns(RecordReader& in, const Listed& listed, const VoteLetters& letters, Facts& facts) {
    const std::vector<Run> runs = readRuns(in, listed, letters);
    const TextId graded = gradedQuestions(listed, facts);
    const std::vector<std::size_t> ungraded = ungradedPlaces(runs, listed.things.size(), graded);
    const auto forEachListed = [&](auto use) {
        for (const Run& run : runs) {
            if (run.fact.question < graded && run.fact.votes == plainNo) {
                auto place = std::ranges::lower_bound(ungraded, run.first);
                for (; place != ungraded.end() && *place < run.end; ++place)
                    use(listed.things[*place], run.fact);
            } else {
                for (std::size_t place = run.first; place < run.end; ++place)
                    use(listed.things[place], run.fact);
            }
        }
    };
    std::vector<std::size_t> sizes(facts.things().size());
    forEachListed([&](TextId thing, const Fact&) { ++sizes[thing]; });
    Rows rows(sizes.size());
    for (TextId thing = 0; thing < rows.size(); ++thing)
        rows[thing].reserve(sizes[thing]);
    forEachListed([&](TextId thing, const Fact& fact) { rows[thing].push_back(fact); });
    for (TextId thing = 0; thing < rows.size(); ++thing)
        facts.setVotes(thing, std::move(rows[thing]),
                       std::ranges::binary_search(ungraded, std::size_t{thing}) ? 0 : graded);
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
    (in.version() == 1 ? readRows : readColumns)(in, listed, letters, facts);
}

} // namespace twenty
