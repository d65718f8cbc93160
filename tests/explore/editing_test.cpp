// Edits, through the library that stores them.
#include <set>

#include "app/explore/fact_steps.hpp"
#include "app/explore/thing_facts.hpp"
#include "app/explore/workbench.hpp"
#include "explore/decks.hpp"
#include "knowledge/limits.hpp"
#include "library/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

struct Desk {
    explicit Desk(Deck first) {
        tab.library.create(std::move(first));
        settle(browser);
        bench.emplace(tab.library, 840);
    }

    const Deck& deck() const { return tab.deck(); }
    Editor editor() const { return bench->editor(); }
    NodeId at(std::string_view text) const { return nodeNamed(bench->index(), text); }
    Votes votes(std::string_view thing, std::string_view question) const {
        return deck().facts().votes(thing, question);
    }
    std::string_view selected() { return bench->branches().text(bench->explorer().selected()); }

    void apply(const Proposal& proposal) {
        REQUIRE(proposal.refusal.empty());
        bench->apply(proposal);
    }

    FakeBrowser browser;
    Tab tab{browser};
    std::optional<Workbench> bench;
};

Deck twoCats() {
    Deck deck =
        deckOf("Q:Is it big?\nQ:Is it wild?\nA:lion\nA:cta\nQ:Does it purr?\nA:CTA\nA:rat\n");
    say(deck, "cta", "Does it purr?", {8, 0});
    say(deck, "rat", "Does it purr?", {0, 4});
    say(deck, "lion", "Does it purr?", {3, 1});
    return deck;
}

Proposal seededProposal(seeded::Dice& dice, Workbench& bench) {
    const NodeId id = dice.pick(bench.index().nodes());
    const bool asks = bench.branches().isQuestion(id);
    const Reach reach = dice.flip() ? Reach::Here : Reach::Everywhere;
    const std::string thing = pooledText(dice, false);
    const std::string question = pooledText(dice, true);
    const Editor editor = bench.editor();
    switch (dice.below(6)) {
    case 0:
        return editor.reword(id, asks ? question : thing, reach);
    case 1:
        return editor.remove(id, reach);
    case 2:
    case 3:
        return asks || bench.deck().holdsNames()
                   ? editor.swap(id)
                   : correctFact(bench.deck(), bench.index(), id, question, dice.flip());
    default:
        return bench.deck().holdsNames() ? editor.addName(thing)
                                         : editor.addThing(id, thing, question, dice.flip());
    }
}

void checkInvariants(Desk& desk) {
    const Deck& deck = desk.deck();
    const TreeIndex& index = desk.bench->index();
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

    desk.bench->refresh({true, false});
    Explorer& explorer = desk.bench->explorer();
    REQUIRE((explorer.selected() == noNode || explorer.layout().find(explorer.selected())));
    for (const NodeId mark : {explorer.roundEnd(), explorer.newest()})
        REQUIRE((mark == noNode || index.holds(mark)));
}

} // namespace

TEST_CASE("random edits, undos and redos keep every invariant, and are stored") {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        CAPTURE(seed);
        seeded::Dice dice(seed);
        Desk desk(seed % 4 == 0 ? namesDeck({"thing 2", "thing 1", "thing 3", "Zoe"})
                                : seededDeck(dice, 25, seed % 4 * 150));
        std::vector<Deck> history{desk.deck()};
        std::size_t now = 0;
        for (int step = 0; step < 80; ++step) {
            CAPTURE(step);
            const std::size_t choice = dice.below(5);
            if (choice == 0 && now > 0) {
                desk.bench->undo();
                --now;
            } else if (choice == 1 && now + 1 < history.size()) {
                desk.bench->redo();
                ++now;
            } else {
                const std::uint64_t revision = desk.deck().revision();
                desk.bench->goTo(dice.pick(desk.bench->index().nodes()));
                desk.bench->apply(seededProposal(dice, *desk.bench));
                if (desk.deck().revision() != revision) {
                    history.resize(++now);
                    history.push_back(desk.deck());
                }
            }
            REQUIRE(desk.deck() == history[now]);
            checkInvariants(desk);
        }
        wait(desk.browser);
        CHECK(Tab(desk.browser).deck() == desk.deck());
    }
}

