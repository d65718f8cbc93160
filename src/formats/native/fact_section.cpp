#include "formats/native/fact_section.hpp"

#include <algorithm>

namespace twenty {
namespace {

void writeNumbers(RecordWriter& out, std::string_view keyword, const std::vector<TextId>& numbers) {
    std::string line;
    for (const TextId number : numbers)
        line += (line.empty() ? "" : " ") + std::to_string(number);
    if (!line.empty())
        out.field(keyword, line);
}

std::vector<TextId> readNumbers(RecordReader& in, std::string_view keyword, std::size_t limit) {
    std::vector<TextId> numbers;
    for (std::string_view line = in.nextIs(keyword) ? in.field(keyword) : ""; !line.empty();)
        numbers.push_back(
            static_cast<TextId>(in.takeNumber(line, 0, static_cast<std::int32_t>(limit) - 1)));
    return numbers;
}

void writeQuestions(RecordWriter& out, const Facts& facts) {
    out.count("questions", facts.questions().size());
    for (TextId question = 0; question < facts.questions().size(); ++question) {
        const QuestionProfile& profile = facts.questionProfile(question);
        out.text('Q', facts.questions().text(question));
        out.numberUnlessZero("trust", facts.trust(question));
        writeNumbers(out, "any", profile.scope.anyOf);
        writeNumbers(out, "none", profile.scope.noneOf);
        if (!profile.ofPerson.empty())
            out.text('P', profile.ofPerson);
        out.numberUnlessZero("person", profile.asksIfPerson ? 1 : 0);
    }
}

std::vector<TextId> readQuestions(RecordReader& in, Facts& facts) {
    std::vector<TextId> ids(in.count("questions"));
    std::vector<std::pair<TextId, QuestionProfile>> profiles;
    for (TextId& question : ids) {
        question = facts.addQuestion(in.text('Q'));
        if (const std::int32_t trust = in.numberOrZero("trust", topOfScale))
            facts.setTrust(question, static_cast<std::uint8_t>(trust));
        QuestionProfile profile{
            {readNumbers(in, "any", ids.size()), readNumbers(in, "none", ids.size())},
            in.nextIsText('P') ? in.text('P') : "",
            in.numberOrZero("person", 1) == 1};
        if (profile != QuestionProfile{})
            profiles.emplace_back(question, std::move(profile));
    }
    // Only now, since a scope may name a question that is listed after it.
    for (auto& [question, profile] : profiles) {
        profile.scope = profile.scope.renamed([&](TextId place) { return ids[place]; });
        facts.setQuestionProfile(question, std::move(profile));
    }
    return ids;
}

} // namespace

bool holdsProfiles(const Facts& facts) {
    for (TextId thing = 0; thing < facts.things().size(); ++thing)
        if (facts.profile(thing) != ThingProfile{})
            return true;
    for (TextId question = 0; question < facts.questions().size(); ++question)
        if (facts.trust(question) > 0)
            return true;
    return false;
}

void writeFacts(RecordWriter& out, const Facts& facts) {
    if (facts.size() > maxFacts ||
        std::max(facts.things().size(), facts.questions().size()) > maxNodes)
        refuseManyFacts();
    writeQuestions(out, facts);
    out.count("things", facts.things().size());
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        out.text('A', facts.things().text(thing));
        writeProfile(out, facts.profile(thing));
        out.numberUnlessZero("plays", facts.plays(thing));
    }
    writeVotes(out, facts);
}

Listed readFacts(RecordReader& in, Facts& facts) {
    Listed listed;
    listed.questions = readQuestions(in, facts);
    listed.things.resize(in.count("things"));
    for (TextId& thing : listed.things) {
        thing = facts.addThing(in.text('A'));
        if (ThingProfile profile = readProfile(in); profile != ThingProfile{})
            facts.setProfile(thing, std::move(profile));
        facts.addPlays(thing, in.numberOrZero("plays", Facts::maxCount));
    }
    readVotes(in, listed, facts);
    return listed;
}

void writeProfile(RecordWriter& out, const ThingProfile& profile) {
    for (const std::string& name : profile.otherNames)
        out.text('N', name);
    if (!profile.picture.empty())
        out.text('E', profile.picture);
    out.numberUnlessZero("F", profile.familiarity);
    for (const std::string& kind : profile.kinds)
        out.text('K', kind);
}

ThingProfile readProfile(RecordReader& in) {
    ThingProfile profile;
    while (in.nextIsText('N'))
        profile.otherNames.push_back(in.text('N'));
    if (in.nextIsText('E'))
        profile.picture = in.text('E');
    profile.familiarity = static_cast<std::uint8_t>(in.numberOrZero("F", topOfScale));
    while (in.nextIsText('K'))
        profile.kinds.push_back(in.text('K'));
    return profile;
}

} // namespace twenty
