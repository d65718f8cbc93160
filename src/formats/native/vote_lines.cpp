#include "formats/native/vote_lines.hpp"

#include <algorithm>
#include <numeric>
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
    std::vector<TextId> lastListedFor(lines.size(), noNode);
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        const auto compare = [&](const Fact& fact) {
            if (fact.votes != open[fact.question].fact.votes) {
                close(fact.question, thing);
                open[fact.question] = {thing, thing, fact};
            }
        };
        const AbridgedFacts row = facts.abridged(thing);
        const auto compareIfUnlisted = [&](TextId question) {
            if (lastListedFor[question] != thing)
                compare({question, question < row.complete ? plainNo : Votes{}});
        };
        for (const Fact& fact : row.listed) {
            lastListedFor[fact.question] = thing;
            compare(fact);
        }
        for (const Fact& fact : before.listed)
            compareIfUnlisted(fact.question);
        const auto [fewer, more] = std::minmax(before.complete, row.complete);
        for (TextId question = fewer; question < more; ++question)
            compareIfUnlisted(question);
        before = row;
    }
    for (TextId question = 0; question < lines.size(); ++question) {
        if (open[question].fact.votes != Votes{})
            close(question, facts.things().size());
        out.field("column", lines[question]);
    }
}

template <class Use>
void forEachRun(const RecordReader& in, std::string_view column, TextId question,
                const Listed& listed, const VoteLetters& letters, Use use) {
    for (std::size_t first = 0, end = 0; !column.empty(); first = end) {
        end += takeCount(in, column, 1);
        if (end > listed.things.size())
            in.refuse("votes on the listed things only");
        if (column.starts_with('-'))
            column.remove_prefix(1);
        else
            use(Run{first, end, {question, letters.take(in, column)}});
    }
}

// Counts the runs that cover each place, without walking them.
class Coverage {
public:
    explicit Coverage(std::size_t places) : steps_(places + 1) {}

    void add(const Run& run, bool counts) {
        steps_[run.first] += counts ? 1 : 0;
        steps_[run.end] -= counts ? 1 : 0;
    }

    std::vector<TextId> counts() && {
        std::partial_sum(steps_.begin(), steps_.end(), steps_.begin());
        return std::move(steps_);
    }

private:
    std::vector<TextId> steps_;
};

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

bool isPlainGrade(const Run& run, TextId graded) {
    return run.fact.question < graded && run.fact.votes == plainNo;
}

// What a first reading of the columns tells. To read them again is quicker than to keep their runs.
struct Survey {
    std::vector<std::string_view> columns;
    std::vector<TextId> grades; // For each place, its votes on the graded questions.
    std::vector<TextId> others; // For each place, its votes that are not a plain grade.
};

Survey surveyColumns(RecordReader& in, const Listed& listed, const VoteLetters& letters,
                     TextId graded) {
    std::vector<std::string_view> columns;
    Coverage grades(listed.things.size());
    Coverage others(listed.things.size());
    std::size_t total = 0;
    for (const TextId question : listed.questions) {
        columns.push_back(in.field("column"));
        forEachRun(in, columns.back(), question, listed, letters, [&](const Run& run) {
            total += run.end - run.first;
            if (total > maxFacts)
                refuseManyFacts();
            grades.add(run, question < graded && run.fact.votes != Votes{});
            others.add(run, !isPlainGrade(run, graded));
        });
    }
    return {std::move(columns), std::move(grades).counts(), std::move(others).counts()};
}

// A graded thing is kept abridged, so the long runs of plain no are never walked.
void readColumns(RecordReader& in, const Listed& listed, const VoteLetters& letters, Facts& facts) {
    const TextId graded = gradedQuestions(listed, facts);
    const Survey survey = surveyColumns(in, listed, letters, graded);
    Rows rows(facts.things().size());
    std::vector<std::size_t> ungraded;
    for (std::size_t place = 0; place < listed.things.size(); ++place) {
        rows[listed.things[place]].reserve(survey.others[place]);
        if (survey.grades[place] < graded)
            ungraded.push_back(place);
    }
    const auto fill = [&](const Run& run) {
        if (isPlainGrade(run, graded)) {
            auto place = std::ranges::lower_bound(ungraded, run.first);
            for (; place != ungraded.end() && *place < run.end; ++place)
                rows[listed.things[*place]].push_back(run.fact);
        } else {
            for (std::size_t place = run.first; place < run.end; ++place)
                rows[listed.things[place]].push_back(run.fact);
        }
    };
    for (std::size_t column = 0; column < survey.columns.size(); ++column)
        forEachRun(in, survey.columns[column], listed.questions[column], listed, letters, fill);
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
    writeColumns(out, facts, letters);
}

void readVotes(RecordReader& in, const Listed& listed, Facts& facts) {
    const VoteLetters letters(in);
    if (!in.field("facts").empty())
        in.refuse("'facts' alone");
    (in.version() == 1 ? readRows : readColumns)(in, listed, letters, facts);
}

} // namespace twenty
