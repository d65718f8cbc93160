// Layout, folding, the camera, search and SVG.
#include <algorithm>
#include <map>
#include <set>

#include "app/tree/camera.hpp"
#include "app/tree/search.hpp"
#include "app/tree/svg.hpp"
#include "app/tree/thing_facts.hpp"
#include "app/tree/view_state.hpp"
#include "support/decks.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

using Texts = std::vector<std::string>;

Texts found(const Deck& deck, std::string_view query) {
    const TreeIndex index(deck);
    Texts texts;
    for (const NodeId id : Search(index).find(query).nodes)
        texts.emplace_back(index.branches().text(id));
    return texts;
}

bool has(const std::string& text, std::string_view part) {
    return text.find(part) != std::string::npos;
}

// Nodes that overlap the one before them in their row, or hang on the wrong side of their parent.
std::size_t misplaced(ViewState& state) {
    std::map<std::uint32_t, double> rightEnd;
    std::size_t count = 0;
    for (const Placed& node : state.layout().nodes()) {
        count += rightEnd.contains(node.depth) && node.box().left <= rightEnd[node.depth];
        rightEnd[node.depth] = node.box().right;
        if (node.depth > 0) {
            const double parentX = state.layout().find(state.index().parent(node.id))->x();
            count += parentX != node.parentX() || (node.x() < parentX) != node.first;
        }
    }
    return count;
}

Deck seededNames(seeded::Dice& dice) {
    Texts names(150);
    for (std::string& name : names)
        name = "Name " + std::to_string(dice.below(1000));
    return namesDeck(names);
}

} // namespace

TEST_CASE("no boxes overlap, and a view finds just what crosses it, however the tree is folded") {
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        const Deck deck = seed % 3 == 0 ? seededNames(dice) : seededDeck(dice, 120, 0);
        ViewState state(deck);
        state.unfoldAll();
        for (std::uint64_t folds = seed % 7; folds > 0; --folds)
            state.setOpen(dice.pick(state.index().nodes()), false);
        CHECK(misplaced(state) == 0);

        const Layout& layout = state.layout();
        const Placed middle = dice.pick(layout.nodes());
        const Region view = Camera{.x = middle.x() + 0.5, .y = middle.y() + 0.5}.view();
        std::set<const Placed*> expected;
        for (const Placed& node : layout.nodes())
            if (view.overlaps({std::min(node.box().left, node.parentX()), node.forkY() - forkDrop,
                               std::max(node.box().right, node.parentX()),
                               node.box().bottom + handleReach}))
                expected.insert(&node);
        const auto within = layout.within(view);
        CHECK(std::set(within.begin(), within.end()) == expected);
    }
}

