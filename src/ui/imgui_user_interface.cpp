#include "ui/imgui_user_interface.hpp"

#include <algorithm>
#include <utility>

#include <imgui.h>

#include "language/text.hpp"
#include "ui/changed.hpp"

namespace twenty {
namespace {

using Kind = Prompt::Kind;

constexpr float gap = 10;
constexpr float doubtHeight = 48;
constexpr float fieldHeight = 52;

struct Choice {
    std::string_view label;
    AnyReply reply;
    ButtonOptions options;
    float share = 1; // Of the row's width.
};

std::optional<AnyReply> drawChoices(Ui& ui, Rect row, std::initializer_list<Choice> choices) {
    std::optional<AnyReply> reply;
    const float between = row.w < 340 ? 4 : gap - 2;
    float shares = 0;
    for (const Choice& choice : choices)
        shares += choice.share;
    const float unit = (row.w - between * (choices.size() - 1)) / shares;
    for (const auto& [label, given, options, share] : choices)
        if (ui.button(label, label, row.cutLeft(unit * share, between), options))
            reply = given;
    return reply;
}

// Four in a row have no room for a large font.
bool stacksDoubts(const Viewport& viewport) {
    return viewport.textScale > 1.25F && viewport.height >= 560;
}

float heightOfDoubts(const Viewport& viewport) {
    return stacksDoubts(viewport) ? 2 * doubtHeight + gap / 2 : doubtHeight;
}

std::optional<AnyReply> drawDoubts(Ui& ui, Rect row) {
    const bool isStacked = stacksDoubts(ui.viewport());
    // On a phone two labels wrap, and the one that can't needs the room.
    const bool isNarrow = row.w < 420 && !isStacked;
    const auto doubt = [size = row.w < 340   ? 13.F
                               : row.w < 520 ? 14.F
                                             : 16.F](std::string_view keys, const Hue* hue) {
        return ButtonOptions{.look = hue != nullptr ? Look::Soft : Look::Outline,
                             .hue = hue,
                             .keys = keys,
                             .keyHint = keys.substr(0, 1),
                             .textSize = size};
    };
    // The letters run along the keyboard as the buttons do. The digits are the console's.
    const Choice probably{"Probably", Reply::Probably, doubt("Q 2", &ui.colors().yes)};
    const Choice sometimes{"Sometimes", Reply::Sometimes, doubt("W 6", &ui.colors().gold),
                           isNarrow ? 1.17F : 1};
    const Choice dontKnow{"Don't know", Reply::DontKnow, doubt("E 3", nullptr),
                          isNarrow ? 0.8F : 1};
    const Choice probablyNot{"Probably not", Reply::ProbablyNot, doubt("R 4", &ui.colors().no)};
    if (!isStacked)
        return drawChoices(ui, row, {probably, sometimes, dontKnow, probablyNot});
    const auto upper = drawChoices(ui, row.cutTop(doubtHeight, gap / 2), {probably, probablyNot});
    const auto lower = drawChoices(ui, row, {sometimes, dontKnow});
    return upper ? upper : lower;
}

std::optional<AnyReply> drawNearly(Ui& ui, Rect row) {
    return drawChoices(
        ui, row,
        {{"Nearly",
          Close{},
          {.look = Look::Soft, .hue = &ui.colors().gold, .keys = "Q C", .keyHint = "Q"}}});
}

std::optional<AnyReply> drawNameOrder(Ui& ui, Rect row) {
    return drawChoices(ui, row,
                       {{"Before",
                         NameReply::Before,
                         {.look = Look::Solid, .keys = "B 1", .keyHint = "B", .textSize = 19}},
                        {"Correct",
                         NameReply::Correct,
                         {.look = Look::Solid,
                          .hue = &ui.colors().yes,
                          .keys = "C Y 2",
                          .keyHint = "C",
                          .textSize = 19,
                          .home = true}},
                        {"After",
                         NameReply::After,
                         {.look = Look::Solid, .keys = "A 3", .keyHint = "A", .textSize = 19}}});
}

} // namespace

float mainButtonHeight(Rect room) {
    return room.h < 300 ? 52 : room.h < 480 ? 60 : 68;
}

std::optional<bool> yesAndNoButtons(Ui& ui, Rect row) {
    ButtonOptions options{.look = Look::Solid,
                          .hue = &ui.colors().yes,
                          .icon = Icon::Check,
                          .keys = "Y 1",
                          .keyHint = "Y",
                          .textSize = 23,
                          .home = true};
    const bool yes = ui.button("yes", "Yes", row.column(0, 2, gap), options);
    options.hue = &ui.colors().no;
    options.icon = Icon::Close;
    options.keys = "N 5";
    options.keyHint = "N";
    const bool no = ui.button("no", "No", row.column(1, 2, gap), options);
    return yes || no ? std::optional(yes) : std::nullopt;
}

std::string ImGuiUserInterface::nextLine() {
    controls_ = Controls::Field;
    return Replay::nextLine();
}

bool ImGuiUserInterface::nextBoolean() {
    controls_ = Controls::YesAndNo;
    return Replay::nextBoolean();
}

Reply ImGuiUserInterface::nextReply() {
    controls_ = Controls::Doubts;
    return Replay::nextReply();
}

std::optional<Reply> ImGuiUserInterface::nextOptionalReply() {
    controls_ = awaited().kind == Kind::SameThing ? Controls::YesAndNo : Controls::DoubtsOrSkip;
    return Replay::nextOptionalReply();
}

GuessReply ImGuiUserInterface::nextGuessReply() {
    controls_ = Controls::Guess;
    return Replay::nextGuessReply();
}

NameReply ImGuiUserInterface::nextNameReply() {
    controls_ = Controls::NameOrder;
    return Replay::nextNameReply();
}

PlayerMove ImGuiUserInterface::nextMove(const AskingRound& round) {
    controls_ = Controls::Moves;
    return Replay::nextMove(round);
}

void ImGuiUserInterface::prepare(std::uint32_t seed, std::string draft) {
    draftWasEdited_ = false;
    if (changed(draftKey_, DraftKey{seed, fingerprint(awaited())}))
        setDraft(std::move(draft));
}

void ImGuiUserInterface::setDraft(std::string text) {
    draft_ = showsField() ? std::move(text) : std::string();
    offers_.clear();
}

bool ImGuiUserInterface::offersDoubt() const {
    return controls_ == Controls::Doubts || offersSkip();
}

// In a game that weighs its replies, a prompt with no second row keeps the place of one, so that
// Yes and No never move.
bool ImGuiUserInterface::hasSecondRow() const {
    return awaited().confidence.has_value();
}

float ImGuiUserInterface::height(const Viewport& viewport, Rect room) const {
    if (!showsField())
        return mainButtonHeight(room) + (hasSecondRow() ? gap + heightOfDoubts(viewport) : 0);
    const int offerRows = awaited().kind == Kind::Name ? 0
                          : room.h < 190               ? 0
                          : room.h < 360               ? 1
                                                       : 2;
    return fieldHeight + offerRows * (touchSize + gap - 2);
}

std::optional<AnyReply> ImGuiUserInterface::draw(Ui& ui, Rect area, const Deck& deck,
                                                 std::string_view prompt) {
    if (!showsField())
        return controls_ == Controls::NameOrder ? drawNameOrder(ui, area) : drawYesAndNo(ui, area);
    // Each prompt has a field of its own, so that the focus moves and its name is read out.
    ImGui::PushID(static_cast<int>(draftKey_.second));
    auto reply = drawField(ui, area, deck, prompt);
    ImGui::PopID();
    return reply;
}

std::optional<AnyReply> ImGuiUserInterface::drawYesAndNo(Ui& ui, Rect area) const {
    const Rect second =
        hasSecondRow() ? area.cutBottom(heightOfDoubts(ui.viewport()), gap) : Rect{};
    std::optional<AnyReply> reply;
    if (const auto yes = yesAndNoButtons(ui, area))
        reply = *yes ? Reply::Yes : Reply::No;
    const auto other = offersDoubt()                  ? drawDoubts(ui, second)
                       : controls_ == Controls::Guess ? drawNearly(ui, second)
                                                      : std::nullopt;
    return reply ? reply : other;
}

std::optional<AnyReply> ImGuiUserInterface::drawField(Ui& ui, Rect area, const Deck& deck,
                                                      std::string_view name) {
    const Kind kind = awaited().kind;
    Rect row = area.cutTop(fieldHeight, gap - 2);
    const Rect send = row.cutRight(60, gap - 2);
    const std::string_view example = kind == Kind::NewQuestion ? "A yes or no question"
                                     : kind == Kind::Name      ? "The name"
                                                               : "What you thought of";
    const auto [edited, submitted] =
        ui.field("reply", name, draft_, row, {.placeholder = example, .autofocus = true});
    draftWasEdited_ |= edited;
    if (kind != Kind::Name)
        offers_.find(ui, deck,
                     kind == Kind::Thing ? Suggestions::Of::Things : Suggestions::Of::Questions,
                     draft_);
    const bool sent = ui.button("send", "Send", send,
                                {.look = Look::Solid, .icon = Icon::Check, .iconOnly = true});
    std::optional<AnyReply> reply = offers_.draw(ui, area);
    if (submitted || sent)
        reply = draft_;
    return reply;
}

std::string ImGuiUserInterface::hint() const {
    if (awaited().kind == Kind::NewQuestion && !trimmed(draft_).empty() &&
        !endsWithQuestionMark(draft_))
        return "Questions read best with a question mark at the end.";
    return {};
}

} // namespace twenty
