#include "ui/fake_page.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

constexpr Rect place{100, 100, 200, 50};
constexpr Point nowhere{-1, -1};

struct Widgets : FakePage {
    explicit Widgets(std::function<void(Ui&)> draw, const Viewport& viewport = desktop)
        : FakePage(viewport, [] { return true; }, std::move(draw)) {
        settle();
    }
};

} // namespace

TEST_CASE("the pointer changes how a button looks, and only its element fires it") {
    for (const Viewport& viewport : {desktop, phone}) {
        int fired = 0;
        Widgets page([&](Ui& ui) { fired += ui.button("go", "Go", place) ? 1 : 0; }, viewport);
        const std::size_t atRest = page.picture();

        CHECK(page.point(place.centre()));
        const std::size_t hovered = page.picture();
        CHECK(hovered != atRest);
        CHECK_FALSE(page.point(place.centre() + Point{5, 5}));

        CHECK(page.point(place.centre(), true));
        CHECK(page.picture() != hovered);
        CHECK(page.picture() != atRest);
        CHECK(page.point(place.centre(), false));
        CHECK(page.picture() == hovered);
        CHECK(page.point(nowhere));
        CHECK(page.picture() == atRest);

        CHECK(fired == 0);
        page.press("Go");
        CHECK(fired == 1);
    }
}

TEST_CASE("a disabled button neither fires nor shows the pointer") {
    Widgets page([](Ui& ui) { CHECK_FALSE(ui.button("go", "Go", place, {.disabled = true})); });
    const std::size_t atRest = page.picture();
    page.point(place.centre(), true);
    CHECK(page.picture() == atRest);
    CHECK(attribute(page.find("button", "Go"), "aria-disabled") == "true");
    page.press("Go");
}

TEST_CASE("the pointer reaches nothing that is under a dialog, or scrolled out of view") {
    for (const bool dialog : {true, false}) {
        Widgets page([&](Ui& ui) {
            ui.beginScroll("area", "Area", {0, 0, 400, dialog ? 400.F : 90.F});
            ui.row("row", "Row", place.inset(0, -20));
            ui.endScroll(200);
            if (dialog) {
                ui.beginDialog("dialog", "Title", 200, 100);
                ui.endDialog();
            }
        });
        const std::size_t atRest = page.picture();
        page.point(place.centre());
        CHECK(page.picture() == atRest);
        page.point({place.centre().x, 85});
        CHECK((page.picture() == atRest) == dialog);
    }
}

TEST_CASE("a key need only be unique in its container, and no text in it is special") {
    Names fired;
    bool withFirst = true;
    Widgets page([&](Ui& ui) {
        for (const std::string group : {"a###x", "b###x"}) {
            if (group == "a###x" && !withFirst)
                continue;
            ui.beginGroup(group, "group", group, place);
            if (ui.button("go", "%s " + group, place))
                fired.push_back(group);
            ui.endGroup();
        }
    });
    const WidgetId second = page.find("button", "%s b###x").id;
    page.press("%s b###x");
    CHECK(fired == Names{"b###x"});
    withFirst = false;
    page.settle();
    CHECK(page.find("button").id == second);
}

TEST_CASE("a list of any length has elements only for the rows about its view") {
    for (const std::size_t rows : {0, 1, 1000, 4'000'000}) {
        CAPTURE(rows);
        Widgets page(
            [&](Ui& ui) {
                const ListView list = ui.beginList("list", "List", {0, 100, 300, 460}, rows, 46);
                for (std::size_t index = list.first; index < list.end; ++index)
                    ui.row({"row", index}, std::to_string(index), list.row(index));
                ui.endList();
            },
            phone);
        CHECK(page.all("button").size() == std::min<std::size_t>(rows, 13));
        if (rows < 1000)
            continue;

        const double middle = rows / 2.0 * 46;
        page.ui().reveal("list", middle, middle + 46);
        page.settle();
        const MirrorNode list = page.find("group", "List");
        const double y = page.find("button", std::to_string(rows / 2)).rect.y - list.scrollTop;
        CHECK(std::abs(y - (460 - 46)) <= 1);
        CHECK(page.all("button").size() <= 18);

        page.scroll(list, list.contentHeight - 460);
        CHECK(page.names("button").back() == std::to_string(rows - 1));
    }
}
