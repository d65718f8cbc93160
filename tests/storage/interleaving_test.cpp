#include <array>
#include <functional>
#include <memory>
#include <random>

#include "editing/corrections.hpp"
#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

using Editor = std::function<void(OpenDeck&)>;

// Tabs that teach, hold, fail and crash at random.
class Classroom {
public:
    explicit Classroom(unsigned seed) : random_(seed) { openTabs(); }

    // These start from `file`, and call `editor` in place of teaching.
    Classroom(unsigned seed, const std::string& file, Editor editor)
        : random_(seed), editor_(std::move(editor)) {
        browser_.site["anything.deck"] = file;
        openTabs();
    }

    void run() {
        for (int turn = 0; turn < 3000; ++turn)
            takeTurn();
    }

    void takeTurn() {
        Pupil& pupil = pupils_[random_() % pupils_.size()];
        const auto before = pupil.tab->deck().revision();
        const unsigned roll = random_() % 1000;
        if (roll < 100)
            return teach(pupil);
        if (roll < 103)
            return crash(pupil);
        if (roll < 130)
            pupil.tab->app.openDeck.hold(pupil.held = !pupil.held);
        else if (roll < 180)
            pupil.tab->host.fireTimers();
        else if (roll < 200)
            changeWeather(pupil.tab->host);
        else
            for (unsigned steps = 0; steps < roll % 8; ++steps)
                pupil.tab->host.step();
        if (pupil.held && pupil.tab->deck().revision() != before)
            FAIL("a held deck changed");
        if (pupil.tab->app.store.saveState() == SaveState::Saved)
            noteSaved(pupil);
    }

    Deck agreedDeck() {
        browser_.full = browser_.blocked = false;
        for (Pupil& pupil : pupils_) {
            pupil.tab->host.losesReplies = false;
            pupil.tab->host.hearsOtherTabs = true;
            pupil.tab->app.openDeck.hold(false);
            teach(pupil);
            noteSaved(pupil);
        }
        wait(browser_);
        const Tab fresh(browser_);
        CHECK(fresh.titles() == Titles{editor_ ? fresh.title() : "Anything"});
        for (Pupil& pupil : pupils_) {
            CHECK(pupil.tab->app.store.saveState() == SaveState::Saved);
            CHECK(pupil.tab->deck() == fresh.deck());
        }
        return fresh.deck();
    }

    void checkLessons() {
        const Deck deck = agreedDeck();
        std::map<std::string, int> counts;
        forEachNode(deck.tree(),
                    [&](NodeId id, const Path&) { ++counts[std::string(deck.tree().text(id))]; });
        CHECK(std::ranges::all_of(saved_, [&](const auto& thing) { return counts[thing] == 1; }));
        CHECK(std::ranges::all_of(counts, [](const auto& count) { return count.second == 1; }));
        CHECK(saved_.size() > 200);
    }

private:
    struct Pupil {
        std::unique_ptr<Tab> tab;
        std::vector<std::string> unsaved;
        bool held = false;
    };

    void openTabs() {
        for (Pupil& pupil : pupils_)
            pupil.tab = std::make_unique<Tab>(browser_);
    }

    void teach(Pupil& pupil) {
        if (editor_)
            return editor_(pupil.tab->app.openDeck);
        const Tree& tree = pupil.tab->deck().tree();
        NodeId id = tree.root();
        while (tree.isQuestion(id))
            id = tree.child(id, random_() % 2 == 0);
        pupil.unsaved.push_back("thing " + std::to_string(++lessons_));
        pupil.tab->teach(pupil.unsaved.back(), std::string(tree.text(id)));
    }

    void noteSaved(Pupil& pupil) {
        saved_.insert(saved_.end(), pupil.unsaved.begin(), pupil.unsaved.end());
        pupil.unsaved.clear();
    }

    // The new tab is run alone, so that the others stay where they were.
    void crash(Pupil& pupil) {
        pupil = {};
        const std::vector<FakeHost*> others = std::exchange(browser_.tabs, {});
        browser_.blocked = false;
        pupil.tab = std::make_unique<Tab>(browser_);
        browser_.tabs.insert(browser_.tabs.end(), others.begin(), others.end());
    }

    void changeWeather(FakeHost& host) {
        browser_.full = random_() % 8 == 0;
        browser_.blocked = random_() % 8 == 0;
        host.losesReplies = random_() % 6 == 0;
        host.hearsOtherTabs = random_() % 3 != 0;
    }

