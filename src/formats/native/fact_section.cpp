#include "formats/native/fact_section.hpp"

#include <algorithm>

namespace twenty {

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
    out.count("questions", facts.questions().size());
    for (TextId question = 0; question < facts.questions().size(); ++question) {
        out.text('Q', facts.questions().text(question));
        out.numberUnlessZero("trust", facts.trust(question));
    }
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
    listed.questions.resize(in.count("questions"));
    for (TextId& question : listed.questions) {
        question = facts.addQuestion(in.text('Q'));
        if (const std::int32_t trust = in.numberOrZero("trust", topOfScale))
            facts.setTrust(question, static_cast<std::uint8_t>(trust));
    }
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
}

ThingProfile readProfile(RecordReader& in) {
    ThingProfile profile;
    while (in.nextIsText('N'))
        profile.otherNames.push_back(in.text('N'));
    if (in.nextIsText('E'))
        profile.picture = in.text('E');
    profile.familiarity = static_cast<std::uint8_t>(in.numberOrZero("F", topOfScale));
    return profile;
}

} // namespace twenty
