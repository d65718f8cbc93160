#include <memory>
#include <random>

#include "support/tab.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

// Tabs that teach, hold, fail and crash at random.
class Classroom {
public:
    explicit Classroom(unsigned seed) : random_(seed) {
        for (Pupil& pupil : pupils_)
            pupil.tab = std::make_unique<Tab>(browser_);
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

    void checkOutcome() {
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
        CHECK(fresh.titles() == Titles{"Anything"});
        for (Pupil& pupil : pupils_) {
            CHECK(pupil.tab->app.store.saveState() == SaveState::Saved);
            CHECK(pupil.tab->deck() == fresh.deck());
        }
        std::map<std::string, int> counts;
        forEachNode(fresh.deck().tree(), [&](NodeId id, const Path&) {
            ++counts[std::string(fresh.deck().tree().text(id))];
        });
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

    void teach(Pupil& pupil) {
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
    FakeBrowser browser_;
    std::vector<Pupil> pupils_{3};
    std::vector<std::string> saved_;
    int lessons_ = 0;
};

} // namespace

TEST_CASE("whatever the interleaving, every saved lesson is there once and all tabs agree") {
    for (unsigned seed = 1; seed <= 12; ++seed) {
        INFO("seed " << seed);
        Classroom classroom(seed);
        for (int turn = 0; turn < 3000; ++turn)
            classroom.takeTurn();
        classroom.checkOutcome();
    }
}
