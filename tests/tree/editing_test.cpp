// Edits, through the Tree tab and into storage.
#include <memory>
#include <set>

#include "app/tree/thing_facts.hpp"
#include "app/tree/tree_tab.hpp"
#include "editing/corrections.hpp"
#include "editing/fact_steps.hpp"
#include "knowledge/limits.hpp"
#include "support/decks.hpp"
#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

struct Editing {
    explicit Editing(Deck first) {
        tab.app.decks.create(std::move(first));
        settle(browser);
        treeTab = std::make_unique<TreeTab>(tab.app.openDeck, 840);
    }

    const Deck& deck() const { return tab.deck(); }
    const TreeIndex& index() const { return treeTab->view().index(); }
    NodeId at(std::string_view text) const { return nodeNamed(treeTab->view().index(), text); }
    Votes votes(std::string_view thing, std::string_view question) const {
        return deck().facts().votes(thing, question);
    }
    std::string_view selected() {
        return treeTab->view().branches().text(treeTab->view().selected());
    }

    void apply(const Proposal& proposal) {
        REQUIRE(proposal.refusal.empty());
        treeTab->apply(proposal);
    }

    FakeBrowser browser;
    Tab tab{browser};
    std::unique_ptr<TreeTab> treeTab;
};

Deck twoCats() {
    Deck deck =
        deckOf("Q:Is it big?\nQ:Is it wild?\nA:lion\nA:cta\nQ:Does it purr?\nA:CTA\nA:rat\n");
    say(deck, "cta", "Does it purr?", {8, 0});
    say(deck, "rat", "Does it purr?", {0, 4});
    say(deck, "lion", "Does it purr?", {3, 1});
    return deck;
}

Proposal seededProposal(seeded::Dice& dice, TreeTab& treeTab) {
    const NodeId id = dice.pick(treeTab.view().index().nodes());
    const bool asks = treeTab.view().branches().isQuestion(id);
    const Reach reach = dice.flip() ? Reach::Here : Reach::Everywhere;
    const std::string thing = pooledText(dice, false);
    const std::string question = pooledText(dice, true);
    const TreeIndex& index = treeTab.view().index();
    switch (dice.below(6)) {
    case 0:
        return proposeRewording(index, id, asks ? question : thing, reach);
    case 1:
        return proposeRemoval(index, id, reach);
    case 2:
    case 3:
        return asks || treeTab.view().deck().holdsNames()
                   ? proposeSwap(index, id)
                   : proposeCorrection(index, index.branches().text(id), question, dice.flip(), id);
    default:
        return treeTab.view().deck().holdsNames()
                   ? proposeName(index.deck(), thing)
                   : proposeThing(index, id, thing, question, dice.flip());
    }
}

void checkInvariants(Editing& editing) {
    const Deck& deck = editing.deck();
    const TreeIndex& index = editing.index();
    REQUIRE(index.nodes().size() == index.branches().size());
    REQUIRE(readDeck(writeDeck(deck, Format::Deck).bytes).deck == deck);

    std::set<std::string> things;
    for (const NodeId id : index.nodes())
        if (!index.branches().isQuestion(id))
            things.insert(matchKey(index.branches().text(id)));
    std::size_t strays = 0;
    for (TextId thing = 0; thing < deck.facts().things().size(); ++thing)
        strays += !deck.facts().about(thing).empty() &&
                  !things.contains(matchKey(deck.facts().things().text(thing)));
    REQUIRE(strays == 0);

    editing.treeTab->refresh({true, false});
    ViewState& state = editing.treeTab->view();
    REQUIRE((state.selected() == noNode || state.layout().find(state.selected())));
    for (const NodeId mark : {state.roundEnd(), state.newest()})
        REQUIRE((mark == noNode || index.holds(mark)));
}

} // namespace

TEST_CASE("random edits, undos and redos keep every invariant, and are stored") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        Editing editing(seed % 4 == 0 ? namesDeck({"thing 2", "thing 1", "thing 3", "Zoe"})
                                      : seededDeck(dice, 25, seed % 4 * 150));
        std::vector<Deck> history{editing.deck()};
        std::size_t now = 0;
        for (int step = 0; step < 80; ++step) {
            CAPTURE(step);
            const std::size_t choice = dice.below(5);
            if (choice == 0 && now > 0) {
                editing.treeTab->step(Direction::Undo);
                --now;
            } else if (choice == 1 && now + 1 < history.size()) {
                editing.treeTab->step(Direction::Redo);
                ++now;
            } else {
                const std::uint64_t revision = editing.deck().revision();
                editing.treeTab->view().goTo(dice.pick(editing.index().nodes()));
                editing.treeTab->apply(seededProposal(dice, *editing.treeTab));
                if (editing.deck().revision() != revision) {
                    history.resize(++now);
                    history.push_back(editing.deck());
                }
            }
            REQUIRE(editing.deck() == history[now]);
            checkInvariants(editing);
        }
        wait(editing.browser);
        CHECK(Tab(editing.browser).deck() == editing.deck());
    }
}