TEST_CASE("a small tree opens whole, and a large one on a top that can be read") {
    const Deck small = fourThings();
    CHECK(ViewState(small).layout().nodes().size() == 7);

    seeded::Dice dice(1);
    const Deck large = seededDeck(dice, 10'000, 0);
    for (Camera camera :
         {Camera{.width = 290, .height = 390}, Camera{.width = 840, .height = 500}}) {
        ViewState state(large, camera.width);
        CHECK(state.layout().nodes().size() >= 7);
        const Region all = state.layout().bounds();
        camera.fit(all, camera.readableZoom());
        CHECK(camera.zoom >= 0.7);
        const Region seen = camera.view();
        CHECK((seen.left < all.left && all.right < seen.right));
        CHECK((seen.top < all.top && all.bottom < seen.bottom));
    }
}

TEST_CASE("zooming keeps the point under the pointer, within limits") {
    Camera camera{.x = 300, .y = 1e7};
    camera.zoomBy(2, 100, -50);
    CHECK(camera.x + 100 / camera.zoom == 400);
    CHECK(camera.y - 50 / camera.zoom == 1e7 - 50);
    camera.zoomBy(1e-9);
    CHECK(camera.zoom == Camera::leastZoom);
}

TEST_CASE("showing a node that is in view moves only as far as its children need") {
    Camera camera;
    const Placed low{.depth = 2, .column = 1};
    camera.show(low);
    CHECK(camera.y == 0);
    camera.show(low, true);
    CHECK(camera.x == 0);
    CHECK(camera.view().bottom == low.box().bottom + rowPitch + handleReach);
}

TEST_CASE("selecting unfolds the way, and folding keeps the selection in sight") {
    const Deck deck({}, seeded::chain(50, false));
    ViewState state(deck);
    const NodeId deep = nodeNamed(state.index(), "thing 40");
    CHECK(state.layout().find(deep) == nullptr);
    state.select(deep);
    CHECK(state.layout().find(deep) != nullptr);

    const NodeId above = nodeNamed(state.index(), "Is it 10?");
    state.setOpen(above, false);
    CHECK(state.selected() == above);
    CHECK(state.layout().nodes().size() == 19);
}

TEST_CASE("the round and the newest lesson are marked, even after the lesson has moved") {
    Deck deck = fourThings();
    ViewState state(deck);
    const Graft taught = lesson(placeAt(deck.tree(), {true, false}), "cat", "Does it purr?", true);
    deck.apply({{taught, SwapBranches{placeAt(deck.tree(), {})}}});
    state.refresh();
    CHECK(state.mark({true}, &taught) == nodeNamed(state.index(), "cat"));
    CHECK(state.roundEnd() == nodeNamed(state.index(), "Does it have wheels?"));
    CHECK(state.mark({true}, &taught) == noNode);
    state.mark({}, nullptr);
    CHECK(state.newest() == noNode);
}

TEST_CASE("search ignores case and accents, and puts the likeliest hits first") {
    const Deck deck = deckOf("Q:Is it a CAT?\nQ:Does it scatter?\nA:bobcat\nA:cat food\n"
                             "Q:Живёт в лесу?\nA:Crème Brûlée\nA:Cat\n");
    CHECK(found(deck, "cat") ==
          Texts{"Cat", "cat food", "Is it a CAT?", "bobcat", "Does it scatter?"});
    CHECK(found(deck, " brulee  CREME") == Texts{"Crème Brûlée"});
    CHECK(found(deck, "ЖИВЕТ") == Texts{"Живёт в лесу?"});
    CHECK(found(deck, "bobcat food").empty());
    CHECK(found(deck, "  ").empty());
    CHECK(found(deckOf("Q:Hot?\nA:a hot dog\nA:a dog\n"), "dog") == Texts{"a dog", "a hot dog"});
    CHECK(found(namesDeck({"Maria", "Álvaro"}), "alv") == Texts{"Álvaro"});
}

TEST_CASE("search and the facts' filter overlook apostrophes, articles, hyphens and marks") {
    const Deck deck = deckOf("Q:Is it true that it's a well-known pet?\nA:a guinea pig\n"
                             "Q:Isn’t it C++?\nA:aardvark\nA:a mouse\n");
    for (const char* query : {"an aardvark", "aardvark?", "“Aardvarks.”"})
        CHECK(found(deck, query) == Texts{"aardvark"});
    CHECK(found(deck, "guinea-pig") == Texts{"a guinea pig"});
    CHECK(found(deck, "mice") == Texts{"a mouse"});
    CHECK(found(deck, "?").size() == 2);
    const TreeIndex index(deck);
    for (const char* query : {"it’s", "isn't", "pet, well known", "the pet!", "c++"}) {
        CAPTURE(query);
        const auto facts = factsAbout(index, nodeNamed(index, "aardvark"), query);
        REQUIRE(facts.size() == 1);
        CHECK(found(deck, query) == Texts{facts[0].question});
    }
}

TEST_CASE("search finds a thing by its other names, once") {
    Deck deck = deckOf("Q:Is it a ladybird?\nA:a ladybug\nA:a ladybird spider\n");
    deck.apply({{Tally{"a ladybug", 0, {}, ThingProfile{{"a ladybird", "a lady beetle"}}}}});
    CHECK(found(deck, "ladybird") == Texts{"a ladybug", "a ladybird spider", "Is it a ladybird?"});
    CHECK(found(deck, "beetle") == Texts{"a ladybug"});
    CHECK(found(deck, "lady").size() == 3);
}

TEST_CASE("search finds questions that only the facts hold, however it was prepared") {
    Deck deck = fourThings();
    say(deck, "parrot", "Can it talk?", {4, 0});
    say(deck, "parrot", "can it fly", {4, 0});
    const TreeIndex index(deck);
    Search search(index);
    CHECK_FALSE(search.prepare(3));
    const Hits hits = search.find("can");
    CHECK(hits.nodes == std::vector{nodeNamed(index, "Can it fly?")});
    REQUIRE(hits.looseQuestions.size() == 1);
    CHECK(deck.facts().questions().text(hits.looseQuestions[0]) == "Can it talk?");
}

TEST_CASE("the foot of a deep chain can be found, viewed and saved") {
    const Deck deck({}, seeded::chain(deepChain, false));
    ViewState state(deck);
    const Hits hits = Search(state.index()).find("last");
    REQUIRE(hits.size() == 1);
    CHECK(state.index().pathTo(hits.nodes[0]) == Path(deepChain, false));

    state.select(hits.nodes[0]);
    Camera camera;
    const Placed& foot = *state.layout().find(hits.nodes[0]);
    camera.show(foot);
    CHECK(camera.view().overlaps(foot.box()));
    camera.y = foot.y();
    CHECK(camera.nearest(state.layout()) == hits.nodes[0]);
    CHECK(state.layout().within(camera.view()).size() <= 8);
    const std::string svg = *writeSvg(state.index(), state.layout(), "", camera.view());
    CHECK(has(svg, "<title>last</title><rect x=\"332\" y=\"270\""));
    CHECK_FALSE(has(svg, "<title>thing 1</title>"));
}

TEST_CASE("SVG keeps a player's text as text, and shows folds") {
    const Deck deck = deckOf("Q:<script>&amp;?\nQ:Is it ]]>?\nA:hidden\nA:b\nA:</text>\n");
    ViewState state(deck);
    state.setOpen(nodeNamed(state.index(), "Is it ]]>?"), false);
    const std::string svg = *writeSvg(state.index(), state.layout(), "<b>\x01");
    for (const char* part : {">&lt;script&gt;&amp;amp;?</text>", ">&lt;/text&gt;</text>", "]]&gt;",
                             "<title>&lt;b&gt;</title>", ">yes</text>", ">no</text>", ">+2</text>"})
        CHECK(has(svg, part));
    for (const char* part : {"<script", "hidden", "\x01"})
        CHECK_FALSE(has(svg, part));
}

TEST_CASE("a wide tree's SVG has its root at the top left, and no box on another") {
    seeded::Dice dice(3);
    const Deck deck = seededDeck(dice, 300, 0);
    ViewState state(deck);
    state.unfoldAll();
    REQUIRE(state.layout().nodes()[0].x() - state.layout().bounds().left > 2000);
    const std::string svg = *writeSvg(state.index(), state.layout(), "");
    const std::string start = "</title><rect ";
    CHECK(svg.substr(svg.find(start) + start.size(), 13) == "x=\"24\" y=\"24\"");
    std::set<std::string> boxes;
    for (auto at = svg.find(start); at != svg.npos; at = svg.find(start, at + 1))
        boxes.insert(svg.substr(at, svg.find("width", at) - at));
    CHECK(boxes.size() == deck.tree().size());
}

TEST_CASE("an SVG too large to open is refused") {
    const Deck deck({}, seeded::chain(maxSvgNodes / 2, false));
    ViewState state(deck);
    state.unfoldAll();
    CHECK_FALSE(writeSvg(state.index(), state.layout(), "").has_value());
}