TEST_CASE("facts follow a rewording once the old text stands nowhere") {
    Desk desk(twoCats());
    desk.apply(desk.editor().reword(desk.at("cta"), "cat", Reach::Here));
    CHECK(desk.votes("cta", "Does it purr?") == Votes{8, 0});
    desk.bench->undo();

    desk.apply(desk.editor().reword(desk.at("cta"), " cat\n", Reach::Everywhere));
    desk.apply(desk.editor().reword(desk.at("Does it purr?"), "Can it purr?", Reach::Here));
    CHECK(qaOf(desk.deck()) ==
          "Q:Is it big?\nQ:Is it wild?\nA:lion\nA:cat\nQ:Can it purr?\nA:cat\nA:rat\n");
    CHECK(desk.votes("cat", "Can it purr?") == Votes{8, 0});
    CHECK(desk.votes("lion", "Can it purr?") == Votes{3, 1});
    CHECK(desk.deck().facts().size() == 3);
}

TEST_CASE("a swap turns about only the facts beneath it that would contradict it") {
    Deck deck = twoCats();
    say(deck, "rat", "Does it purr?", {8, 0});
    Desk desk(deck);
    desk.apply(desk.editor().swap(desk.at("Does it purr?")));
    CHECK(qaOf(desk.deck()).ends_with("Q:Does it purr?\nA:rat\nA:CTA\n"));
    CHECK(desk.votes("cta", "Does it purr?") == Votes{0, 8});
    CHECK(desk.votes("rat", "Does it purr?") == Votes{8, 4});
    CHECK(desk.votes("lion", "Does it purr?") == Votes{3, 1});
}

TEST_CASE("removing forgets what no longer stands anywhere") {
    Desk desk(twoCats());
    desk.apply(desk.editor().remove(desk.at("cta"), Reach::Here));
    CHECK(desk.selected() == "lion");
    CHECK(desk.deck().facts().size() == 3);
    desk.bench->undo();
    CHECK(desk.selected() == "Is it wild?");
    CHECK(factsAbout(desk.deck(), desk.bench->index(), desk.at("cta"))[0].source() ==
          "Yes in 1 place, no in 1");

    desk.apply(desk.editor().remove(desk.at("cta"), Reach::Everywhere));
    CHECK(qaOf(desk.deck()) == "Q:Is it big?\nA:lion\nA:rat\n");
    CHECK(desk.deck().facts().empty());
    desk.bench->undo();

    desk.apply(desk.editor().remove(desk.at("Is it wild?"), Reach::Here));
    CHECK(qaOf(desk.deck()) == "Q:Does it purr?\nA:CTA\nA:rat\n");
    CHECK(desk.deck().facts().size() == 2);
}

TEST_CASE("a widely known question outlives its place in the tree, until it is forgotten") {
    Deck deck({}, seeded::chain(widelyKnown + 1, false));
    for (std::size_t thing = 1; thing <= widelyKnown + 1; ++thing)
        say(deck, "thing " + std::to_string(thing), "Is it 1?", {0, 4});
    Desk desk(deck);
    desk.apply(desk.editor().remove(desk.at("thing 1"), Reach::Here));
    CHECK(desk.deck().facts().size() == widelyKnown);
    CHECK(desk.bench->hits("it 1?").looseQuestions.size() == 1);

    desk.apply(desk.editor().rewordLooseQuestion("Is it 1?", "Is it first?"));
    CHECK(desk.votes("thing 2", "Is it first?") == Votes{0, 4});
    desk.apply(desk.editor().forgetLooseQuestion("Is it first?"));
    CHECK(desk.deck().facts().empty());
}