TEST_CASE("facts follow a rewording once the old text stands nowhere") {
    Editing editing(twoCats());
    editing.apply(proposeRewording(editing.index(), editing.at("cta"), "cat", Reach::Here));
    CHECK(editing.votes("cta", "Does it purr?") == Votes{8, 0});
    editing.treeTab->step(Direction::Undo);

    editing.apply(
        proposeRewording(editing.index(), editing.at("cta"), " cat\n", Reach::Everywhere));
    editing.apply(proposeRewording(editing.index(), editing.at("Does it purr?"), "Can it purr?",
                                   Reach::Here));
    CHECK(qaOf(editing.deck()) ==
          "Q:Is it big?\nQ:Is it wild?\nA:lion\nA:cat\nQ:Can it purr?\nA:cat\nA:rat\n");
    CHECK(editing.votes("cat", "Can it purr?") == Votes{8, 0});
    CHECK(editing.votes("lion", "Can it purr?") == Votes{3, 1});
    CHECK(editing.deck().facts().size() == 3);
}

TEST_CASE("a swap turns about only the facts beneath it that would contradict it") {
    Deck deck = twoCats();
    say(deck, "rat", "Does it purr?", {8, 0});
    Editing editing(deck);
    editing.apply(proposeSwap(editing.index(), editing.at("Does it purr?")));
    CHECK(qaOf(editing.deck()).ends_with("Q:Does it purr?\nA:rat\nA:CTA\n"));
    CHECK(editing.votes("cta", "Does it purr?") == Votes{0, 8});
    CHECK(editing.votes("rat", "Does it purr?") == Votes{8, 4});
    CHECK(editing.votes("lion", "Does it purr?") == Votes{3, 1});
}

TEST_CASE("removing forgets what no longer stands anywhere") {
    Editing editing(twoCats());
    editing.apply(proposeRemoval(editing.index(), editing.at("cta"), Reach::Here));
    CHECK(editing.selected() == "lion");
    CHECK(editing.deck().facts().size() == 3);
    editing.treeTab->step(Direction::Undo);
    CHECK(editing.selected() == "cta");
    CHECK(factsAbout(editing.index(), editing.at("cta"))[0].source() == "Yes in 1 place, no in 1");

    editing.apply(proposeRemoval(editing.index(), editing.at("cta"), Reach::Everywhere));
    CHECK(qaOf(editing.deck()) == "Q:Is it big?\nA:lion\nA:rat\n");
    CHECK(editing.deck().facts().empty());
    editing.treeTab->step(Direction::Undo);

    editing.apply(proposeRemoval(editing.index(), editing.at("Is it wild?"), Reach::Here));
    CHECK(qaOf(editing.deck()) == "Q:Does it purr?\nA:CTA\nA:rat\n");
    CHECK(editing.deck().facts().size() == 2);
}

TEST_CASE("a widely known question outlives its place in the tree, until it is forgotten") {
    Deck deck({}, seeded::chain(widelyKnown + 1, false));
    for (std::size_t thing = 1; thing <= widelyKnown + 1; ++thing)
        say(deck, "thing " + std::to_string(thing), "Is it 1?", {0, 4});
    Editing editing(deck);
    const Proposal removal = proposeRemoval(editing.index(), editing.at("thing 1"), Reach::Here);
    CHECK(removal.sideEffects.at(0).ends_with("but Smart mode still asks it."));
    editing.apply(removal);
    CHECK(editing.deck().facts().size() == widelyKnown);
    CHECK(editing.treeTab->hits("it 1?").looseQuestions.size() == 1);

    editing.apply(proposeLooseRewording(editing.deck(), "Is it 1?", "Is it first?"));
    CHECK(editing.votes("thing 2", "Is it first?") == Votes{0, 4});
    editing.apply(proposeForgetting(editing.deck(), "Is it first?"));
    CHECK(editing.deck().facts().empty());
}

TEST_CASE("a thing is added as typed, beside a thing or a whole subtree") {
    Editing editing(fourThings());
    editing.apply(
        proposeThing(editing.index(), editing.at("Can it fly?"), "ёж ##1\t%s <b>", "Soft?", false));
    CHECK(qaOf(editing.deck())
              .starts_with("Q:Is it an animal?\nQ:Soft?\nQ:Can it fly?\nA:parrot\nA:mouse\nA:ёж "
                           "##1 %s <b>\n"));
    CHECK(editing.selected() == "ёж ##1 %s <b>");
}

