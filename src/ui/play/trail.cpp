#include "ui/play/trail.hpp"

#include "knowledge/phrases.hpp"
#include "ui/play/scene.hpp"

namespace twenty {
namespace {

constexpr float rowHeight = 48;

const Hue& hueOf(const Exchange& exchange, const Palette& colors) {
    if (exchange.wasTyped())
        return colors.accent;
    if (exchange.was(Reply::Yes) || exchange.was(Reply::Probably) ||
        exchange.was(NameReply::Correct))
        return colors.yes;
    return exchange.was(Reply::No) || exchange.was(Reply::ProbablyNot) ? colors.no : colors.gold;
}

std::string shortPrompt(const Prompt& prompt) {
    switch (prompt.kind) {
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

void paintAnswer(Ui& ui, Rect row, const Exchange& exchange, std::size_t number, int lines) {
    Painter& paint = ui.paint();
    const Hue& hue = hueOf(exchange, ui.colors());
    const std::string reply = wordsOf(exchange.reply);
    const TextStyle replyStyle{hue.ink, 13, Weight::Bold, Align::Centre};
    const float width = std::min(paint.textWidth(reply, replyStyle) + 20, row.w * 0.5F);
    const Rect pill = row.cutRight(width, 8).centred(width, 26);
    paint.fill(pill, hue.soft, 13);
    paint.label(reply, pill.inset(8, 0), replyStyle);
    paint.label(std::to_string(number), row.cutLeft(number < 100 ? 20 : 44, 6),
                {ui.colors().muted, 13, Weight::Bold});
    paint.label(shortPrompt(exchange.prompt), row,
                {.color = ui.colors().ink, .size = 15, .maxLines = lines});
}

void drawDifference(Ui& ui, Rect& flow, Session& session, std::size_t index) {
    const Palette& colors = ui.colors();
    const auto& [question, said, believedYes] = session.result()->differences[index];
    const std::optional<bool> settled = session.corrected(index);
    ui.paragraph(question, flow, {colors.ink, 16, Weight::Bold}, 2);
    ui.paragraph(std::string("You said ") + wordsOf(said) +
                     (believedYes ? ". I believed yes." : ". I believed no."),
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
            ui.later([&session, index, yes] { session.correct(index, yes); });
    }
}

} // namespace

void drawAnswers(Ui& ui, Rect area, const Replay& replay) {
    const auto& exchanges = replay.exchanges();
    const ListView list =
        ui.beginList("answers", "Answers so far", area, exchanges.size(), rowHeight, "list");
    for (std::size_t index = list.first; index < list.end; ++index) {
        const Rect row = list.row(index);
        if (index > 0)
            ui.paint().fill({row.x, row.y, row.w, 1}, ui.colors().line);
        paintAnswer(ui, row, exchanges[index], index + 1, 2);
        ui.describe(shortPrompt(exchanges[index].prompt) + ' ' + wordsOf(exchanges[index].reply),
                    row, "listitem", {"answer", index});
    }
    ui.endList();
}

void revealLastAnswer(Ui& ui, const Replay& replay) {
    const double end = static_cast<double>(replay.exchanges().size()) * rowHeight;
    ui.reveal("answers", end - rowHeight, end);
}

void drawLastAnswer(Ui& ui, Rect row, const Replay& replay) {
    paintAnswer(ui, row, replay.exchanges().back(), replay.exchanges().size(), 1);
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
    ui.paragraph("I had other ideas about " + inQuotes(session.result()->thing) + ". Put me right!",
                 flow, {ui.colors().muted, 15}, 4);
    ui.paragraph("That may also move it in the tree.", flow, {ui.colors().muted, 13}, 12);
    for (std::size_t index = 0; index < session.result()->differences.size(); ++index)
        drawDifference(ui, flow, session, index);
    ui.endScroll(flow.y - 16);
}

} // namespace twenty
