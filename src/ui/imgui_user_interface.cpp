#include "ui/imgui_user_interface.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <imgui.h>

#include "game/articles.hpp"
#include "knowledge/phrases.hpp"
#include "knowledge/text.hpp"
#include "ui/changed.hpp"

namespace twenty {
namespace {

using Kind = Prompt::Kind;

constexpr float gap = 10;
constexpr float doubtHeight = 48;
constexpr float fieldHeight = 52;
constexpr std::size_t mostOffers = 4;

struct Choice {
    std::string_view label;
    AnyReply reply;
    std::string_view keys;
    std::string_view keyHint;
};

using Choices = std::array<Choice, 3>;

Choices doubts() {
    return {{{"Probably", Reply::Probably, "2", "2"},
             {"Don't know", Reply::DontKnow, "3", "3"},
             {"Probably not", Reply::ProbablyNot, "4", "4"}}};
}

Choices nameReplies() {
    return {{{"Before", NameReply::Before, "B 1", "B"},
             {"Correct", NameReply::Correct, "C Y 2", "C"},
             {"After", NameReply::After, "A 3", "A"}}};
}

std::optional<AnyReply> drawThree(Ui& ui, Rect row, const Choices& choices,
                                  std::array<ButtonOptions, 3> options) {
    std::optional<AnyReply> reply;
    for (int index = 0; index < 3; ++index) {
        const Choice& choice = choices.at(index);
        options.at(index).keys = choice.keys;
        options.at(index).keyHint = choice.keyHint;
        if (ui.button(choice.label, choice.label, row.column(index, 3, gap - 2), options.at(index)))
            reply = choice.reply;
    }
    return reply;
}

} // namespace

float mainButtonHeight(Rect room) {
    return room.h < 300 ? 52 : room.h < 480 ? 60 : 68;
}

std::optional<bool> yesAndNoButtons(Ui& ui, Rect row, bool amongFive) {
    ButtonOptions options{.look = Look::Solid,
                          .hue = &ui.colors().yes,
                          .keys = "Y 1",
                          .keyHint = amongFive ? "1 or Y" : "Y",
                          .textSize = 23,
                          .home = true};
    const bool yes = ui.button("yes", "Yes", row.column(0, 2, gap), options);
    options.hue = &ui.colors().no;
    options.keys = "N 5";
    options.keyHint = amongFive ? "5 or N" : "N";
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
    controls_ = Controls::DoubtsOrSkip;
    return Replay::nextOptionalReply();
}

NameReply ImGuiUserInterface::nextNameReply() {
    controls_ = Controls::NameOrder;
    return Replay::nextNameReply();
}

void ImGuiUserInterface::prepare(const Deck& deck, Mode mode) {
    smart_ = mode == Mode::Smart;
    if (changed(promptOfDraft_, fingerprint(awaited())))
        setDraft({});
    if (changed(shapeRevision_, deck.shapeRevision()))
        suggestions_.reset();
}

void ImGuiUserInterface::setDraft(std::string text) {
    draft_ = showsField() ? std::move(text) : std::string();
    offers_.clear();
    querying_ = false;
}

bool ImGuiUserInterface::offersDoubt() const {
    return controls_ == Controls::Doubts || offersSkip();
}

float ImGuiUserInterface::height(Rect room) const {
    if (!showsField())
        // A guess has no second row, but keeps its place so that Yes and No never move.
        return mainButtonHeight(room) + (smart_ ? gap + doubtHeight : 0);
    const int offerRows = awaited().kind == Kind::Name ? 0
                          : room.h < 190               ? 0
                          : room.h < 360               ? 1
                                                       : 2;
    return fieldHeight + offerRows * (touchSize + gap - 2);
}

std::optional<AnyReply> ImGuiUserInterface::draw(Ui& ui, Rect area, const Deck& deck) {
    if (showsField()) {
        // Each prompt has a field of its own, so that the focus moves and its name is read out.
        ImGui::PushID(static_cast<int>(promptOfDraft_));
        auto reply = drawField(ui, area, deck);
        ImGui::PopID();
        return reply;
    }
    if (controls_ != Controls::NameOrder)
        return drawYesAndNo(ui, area);
    const ButtonOptions side{.look = Look::Solid, .textSize = 19};
    const ButtonOptions middle{
        .look = Look::Solid, .hue = &ui.colors().yes, .textSize = 19, .home = true};
    return drawThree(ui, area, nameReplies(), {side, middle, side});
}

std::optional<AnyReply> ImGuiUserInterface::drawYesAndNo(Ui& ui, Rect area) const {
    const Rect second = smart_ ? area.cutBottom(doubtHeight, gap) : Rect{};
    std::optional<AnyReply> reply;
    if (const auto yes = yesAndNoButtons(ui, area, offersDoubt()))
        reply = *yes ? Reply::Yes : Reply::No;
    if (!offersDoubt())
        return reply;
    const float size = area.w < 400 ? 14 : 16;
    const auto doubt =
        drawThree(ui, second, doubts(),
                  {{{.look = Look::Soft, .hue = &ui.colors().yes, .textSize = size},
                    {.textSize = size},
                    {.look = Look::Soft, .hue = &ui.colors().no, .textSize = size}}});
    return reply ? reply : doubt;
}

std::optional<AnyReply> ImGuiUserInterface::drawField(Ui& ui, Rect area, const Deck& deck) {
    const Kind kind = awaited().kind;
    Rect row = area.cutTop(fieldHeight, gap - 2);
    const Rect send = row.cutRight(60, gap - 2);
    const std::string_view example = kind == Kind::NewQuestion ? "A yes or no question"
                                     : kind == Kind::Name      ? "The name"
                                                               : "What you thought of";
    const auto [edited, submitted] =
        ui.field("reply", awaited().text, draft_, row, {.placeholder = example, .autofocus = true});
    if (edited)
        findOffers(deck);
    const bool sent = ui.button("send", "Send", send,
                                {.look = Look::Solid, .icon = Icon::Check, .iconOnly = true});
    auto offer = drawOffers(ui, area);
    if (!submitted && !sent)
        return offer;
    if (lacksOnlyArticle() && !std::exchange(querying_, true))
        return std::nullopt;
    return draft_;
}

// Players say "dog" for "a dog" so often that Smart mode would soon hold most things twice.
bool ImGuiUserInterface::lacksOnlyArticle() const {
    const std::string key = matchKey(draft_);
    return smart_ && awaited().kind == Kind::Thing && !offers_.empty() &&
           matchKey(withoutArticle(offers_.front())) == key &&
           std::ranges::none_of(offers_, [&](const auto& offer) { return matchKey(offer) == key; });
}

std::string ImGuiUserInterface::hint() const {
    if (querying_)
        return "Do you mean " + inQuotes(offers_.front()) + "? Pick it below, or send yours again.";
    if (awaited().kind == Kind::NewQuestion && !trimmed(draft_).empty() &&
        !endsWithQuestionMark(draft_))
        return "Questions read best with a question mark at the end.";
    return {};
}

void ImGuiUserInterface::findOffers(const Deck& deck) {
    offers_.clear();
    querying_ = false;
    if (awaited().kind == Kind::Name || trimmed(draft_).empty())
        return;
    if (!suggestions_)
        suggestions_ = std::make_unique<Suggestions>(deck);
    offers_ = awaited().kind == Kind::Thing ? suggestions_->things(draft_, mostOffers)
                                            : suggestions_->questions(draft_, mostOffers);
}

std::optional<AnyReply> ImGuiUserInterface::drawOffers(Ui& ui, Rect area) const {
    if (offers_.empty())
        return std::nullopt;
    const ButtonOptions options{.look = Look::Soft, .textSize = 15};
    std::optional<AnyReply> chosen;
    ui.beginGroup("offers", "group", "Ones that I already have", area);
    Rect row;
    for (const std::string& offer : offers_) {
        const float width = std::min(ui.buttonWidth(offer, options), area.w);
        if (width > row.w && area.h < touchSize - 1)
            break;
        if (width > row.w)
            row = area.cutTop(touchSize, gap - 2);
        if (ui.button(offer, offer, row.cutLeft(width, gap - 2), options))
            chosen = offer;
    }
    ui.endGroup();
    return chosen;
}

} // namespace twenty