TEST_CASE("a correction moves a thing as far as the facts can place it, and from there by name") {
    Editing editing(fourThings());
    const auto correct = [&](std::string_view thing, std::string_view question, bool yes) {
        editing.apply(proposeCorrection(editing.index(), thing, question, yes, editing.at(thing)));
    };
    correct("mouse", "Is it an animal?", false);
    CHECK(qaOf(editing.deck()) == "Q:Is it an animal?\nA:parrot\nQ:Is it mouse?\nA:mouse\n"
                                  "Q:Does it have wheels?\nA:bicycle\nA:teapot\n");
    CHECK(leanOf(editing.deck().facts().votes("mouse", "Can it fly?")) == false);
    CHECK(leanOf(editing.deck().facts().votes("parrot", "Can it fly?")) == true);

    correct("mouse", "Is it an animal?", true);
    correct("mouse", "Does it have wheels?", false);
    correct("mouse", "Does it click?", true);
    correct("teapot", "Does it click?", false);
    correct("mouse", "Is it an animal?", false);
    CHECK(qaOf(editing.deck()) ==
          "Q:Is it an animal?\nA:parrot\nQ:Does it have wheels?\nA:bicycle\n"
          "Q:Does it click?\nA:mouse\nA:teapot\n");
    CHECK(editing.selected() == "mouse");
}

TEST_CASE("names are added, reworded in their rank, and removed") {
    using Names = std::vector<std::string>;
    Editing editing(namesDeck({"Mraia", "David", "Zoe"}));
    editing.apply(proposeRewording(editing.index(), editing.at("Mraia"), "Maria", Reach::Here));
    editing.apply(proposeName(editing.deck(), "Álvaro"));
    CHECK(editing.selected() == "Álvaro");
    editing.apply(proposeRemoval(editing.index(), editing.at("David"), Reach::Here));
    CHECK(editing.deck().names().preorder() == Names{"Maria", "Álvaro", "Zoe"});
    CHECK(proposeName(editing.deck(), "ALVARO").refusal == "The list already holds that name.");
    CHECK(proposeRewording(editing.index(), editing.at("Zoe"), "maria", Reach::Here).edit.empty());
}

TEST_CASE("a text is changed everywhere, even where it stands beside or beneath itself") {
    Editing editing(deckOf("Q:Big?\nQ:Big?\nQ:Big?\nA:cat\nA:cat\nA:cat\nQ:Red?\nA:ant\nA:bee\n"));
    editing.apply(
        proposeRewording(editing.index(), editing.at("Big?"), "Huge?", Reach::Everywhere));
    CHECK(editing.index().nodesMatching("Huge?", true).size() == 3);
    editing.apply(proposeRemoval(editing.index(), editing.at("cat"), Reach::Everywhere));
    CHECK(qaOf(editing.deck()) == "Q:Red?\nA:ant\nA:bee\n");
}

TEST_CASE("undo and redo go to the place, and say so until the player moves on") {
    Editing editing(fourThings());
    const auto selectedAfter = [&](Direction direction) {
        editing.treeTab->view().select(noNode);
        CHECK_FALSE(editing.treeTab->newsIsFresh());
        editing.treeTab->step(direction);
        CHECK(editing.treeTab->newsIsFresh());
        REQUIRE(editing.treeTab->view().selected() != noNode);
        return std::string(editing.selected());
    };
    const auto check = [&](const Proposal& proposal, const char* undone, const char* redone) {
        editing.apply(proposal);
        editing.treeTab->view().select(editing.deck().tree().root());
        editing.treeTab->step(Direction::Undo);
        CHECK(selectedAfter(Direction::Redo) == redone);
        CHECK(selectedAfter(Direction::Undo) == undone);
    };
    const TreeIndex& index = editing.index();
    check(proposeSwap(index, editing.at("Can it fly?")), "Can it fly?", "Can it fly?");
    check(proposeRewording(index, editing.at("mouse"), "rat", Reach::Here), "mouse", "rat");
    check(proposeThing(index, editing.at("teapot"), "cup", "Small?", true), "teapot", "cup");
    check(proposeRemoval(index, editing.at("parrot"), Reach::Here), "parrot", "mouse");
    check(proposeCorrection(index, "bicycle", "Red?", true), "bicycle", "bicycle");
}

