#include "ui/play/trail.hpp"

#include <array>

#include "language/phrases.hpp"
#include "ui/play/asking_scene.hpp"

namespace twenty {
namespace {

constexpr float rowHeight = 48;

struct TrailRow {
    std::string asked;
    std::string reply;
    Hue Palette::* hue;
};

Hue Palette::* hueOfReply(const Exchange& exchange) {
    if (exchange.wasTyped())
        return &Palette::accent;
    if (exchange.was(Reply::Yes) || exchange.was(Reply::Probably) ||
        exchange.was(NameReply::Correct))
        return &Palette::yes;
    return exchange.was(Reply::No) || exchange.was(Reply::ProbablyNot) ? &Palette::no
                                                                       : &Palette::gold;
}

std::string shortPrompt(const Prompt& prompt) {
    switch (prompt.kind) {
    case Prompt::Kind::Question:
        return prompt.ofPerson.empty() ? prompt.text : prompt.ofPerson;
    case Prompt::Kind::Guess:
    case Prompt::Kind::NameGuess:
        return "Is it " + prompt.thing + '?';
    case Prompt::Kind::Thing:
    case Prompt::Kind::Name:
        return "What was it?";
    case Prompt::Kind::NewQuestion:
        return "Your question";
    case Prompt::Kind::NewAnswer:
        return "Its answer";
    default:
        return prompt.text;
    }
}

TrailRow rowOf(const AskingRound::Turn& turn) {
    // In the order of Verdict.
    static constexpr std::array verdicts{"", "hint", "no", "close", "yes", "gave up"};
    const bool isHint = turn.verdict == AskingRound::Verdict::Hinted;
    if (turn.grade && turn.verdict != AskingRound::Verdict::Close)
        return {isHint ? "💡 " + turn.asked : turn.asked, wordsOf(replyFor(*turn.grade)),
                hueOf(turn)};
    return {isHint ? turn.answer : turn.asked, verdicts.at(static_cast<std::size_t>(turn.verdict)),
            hueOf(turn)};
}

std::size_t rowCount(const Session& session, const Replay& replay) {
    return session.asking() ? session.asking()->turns().size() : replay.exchanges().size();
}

TrailRow rowAt(const Session& session, const Replay& replay, std::size_t index) {
    if (session.asking())
        return rowOf(session.asking()->turns()[index]);
    const Exchange& exchange = replay.exchanges()[index];
    return {shortPrompt(exchange.prompt), wordsOf(exchange.reply), hueOfReply(exchange)};
}

void paintAnswer(Ui& ui, Rect row, const TrailRow& answer, std::size_t number, int lines) {
    Painter& paint = ui.paint();
    const Hue& hue = ui.colors().*answer.hue;
    const std::string& reply = answer.reply;
    const TextStyle replyStyle{hue.ink, 13, Weight::Bold, Align::Centre};
    const float width = std::min(paint.textWidth(reply, replyStyle) + 20, row.w * 0.5F);
    const Rect pill = row.cutRight(width, 8).centred(width, 26);
    paint.fill(pill, hue.soft, 13);
    paint.label(reply, pill.inset(8, 0), replyStyle);
    paint.label(std::to_string(number), row.cutLeft(number < 100 ? 20 : 44, 6),
                {ui.colors().muted, 13, Weight::Bold});
    paint.label(answer.asked, row, {.color = ui.colors().ink, .size = 15, .maxLines = lines});
}

void drawDifference(Ui& ui, Rect& flow, Session& session, std::size_t index) {
    const Palette& colors = ui.colors();
    const auto& [question, said, believedYes] = session.result()->differences[index];
    const std::optional<bool> settled = session.ending()->corrected(index);
    ui.paragraph(question, flow, {colors.ink, 16, Weight::Bold}, 2);
    ui.paragraph(filledIn(session.asking() ? "I said $1." : "You said $1. I believed $2.",
                          {wordsOf(said), believedYes ? "yes" : "no"}),
                 flow, {colors.muted, 15}, 6);
    const Rect row = flow.cutTop(touchSize, 18);
    for (const bool yes : {true, false}) {
        const std::string label = yes ? "Make it yes" : "Make it no";
        const std::string name = std::string(label).append(": ").append(question);
        if (ui.button({label, index}, label, row.column(yes ? 0 : 1, 2, 8),
                      {.look = settled == yes ? Look::Solid : Look::Soft,
                       .hue = yes ? &colors.yes : &colors.no,
                       .icon = settled == yes ? Icon::Check : Icon::None,
                       .name = name,
                       .textSize = 14,
                       .pressed = settled == yes}))
            ui.later([&session, index, yes] { session.ending()->correct(index, yes); });
    }
}

} // namespace

void drawAnswers(Ui& ui, Rect area, const Session& session, const Replay& replay,
                 std::size_t leftOut) {
    const ListView list = ui.beginList("answers", "Answers so far", area,
                                       rowCount(session, replay) - leftOut, rowHeight, "list");
    for (std::size_t index = list.first; index < list.end; ++index) {
        const Rect row = list.row(index);
        if (index > 0)
            ui.paint().fill({row.x, row.y, row.w, 1}, ui.colors().line);
        const TrailRow answer = rowAt(session, replay, index);
        paintAnswer(ui, row, answer, index + 1, 2);
        ui.describe(answer.asked + ' ' + answer.reply, row, "listitem", {"answer", index});
    }
    ui.endList();
}

void revealLastAnswer(Ui& ui, const Replay& replay) {
    const double end = static_cast<double>(replay.exchanges().size()) * rowHeight;
    ui.reveal("answers", end - rowHeight, end);
}

void drawLastAnswer(Ui& ui, Rect row, const Session& session, const Replay& replay) {
    const std::size_t count = rowCount(session, replay);
    paintAnswer(ui, row, rowAt(session, replay, count - 1), count, 1);
}

const char* trailTitle(const Session& session) {
    if (session.asking())
        return hasDifferences(session) ? "Was I wrong?" : "My answers";
    return hasDifferences(session) ? "Where we differed" : "Your answers";
}

bool hasDifferences(const Session& session) {
    return session.result() && !session.result()->differences.empty();
}

float trailHeight(const Session& session, const Replay& replay) {
    return hasDifferences(session) ? 44 + 125.F * session.result()->differences.size()
                                   : rowHeight * replay.exchanges().size();
}

void drawDifferences(Ui& ui, Rect area, Session& session) {
    Rect flow = ui.beginScroll("differences", "Where we differed", area);
    ui.paragraph(filledIn(session.asking() ? "This is what I said about $1. Put me right!"
                                           : "I had other ideas about $1. Put me right!",
                          {inQuotes(session.result()->thing)}),
                 flow, {ui.colors().muted, 15}, 4);
    ui.paragraph("That may also move it in the tree.", flow, {ui.colors().muted, 13}, 12);
    for (std::size_t index = 0; index < session.result()->differences.size(); ++index)
        drawDifference(ui, flow, session, index);
    ui.endScroll(flow.y - 16);
}

} // namespace twenty