TEST_CASE("a thing is added as typed, beside a thing or a whole subtree") {
    Desk desk(fourThings());
    desk.apply(desk.editor().addThing(desk.at("Can it fly?"), "ёж ##1\t%s <b>", "Soft?", false));
    CHECK(qaOf(desk.deck())
              .starts_with("Q:Is it an animal?\nQ:Soft?\nQ:Can it fly?\nA:parrot\nA:mouse\nA:ёж "
                           "##1 %s <b>\n"));
    CHECK(desk.selected() == "ёж ##1 %s <b>");
}

TEST_CASE("a correction moves a thing only where the facts can place it") {
    Desk desk(fourThings());
    const auto correct = [&](std::string_view thing, std::string_view question, bool yes) {
        desk.apply(correctFact(desk.deck(), desk.bench->index(), desk.at(thing), question, yes));
    };
    correct("mouse", "Is it an animal?", false);
    CHECK(desk.deck().tree() == fourThings().tree());
    const auto facts = factsAbout(desk.deck(), desk.bench->index(), desk.at("mouse"));
    REQUIRE(facts.size() == 3);
    CHECK(facts[0].source() == "0% say yes, but the tree says yes");
    CHECK(facts[1].answer() == false);
    CHECK_FALSE(facts[2].isKnown());

    correct("mouse", "Does it have wheels?", false);
    correct("mouse", "Does it click?", true);
    correct("teapot", "Does it click?", false);
    correct("mouse", "Is it an animal?", false);
    CHECK(qaOf(desk.deck()) == "Q:Is it an animal?\nA:parrot\nQ:Does it have wheels?\nA:bicycle\n"
                               "Q:Does it click?\nA:mouse\nA:teapot\n");
    CHECK(desk.selected() == "mouse");
}

TEST_CASE("names are added, reworded in their rank, and removed") {
    using Names = std::vector<std::string>;
    Desk desk(namesDeck({"Mraia", "David", "Zoe"}));
    desk.apply(desk.editor().reword(desk.at("Mraia"), "Maria", Reach::Here));
    desk.apply(desk.editor().addName("Álvaro"));
    CHECK(desk.selected() == "Álvaro");
    desk.apply(desk.editor().remove(desk.at("David"), Reach::Here));
    CHECK(desk.deck().names().preorder() == Names{"Maria", "Álvaro", "Zoe"});
    CHECK(desk.editor().addName("ALVARO").refusal == "The list already holds that name.");
    CHECK(desk.editor().reword(desk.at("Zoe"), "maria", Reach::Here).edit.empty());
}

TEST_CASE("what cannot be done is refused in words") {
    const Desk desk(deckOf("Q:Is it big?\nA:cat\nA:Cat\n"));
    const Editor editor = desk.editor();
    const NodeId cat = desk.at("cat");
    CHECK(editor.reword(cat, " \t", Reach::Here).refusal == "Type the thing first.");
    CHECK(editor.addThing(cat, "dog", "", true).refusal == "Type the question first.");
    CHECK(editor.addThing(cat, "CAT", "Hm?", true).refusal.starts_with("That is the thing"));
    CHECK(editor.reword(cat, std::string(maxTypedCharacters, 'x'), Reach::Here).refusal.empty());
    CHECK(editor.reword(cat, std::string(maxTypedCharacters + 1, 'x'), Reach::Here).refusal ==
          "That thing is too long: the limit is 9,900 characters.");
    CHECK(editor.remove(cat, Reach::Everywhere).refusal == "That would leave the deck empty.");
    CHECK(editor.remove(desk.at("Is it big?"), Reach::Here).edit.empty());
}

TEST_CASE("a deep chain is edited at its foot and cut at its head, and comes back") {
    const Deck chain({.title = "Chain"}, seeded::chain(deepChain, false));
    Desk desk(chain);
    CHECK(factsAbout(desk.deck(), desk.bench->index(), desk.at("last")).size() == deepChain);
    desk.apply(desk.editor().addThing(desk.at("last"), "later", "Is it later?", true));
    desk.apply(desk.editor().remove(desk.at("Is it 2?"), Reach::Here));
    CHECK(qaOf(desk.deck()) == "A:thing 1\n");
    desk.bench->undo();
    desk.bench->undo();
    CHECK(desk.deck().tree() == chain.tree());
}