TEST_CASE("an undo that no longer fits says so") {
    Editing editing(fourThings());
    editing.apply(proposeThing(editing.index(), editing.at("teapot"), "mouse", "Clicks?", true));
    editing.tab.app.openDeck.handle()->apply(
        editing.tab.app.openDeck.history().next(Direction::Undo)->reversal);
    editing.treeTab->refresh({});
    editing.treeTab->step(Direction::Undo);
    CHECK(editing.deck().tree() == fourThings().tree());
    CHECK(editing.treeTab->news() == "Not undone, as the deck has changed: add “mouse”");
}

TEST_CASE("a proposal says what else it would do") {
    using Said = std::vector<std::string>;
    Deck deck = twoCats();
    const TreeIndex index(deck);
    const auto at = [&](std::string_view text) { return nodeNamed(index, text); };
    CHECK(proposeThing(index, at("rat"), "dog", "Does it bark?", true).sideEffects.empty());
    CHECK(proposeThing(index, at("lion"), "rat", "Does it purr?", true).sideEffects ==
          Said{"For “rat”, the answer to “Does it purr?” will change from no to yes.",
               "For “lion”, the answer to “Does it purr?” will change from yes to no."});
    CHECK(proposeThing(index, at("Is it wild?"), "ox", "Is it big?", true).sideEffects ==
          Said{"This puts 2 things on the wrong side of “Is it big?”, by what the deck knows."});

    CHECK(proposeRewording(index, at("rat"), "Rat", Reach::Here).sideEffects.empty());
    CHECK(proposeRewording(index, at("rat"), "lion", Reach::Here)
              .sideEffects.at(0)
              .ends_with("will merge."));
    CHECK(proposeRewording(index, at("cta"), "lion", Reach::Here)
              .sideEffects.at(0)
              .ends_with("stay behind."));
    CHECK(proposeRewording(index, at("Is it big?"), "is it wild", Reach::Here).sideEffects.size() ==
          1);

    CHECK(proposeSwap(index, at("Is it big?")).sideEffects.empty());
    CHECK(proposeSwap(index, at("Does it purr?")).sideEffects ==
          Said{"The answer to “Does it purr?” will be reversed for 2 things, in Smart mode too."});
    CHECK(proposeRemoval(index, at("rat"), Reach::Here).sideEffects ==
          Said{"The question above it, “Does it purr?”, goes too.", "3 facts will be forgotten."});

    const Deck twice = deckOf("Q:Big?\nQ:Red?\nA:bus\nA:whale\nQ:Red?\nA:ant\nA:bee\n");
    const TreeIndex twiceIndex(twice);
    CHECK(proposeRemoval(twiceIndex, nodeNamed(twiceIndex, "ant"), Reach::Here)
              .sideEffects.at(0)
              .ends_with("still asked elsewhere."));
}

TEST_CASE("what cannot be done is refused in words") {
    const Editing editing(deckOf("Q:Is it big?\nA:cat\nA:Cat\n"));
    const TreeIndex& index = editing.index();
    const NodeId cat = editing.at("cat");
    CHECK(proposeRewording(index, cat, " \t", Reach::Here).refusal == "Type the thing first.");
    CHECK(proposeThing(index, cat, "dog", "", true).refusal == "Type the question first.");
    CHECK(proposeThing(index, cat, "CAT", "Hm?", true).refusal.starts_with("That is the thing"));
    CHECK(proposeRewording(index, cat, std::string(maxTypedCharacters, 'x'), Reach::Here)
              .refusal.empty());
    CHECK(proposeRewording(index, cat, std::string(maxTypedCharacters + 1, 'x'), Reach::Here)
              .refusal == "That thing is too long: the limit is 9,900 characters.");
    CHECK(proposeRemoval(index, cat, Reach::Everywhere).refusal ==
          "That would leave the deck empty.");
    CHECK(proposeRemoval(index, editing.at("Is it big?"), Reach::Here).edit.empty());
}

TEST_CASE("a deep chain is edited at its foot and cut at its head, and comes back") {
    const Deck chain({.title = "Chain"}, seeded::chain(deepChain, false));
    Editing editing(chain);
    CHECK(factsAbout(editing.index(), editing.at("last")).size() == deepChain);
    editing.apply(proposeThing(editing.index(), editing.at("last"), "later", "Is it later?", true));
    editing.apply(proposeRemoval(editing.index(), editing.at("Is it 2?"), Reach::Here));
    CHECK(qaOf(editing.deck()) == "A:thing 1\n");
    editing.treeTab->step(Direction::Undo);
    editing.treeTab->step(Direction::Undo);
    CHECK(editing.deck().tree() == chain.tree());
}
