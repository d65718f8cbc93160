#include "formats/hand_in.hpp"

#include <limits>

#include "formats/format_error.hpp"
#include "formats/native/past_section.hpp"
#include "formats/native/record.hpp"
#include "knowledge/limits.hpp"
#include "knowledge/past.hpp"
#include "language/phrases.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

constexpr std::string_view kind = "twenty-lessons";
constexpr std::int32_t anyTrace = std::numeric_limits<std::int32_t>::max();
constexpr std::int32_t mostPlays = HandIn::mostVotes / wholeVote;

std::string inDigits(const std::vector<HandIn::Answer>& answers) {
    std::string line;
    for (const auto& [question, yes] : answers)
        line += (line.empty() ? "" : " ") + std::to_string(2 * question + (yes ? 1 : 0));
    return line;
}

void writeWork(RecordWriter& out, const HandIn::Work& work) {
    out.field("edit", std::to_string(work.id));
    for (const HandIn::Lesson& lesson : work.lessons) {
        out.text('A', lesson.thing);
        out.field("way", inDigits(lesson.way));
        out.count("told", lesson.distinction);
        for (const std::string& rival : lesson.rivals)
            out.text('R', rival);
        out.numberUnlessZero("was", lesson.formerly);
    }
    for (const HandIn::Remarks& remarks : work.remarks) {
        out.text('O', remarks.thing);
        std::string line = std::to_string(remarks.plays);
        for (const auto& [question, votes] : remarks.replies)
            for (const auto number : {static_cast<std::int32_t>(question), votes.yes, votes.no})
                line.append(" ").append(std::to_string(number));
        out.field("tally", line);
        if (!remarks.corrections.empty())
            out.field("correction", inDigits(remarks.corrections));
    }
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : in_(bytes, kind, true) {}

    HandIn read() {
        HandIn handIn{label('T'), label('N'), label('S')};
        handIn.questions.resize(in_.count("questions"));
        for (HandIn::Question& question : handIn.questions) {
            if (in_.nextIsText('Q'))
                question.text = text('Q');
            else
                question.trace = number("trace", anyTrace);
            // What a trace stands for is the receiver's own, and is taken to be short.
            sizes_.push_back(Past::bytesOf(question.text));
        }
        while (in_.nextIs("edit")) {
            handIn.edits.push_back(work());
            if (handIn.edits.size() > HandIn::mostEdits)
                in_.refuse(filledIn("no more than $1", {counted(HandIn::mostEdits, "edit")}));
        }
        while (handIn.edits.empty() && in_.nextIsText('N'))
            handIn.names.push_back(text('N'));
        in_.finish();
        return handIn;
    }

private:
    std::string label(char letter) {
        return shortened(typedLine(in_.text(letter)), HandIn::longestLabel);
    }

    std::string text(char letter) {
        std::string line = typedLine(in_.text(letter));
        if (line.empty() || shortened(line, maxTypedCharacters) != line)
            in_.refuse("a text that a player could have typed");
        return line;
    }

    std::int32_t number(std::string_view keyword, std::int32_t most) {
        std::string_view line = in_.field(keyword);
        const std::int32_t value = in_.takeNumber(line, 0, most);
        if (!line.empty())
            in_.refuse("one number");
        return value;
    }

    // A few digits stand for a text of any length, so the size of the bytes doesn't bound these.
    TextId listed(std::int32_t question) {
        if (question >= std::ssize(sizes_))
            in_.refuse("listed questions only");
        textBytes_ += sizes_[question];
        if (textBytes_ > Past::mostBytes)
            in_.refuse("fewer replies");
        return static_cast<TextId>(question);
    }

    std::vector<HandIn::Answer> answers(std::string_view keyword) {
        std::vector<HandIn::Answer> found;
        for (std::string_view line = in_.field(keyword); !line.empty();) {
            const std::int32_t code = in_.takeNumber(line, 0, anyTrace);
            found.push_back({listed(code / 2), code % 2 == 1});
        }
        return found;
    }

    HandIn::Lesson lesson() {
        HandIn::Lesson lesson{text('A'), answers("way")};
        lesson.distinction = number("told", static_cast<std::int32_t>(lesson.way.size()));
        while (in_.nextIsText('R'))
            lesson.rivals.push_back(text('R'));
        if (lesson.rivals.empty() != (lesson.distinction == lesson.way.size()))
            in_.refuse("rivals just where a reply tells it from them");
        lesson.formerly = in_.numberOrZero("was", anyTrace);
        return lesson;
    }

    HandIn::Remarks remarks() {
        HandIn::Remarks remarks{text('O')};
        std::string_view line = in_.field("tally");
        remarks.plays = in_.takeNumber(line, 0, mostPlays);
        const auto votes = [&] { return in_.takeNumber(line, 0, HandIn::mostVotes); };
        while (!line.empty())
            remarks.replies.push_back(
                {listed(in_.takeNumber(line, 0, anyTrace)), {votes(), votes()}});
        if (in_.nextIs("correction"))
            remarks.corrections = answers("correction");
        corrections_ += remarks.corrections.size();
        if (corrections_ > HandIn::mostEdits)
            in_.refuse(filledIn("no more than $1", {counted(HandIn::mostEdits, "correction")}));
        return remarks;
    }

    HandIn::Work work() {
        HandIn::Work work{readId(in_, "edit")};
        while (in_.nextIsText('A'))
            work.lessons.push_back(lesson());
        while (in_.nextIsText('O'))
            work.remarks.push_back(remarks());
        return work;
    }

    RecordReader in_;
    std::vector<std::size_t> sizes_; // By question.
    std::size_t textBytes_ = 0;
    std::size_t corrections_ = 0;
};

} // namespace

bool isHandIn(std::string_view bytes) {
    return bytes.starts_with(kind) && bytes.substr(kind.size()).starts_with(' ');
}

std::string writeHandIn(const HandIn& handIn) {
    RecordWriter out(kind);
    out.text('T', handIn.title);
    out.text('N', handIn.pupil);
    out.text('S', handIn.source);
    out.count("questions", handIn.questions.size());
    for (const auto& [text, trace] : handIn.questions) {
        if (text.empty())
            out.field("trace", std::to_string(trace));
        else
            out.text('Q', text);
    }
    for (const HandIn::Work& work : handIn.edits)
        writeWork(out, work);
    for (const std::string& name : handIn.names)
        out.text('N', name);
    return out.finish();
}

HandIn readHandIn(std::string_view bytes) {
    if (bytes.size() > HandIn::mostBytes)
        throw FormatError(0, filledIn("what is handed in may take up to $1",
                                      {counted(HandIn::mostBytes, "byte")}));
    return Reader(bytes).read();
}

} // namespace twenty
