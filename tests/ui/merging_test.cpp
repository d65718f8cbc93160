// The merge dialog, and cleaning up under Health.
#include "ui/player.hpp"

using namespace twenty;
using namespace twenty::test;

namespace {

std::string withLesson(const std::string& thing, const std::string& question) {
    std::string file = fourThings;
    return file.insert(file.find("A:mouse"), "Q:" + question + "\nA:" + thing + '\n');
}

struct Teacher : PagePlayer {
    explicit Teacher(const Viewport& viewport) : PagePlayer(viewport) {}

    void beginMerge() {
        press("Decks", "tab");
        press("Merge into “pets”");
    }

    void choose(const Records& files) {
        std::vector<ChosenFile> chosen;
        for (const Record& file : files)
            chosen.push_back({file.key, file.value.size(),
                              [file](const ChosenFile::OnBytes& done) { done(file.value); }});
        tab.app.takeFiles(chosen);
        settle();
    }

    bool isTicked(std::string_view name) const {
        return attribute(find("checkbox", name), "aria-checked") == "true";
    }
};

} // namespace

TEST_CASE("the teacher is offered the answers that no pupil gave, one at a time") {
    Teacher teacher(GENERATE(desktop, phone));
    teacher.beginMerge();
    teacher.choose({{"sam.txt", withLesson("cat", "Does it purr?")},
                    {"ann.txt", withLesson("dog", "Does it bark?")}});
    teacher.press("Missing answers (1)");
    CHECK(teacher.says("For “dog”: Does it purr?"));
    teacher.press("No");
    teacher.press("Merge (4)");
    CHECK(teacher.file().find("Q:Does it purr?\nA:cat\nQ:Does it bark?\nA:dog\n") !=
          std::string::npos);
}

TEST_CASE("files are listed before they are merged, as one edit that is stored and can be undone") {
    Teacher teacher(GENERATE(desktop, phone));
    teacher.beginMerge();
    teacher.press("Add files");
    CHECK(teacher.filesAskedFor == 1);
    teacher.choose({{"sam.txt", withLesson("cat", "Does it purr?")},
                    {"cut.txt", "Q:Cut short?\n"},
                    {"kim.txt", withLesson("shit", "Does it smell?")},
                    {"ann.txt", withLesson("dog", "Does it bark?")}});
    CHECK(teacher.has("alert", "Couldn't add cut.txt: line 1*"));
    CHECK(teacher.says("6 changes from 3 decks."));
    CHECK_FALSE(teacher.isTicked("New thing: “shit”"));
    CHECK(teacher.isTicked("New thing: “dog”"));
    CHECK(attribute(teacher.find("checkbox", "New thing: “cat”"), "aria-description") ==
          "From sam.txt");
    teacher.press("New thing: “dog”", "checkbox");
    CHECK(teacher.file() == fourThings);

    CHECK_FALSE(teacher.isTicked("New question: “Does it bark?”"));
    teacher.press("Merge (2)");
    CHECK(teacher.file() == withLesson("cat", "Does it purr?"));
    CHECK(teacher.tab.titles() == Titles{"pets", "Anything"});
    CHECK(Tab(teacher.browser).knows("cat"));
    teacher.press("Undo merge");
    CHECK(teacher.file() == fourThings);
}

TEST_CASE("a merge takes decks from the list and from backups, and closing it changes nothing") {
    Teacher teacher(desktop);
    FakeBrowser home;
    Tab pupil(home);
    pupil.upload(fourThings, "Shared.txt");
    pupil.teach("owl", "parrot");
    pupil.app.backups.saveAll();
    settle(home);
    const std::string own = teacher.tab.app.openDeck.id();
    teacher.upload(withLesson("cat", "Does it purr?"), "Sam.txt");
    teacher.tab.app.decks.open(own);
    teacher.settle();

    for (const bool goesAhead : {false, true}) {
        teacher.beginMerge();
        teacher.press("Add decks");
        CHECK(teacher.names("checkbox") == Names{"Sam", "Anything"});
        teacher.press("Sam", "checkbox");
        teacher.press("Add (1)");
        teacher.choose(pupil.host.saved);
        CHECK(teacher.says("Took “Shared” from twenty-questions.backup."));
        teacher.answer(goesAhead ? Names{"Merge (4)"} : Names{"Close", "Discard"});
        CHECK(teacher.tab.knows("owl") == goesAhead);
        CHECK(teacher.tab.knows("cat") == goesAhead);
    }
    teacher.beginMerge();
    teacher.choose(pupil.host.saved);
    CHECK(teacher.says("Nothing new in 1 deck."));
}

TEST_CASE("health removes rude entries, unites names and mends repeats, each as one edit") {
    const std::string untidy = "Q:Is it a fucking bird?\nA:blue tit\nQ:Big?\nQ:Big?\nA:whale\n"
                               "A:peacock\nQ:Soft?\nA:shit\nQ:Red?\nA:lady bugs\nA:ladybug\n";
    PagePlayer player(GENERATE(desktop, phone), untidy);
    player.press("Tree", "tab");
    player.press("Health", "radio");
    player.answer({"Rude entries: 2", "Tick all", "Remove (2)", "Nearly the same names: 1"});
    player.press("Unite “lady bugs” with “ladybug”", "checkbox");
    player.answer({"Unite (1)", "Asked twice on one path: 1", "Mend “Big?”"});
    CHECK(player.says("Nothing to mend here."));
    CHECK(player.file() ==
          "Q:Is it blue tit?\nA:blue tit\nQ:Big?\nQ:Is it whale?\nA:whale\nA:peacock\nA:ladybug\n");
    player.answer({"Undo", "Undo", "Undo"});
    CHECK(player.file() == untidy);
}