    std::mt19937 random_;
    Editor editor_;
    FakeBrowser browser_;
    std::vector<Pupil> pupils_{3};
    std::vector<std::string> saved_;
    int lessons_ = 0;
};

// Makes every kind of edit, but on the root's no side alone, and with the names of its yes side.
class Mender {
public:
    static constexpr std::array things{"dog", "cat", "owl", "eel"};

    explicit Mender(unsigned seed) : random_(seed) {}

    void operator()(OpenDeck& open) {
        const unsigned roll = random_() % 10;
        if (roll < 4)
            return open.step(roll < 3 ? Direction::Undo : Direction::Redo);
        const TreeIndex index(*open.deck());
        const Proposal proposal = index.deck().holdsNames() ? onNames(index) : onTree(index);
        open.apply(proposal.edit, proposal.label);
    }

private:
    Proposal onTree(const TreeIndex& index) {
        const Branches& branches = index.branches();
        const auto nodes = index.subtree(branches.child(branches.root(), false));
        const NodeId id = nodes[random_() % nodes.size()];
        const std::string thing = things.at(random_() % things.size());
        const std::string question = "Is it " + std::to_string(++questions_) + '?';
        const bool asks = branches.isQuestion(id);
        switch (index.depth(id) < 2 ? 0 : random_() % 7) {
        case 1:
        case 2:
            return proposeRemoval(index, id, Reach::Here);
        case 3:
            return proposeRewording(index, id, asks ? question : thing, Reach::Here);
        case 4:
            return asks
                       ? proposeSwap(index, id)
                       : proposeCorrection(index, branches.text(id),
                                           branches.text(index.parent(id)), !index.isFirst(id), id);
        case 5:
            return {{{Retitle{thing}, Tally{thing, 1, {{question, {4, 0}}}}}}};
        default:
            return proposeThing(index, id, thing, question, random_() % 2 == 0);
        }
    }

    Proposal onNames(const TreeIndex& index) {
        const std::string name = "Name " + std::to_string(random_() % 12);
        if (index.nodes().empty() || random_() % 2 == 0)
            return proposeName(index.deck(), name);
        const NodeId id = index.nodes()[random_() % index.nodes().size()];
        return random_() % 2 == 0 ? proposeRemoval(index, id, Reach::Here)
                                  : proposeRewording(index, id, name, Reach::Here);
    }

    std::mt19937 random_;
    int questions_ = 0;
};

} // namespace

TEST_CASE("whatever the interleaving, every saved lesson is there once and all tabs agree") {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        INFO("seed " << seed);
        Classroom classroom(seed);
        classroom.run();
        classroom.checkLessons();
    }
}

TEST_CASE("whatever the interleaving of edits and undos, tabs agree and no namesake is touched") {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        INFO("seed " << seed);
        Classroom classroom(
            seed, "Q:Kept?\nQ:Furry?\nQ:Barks?\nA:dog\nA:cat\nQ:Flies?\nA:owl\nA:eel\nA:rock\n",
            Mender(seed));
        classroom.run();
        const Deck deck = classroom.agreedDeck();
        const Tree& tree = deck.tree();
        for (unsigned i = 0; i < Mender::things.size(); ++i) {
            const auto kept = linkAt(tree, {true, i < 2, i % 2 == 0});
            REQUIRE(kept);
            CHECK(holds(Deck({}, subtree(tree, tree.at(*kept))), Mender::things.at(i)));
        }
    }
}

TEST_CASE("whatever the interleaving of edits to names, tabs agree") {
    for (unsigned seed = 1; seed <= 4; ++seed) {
        INFO("seed " << seed);
        Classroom classroom(seed, "Maria\nDavid\nZoe\n", Mender(seed));
        classroom.run();
        CHECK(classroom.agreedDeck().holdsNames());
    }
}

TEST_CASE("undoing a lesson that another tab has removed leaves its namesake") {
    FakeBrowser browser;
    Tab first(browser);
    first.upload();
    const Deck before = first.deck();
    Tab second(browser);
    first.teach("dog");
    wait(browser);
    const TreeIndex index(second.deck());
    second.app.openDeck.apply(proposeRemoval(index, index.follow({false, true}), Reach::Here).edit,
                              "");
    wait(browser);
    first.app.openDeck.step(Direction::Undo);
    wait(browser);
    CHECK(first.deck() == before);
    CHECK(Tab(browser).deck() == before);
}
