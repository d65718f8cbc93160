#include "formats/edit_record.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "formats/native/fact_section.hpp"
#include "formats/native/past_section.hpp"
#include "formats/native/tally_kinds.hpp"
#include "knowledge/locating.hpp"

namespace twenty {
namespace {

constexpr std::string_view kind = "twenty-edit";

void writePlace(RecordWriter& out, std::string_view keyword, const Place& place) {
    std::string where = place.isQuestion ? "question /" : "answer /";
    for (const bool yes : place.path)
        where += yes ? 'y' : 'n';
    out.field(keyword, where);
    out.text('P', place.text);
    if (!place.questionsAbove)
        return;
    std::string numbers;
    for (const std::int32_t question : *place.questionsAbove)
        numbers.append(numbers.empty() ? "" : " ").append(std::to_string(question));
    out.field("above", numbers);
}

void writeStep(RecordWriter& out, const Graft& graft) {
    writePlace(out, "graft", graft.place);
    out.text('Q', graft.question);
    out.field("on", graft.branchOnYes ? "yes" : "no");
    out.tree(graft.branch);
}

void writeStep(RecordWriter& out, const Prune& prune) {
    writePlace(out, "prune", prune.place);
}

void writeStep(RecordWriter& out, const Reword& reword) {
    writePlace(out, "reword", reword.place);
    out.text('T', reword.text);
}

void writeStep(RecordWriter& out, const SwapBranches& swap) {
    writePlace(out, "swap", swap.place);
}

void writeStep(RecordWriter& out, const Tally& tally) {
    out.field(keywordOf(tally.kind), std::to_string(tally.plays));
    out.text('A', tally.thing);
    for (const auto& [question, votes] : tally.changes) {
        out.field("votes", std::to_string(votes.yes) + " " + std::to_string(votes.no));
        out.text('Q', question);
    }
    if (tally.profile) {
        out.field("profile");
        writeProfile(out, *tally.profile);
    }
}

void writeStep(RecordWriter& out, const InsertName& insert) {
    out.field("insert");
    out.text('N', insert.name);
}

void writeStep(RecordWriter& out, const RemoveName& remove) {
    out.field("remove");
    out.text('N', remove.name);
}

void writeStep(RecordWriter& out, const ReorderNames& reorder) {
    out.count("reorder", reorder.order.size());
    for (const std::string& name : reorder.order)
        out.text('N', name);
}

void writeStep(RecordWriter& out, const Retitle& retitle) {
    out.field("retitle");
    out.text('T', retitle.title);
}

std::vector<std::int32_t> readQuestionsAbove(RecordReader& in, std::size_t depth) {
    std::vector<std::int32_t> questions;
    for (std::string_view numbers = in.field("above"); !numbers.empty();)
        questions.push_back(in.takeNumber(numbers, 0, std::numeric_limits<std::int32_t>::max()));
    if (questions.size() != std::min(depth, mostQuestionsAbove))
        in.refuse("a number for each of the last questions on the path");
    return questions;
}

Place readPlace(RecordReader& in, std::string_view keyword) {
    const std::string_view where = in.field(keyword);
    Place place;
    place.isQuestion = where.starts_with("question /");
    if (!place.isQuestion && !where.starts_with("answer /"))
        in.refuse("'question' or 'answer', and a path");
    for (const char reply : where.substr(where.find('/') + 1)) {
        if (reply != 'y' && reply != 'n')
            in.refuse("a path of y and n");
        place.path.push_back(reply == 'y');
    }
    place.text = in.text('P');
    if (in.version() >= 2 && in.nextIs("above"))
        place.questionsAbove = readQuestionsAbove(in, place.path.size());
    return place;
}

Graft readGraft(RecordReader& in) {
    Place place = readPlace(in, "graft");
    std::string question = in.text('Q');
    const std::string_view side = in.field("on");
    if (side != "yes" && side != "no")
        in.refuse("yes or no");
    return {std::move(place), std::move(question), in.tree(), side == "yes"};
}

std::int32_t takeChange(const RecordReader& in, std::string_view& text, bool isLast) {
    const std::int32_t change = in.takeChange(text);
    if (isLast && !text.empty())
        in.refuse("nothing after the numbers");
    return change;
}

void readKeyword(RecordReader& in, std::string_view keyword) {
    if (!in.field(keyword).empty())
        in.refuse("nothing after the keyword");
}

Tally readTally(RecordReader& in, Tally::Kind why) {
    Tally tally;
    tally.kind = why;
    std::string_view numbers = in.field(keywordOf(why));
    tally.plays = takeChange(in, numbers, true);
    tally.thing = in.text('A');
    while (in.nextIs("votes")) {
        numbers = in.field("votes");
        const Votes votes{takeChange(in, numbers, false), takeChange(in, numbers, true)};
        tally.changes.push_back({in.text('Q'), votes});
    }
    if (in.nextIs("profile")) {
        readKeyword(in, "profile");
        tally.profile = readProfile(in);
    }
    return tally;
}

std::string readTextStep(RecordReader& in, std::string_view keyword, char letter) {
    readKeyword(in, keyword);
    return in.text(letter);
}

Step readStep(RecordReader& in) {
    if (in.nextIs("graft"))
        return readGraft(in);
    if (const auto why = kindOfNextTally(in))
        return readTally(in, *why);
    if (in.nextIs("prune"))
        return Prune{readPlace(in, "prune")};
    if (in.nextIs("reword")) {
        Place place = readPlace(in, "reword");
        return Reword{std::move(place), in.text('T')};
    }
    if (in.nextIs("swap"))
        return SwapBranches{readPlace(in, "swap")};
    if (in.nextIs("insert"))
        return InsertName{readTextStep(in, "insert", 'N')};
    if (in.nextIs("remove"))
        return RemoveName{readTextStep(in, "remove", 'N')};
    if (in.nextIs("retitle"))
        return Retitle{readTextStep(in, "retitle", 'T')};
    if (!in.nextIs("reorder")) {
        in.line();
        in.refuse("a step");
    }
    std::vector<std::string> order(in.count("reorder"));
    for (std::string& name : order)
        name = in.text('N');
    return ReorderNames{std::move(order)};
}

void giveKinds(Edit& old) {
    const bool rewords = std::ranges::any_of(
        old.steps, [](const Step& step) { return std::holds_alternative<Reword>(step); });
    for (Step& step : old.steps)
        if (auto* tally = std::get_if<Tally>(&step))
            tally->kind = kindOfOldTally(*tally, rewords);
}

} // namespace

std::string writeEdit(const Edit& edit) {
    RecordWriter out(kind);
    writeMerged(out, edit.merged);
    for (const Step& step : edit.steps)
        std::visit([&](const auto& known) { writeStep(out, known); }, step);
    return out.finish();
}

Edit readEdit(std::string_view record) {
    RecordReader in(record, kind, false);
    Edit edit{{}, readMerged(in)};
    while (!in.nextIs("end"))
        edit.steps.push_back(readStep(in));
    in.finish();
    if (in.version() < 3)
        giveKinds(edit);
    return edit;
}

} // namespace twenty
