#include "formats/birds.hpp"

using namespace twenty;

namespace {

std::string fixture(const std::string& name) {
    return fileBytes("tests/fixtures/layouts/" + name);
}

std::string marked(const std::string& question, const std::string& thing,
                   const std::string& mark = "?") {
    return question + "Does it fly" + mark + "\n" + question + "Is it awake at night" + mark +
           "\n" + thing + "an owl\n" + thing + "a robin\n" + thing + "a badger\n";
}

std::string faultIn(const std::string& file) {
    return refusal(file, {.first = First::Yes});
}

const std::vector<std::pair<std::string, std::string>> markers{
    {"#Q:", "#A:"},     {"Q\t", "A\t"},   {"Q ", "A "},     {"q ", "a "},
    {"Q:", "G:"},       {"N: ", "L: "},   {"[Q] ", "[A] "}, {"Question: ", "Answer: "},
    {"1,", "0,"},       {"1 ", "0 "},     {"?", "!"},       {"+ ", "- "},
    {"Q - ", "A - "},   {"B|", "L|"},     {"Q) ", "A) "},   {"NODE ", "LEAF "},
    {"ask=", "guess="}, {"Q\n", "G\n"},   {"?\n", "=\n"},   {"branch\n", "leaf\n"},
    {"1\n", "0\n"},     {"#Q\n", "#A\n"}, {"Q:\n", "G:\n"}, {"#Q:", ""},
    {"Q:", ""},         {"*", ""},        {"? ", ""},       {"Question: ", ""},
    {"Q\t", ""},        {"#Q ", ""},
};

} // namespace

TEST_CASE("Other markers are known by their shape") {
    checkAsksOrder(fixture("marker-tab.txt"));
    checkAsksOrder(fixture("marker-alone.txt"));
    checkAsksOrder(fixture("questions-marked.txt"), First::Yes, unmarkedBirds);
    for (const auto& [question, thing] : markers) {
        checkAsksOrder(marked(question, thing));
        checkAsksOrder(marked(question, thing, ""), First::Yes, unmarkedBirds);
        checkAsksOrder("My birds\n" + marked(question, thing));
    }
    checkAsksOrder("Q\tBig?\nA\tant\nA\tcow\n", First::No, "Q:Big?\nA:cow\nA:ant\n");
}

TEST_CASE("A file with other markers that has lost any one line is refused") {
    for (const auto& [question, thing] : markers) {
        std::string whole = question + "Is it alive?\n";
        whole.append(marked(question, thing)).append(thing).append("a stone\n");
        for (std::size_t at = 0; at < whole.size(); at = whole.find('\n', at) + 1) {
            const std::string file = whole.substr(0, at) + whole.substr(whole.find('\n', at) + 1);
            CAPTURE(file);
            CHECK_THAT(faultIn(file), StartsWith("line "));
        }
    }
    CHECK_THAT(faultIn("Q\tBig?\nA\t\nA\tant\n"), StartsWith("line 2: there is no text"));
    CHECK_THAT(faultIn("#Q:Big?\n#Q:Red?\n#A:fox\ncow\n#A:ant\n"),
               StartsWith("line 4: 'cow' stands where this file needs '#Q:' or '#A:'"));
}

TEST_CASE("A damaged Q:/A: file is not taken for another layout") {
    for (const char* file : {"Q:Big?\nQ:Red?\nfox\ncow\nA:ant\n", "Q;Big?\nA:cow\nA:ant\n",
                             "#Q:Big?\nA:cow\nA:ant\n", "Q:Big?\nQ:Red?\nX:fox\nX:cow\nA:ant\n"}) {
        CAPTURE(file);
        CHECK_THAT(faultIn(file), StartsWith("line "));
    }
}

TEST_CASE("Answers worded as guesses lose their wording, except after A:") {
    checkAsksOrder(marked("#Q:", "#A:Is it "));
    CHECK(asQa(marked("", "Is it "), {.first = First::Yes}) == birds);
    checkAsksOrder("Does it fly?\nIs it awake at night?\nIs it an owl?\nIs it a robin?\n"
                   "is it a badger?\n");
    CHECK(asQa(marked("Q:", "A:Is it ")) == marked("Q:", "A:Is it "));

    const Deck worded = readDeck(marked("Q:", "A:Is it ")).deck;
    CHECK_THAT(writeDeck(worded, Format::Bare).notes.at(0), ContainsSubstring("may be misread"));
}

TEST_CASE("Lines may begin with their paths, in any order") {
    checkNamesSides(fixture("paths.txt"));
    checkNamesSides("root: Does it fly?\nn: a badger\ny: Is it awake at night?\nyn: a robin\n"
                    "yy: an owl\n");
    checkNamesSides("Birds\n,Does it fly?\nY,Is it awake at night?\nYY,an owl\nYN,a robin\n"
                    "N,a badger\n");
    checkNamesSides(
        "TT\tan owl\nTF\ta robin\nT\tIs it awake at night\nF\ta badger\n\tDoes it fly\n",
        unmarkedBirds);
    checkNamesSides("Big?\nY\u00A0Is\u00A0it\u00A0cow\nN Is it ant\n", "Q:Big?\nA:cow\nA:ant\n");
    checkNamesSides("- Big?\nN - ant\nY - cow\n", "Q:Big?\nA:cow\nA:ant\n");
    checkAsksOrder("Does it fly?\n0 a badger\n1 Is it awake at night?\n10 a robin\n11 an owl\n",
                   First::No);
    checkAsksOrder("Does it fly?\nL Is it awake at night?\nLL an owl\nLR a robin\nR a badger\n");
}

TEST_CASE("Paths must make one whole tree") {
    const std::string paths = fixture("paths.txt");
    CHECK_THAT(faultIn(paths + "YY a bat\n"), StartsWith("line 6: the path 'YY' is on line 4"));
    CHECK_THAT(faultIn(paths + "NYY a mole\n"),
               StartsWith("line 3: the question 'a badger' has no"));
    CHECK_THAT(faultIn(paths + "a mole\n"), StartsWith("line 6: 'a mole' has no path"));
    CHECK_THAT(faultIn("Big?\nY Red?\nN ant\n"), StartsWith("line 2: the question 'Red?' has no"));
    for (std::size_t at = 0; at < paths.size(); at = paths.find('\n', at) + 1) {
        const std::string file = paths.substr(0, at) + paths.substr(paths.find('\n', at) + 1);
        CAPTURE(file);
        CHECK_THAT(faultIn(file), StartsWith("line "));
    }
}

TEST_CASE("Bare files and name lists that only resemble a layout read as before") {
    for (const char* file : {"Is it big?\nA cow\nA cat\n", "IS IT BIG?\nA COW\nA CAT\n",
                             "Well, is it big?\ncow\nant\n", "- Big?\n- cow\n- ant\n",
                             "Pets\nBig?\ncat\ncat\n", "# What am I\nBig?\ncow\nant\n",
                             "Big?\n- Red?\nfox\ncow\nant\n", "1. Big?\n2. cow\n3. ant\n"}) {
        CAPTURE(file);
        CHECK(refusal(file, {.first = First::Yes}) == "(read as bare)");
    }
    for (const char* file : {"# my two names\nAnn\nBob\n", "Ann,F,5\nBob,M,3\nBob,F,1\n",
                             "AK,F,1910,Mary,14\nAL,F,1910,Ann,9\nAL,M,1910,Bob,7\n",
                             "Names\nL Smith\nR Jones\n", "Ty Cobb\nNy Lee\nAnn\n"}) {
        CAPTURE(file);
        CHECK(refusal(file) == "(read as names)");
    }
}

TEST_CASE("A tree in another order is named as such") {
    const auto named = [](const char* how) {
        return StartsWith(std::string("line 1: the tree seems to be saved ") + how);
    };
    CHECK_THAT(refusal(fixture("postorder.txt")),
               named("in postorder") && ContainsSubstring("needs preorder"));
    for (const char* file :
         {"cow\nant\nBig?\n", "L: cow\nL: ant\nI: Big\n", "#A:cow\n#A:ant\n#Q:Big\n",
          "A:\ncow\nA:\nant\nQ:\nBig?\n", "G\ncow\nG\nant\nQ\nBig?\n"})
        CHECK_THAT(faultIn(file), named("in postorder"));
    for (const char* file : {"A:fox\nQ:Red?\nA:cow\nQ:Big?\nA:ant\n", "cow\nBig?\nant\n",
                             "A\tfox\nQ\tRed?\nA\tcow\nQ\tBig?\nA\tant\n"})
        CHECK_THAT(faultIn(file), named("in order"));
    for (const char* file :
         {"Q:Big?\nA:cow\nQ:Red?\nnull\nnull\nA:ant\nA:bee\n",
          "Q:Big?\nQ:Red?\nA:ant\nA:fox\nA:cow\nA:null\nA:null\n",
          "Q:Big?\n\nQ:Red?\nA:ant\n\nA:fox\nA:cow\n", "Big?\n Red?\n ant\n  fox\n  cow\n"})
        CHECK_THAT(faultIn(file), named("level by level"));
}

TEST_CASE("Trees in brackets, with fillers or with any two marker lines are read") {
    const std::vector<std::pair<std::string, std::string>> files{
        {"braces.txt", "Q:Is it hot?\nA:soup\nQ:Is it sweet?\nA:sorbet\nA:salad\n"},
        {"brackets-nil.txt", "Q:Растёт на дереве\nQ:Кислое\nA:Лимон\nA:Груша\nA:Морковь\n"},
        {"square-brackets.txt", "Q:Is it cold?\nA:sorbet\nQ:Is it liquid?\nA:broth\nA:pie\n"},
        {"empty-branch-hash.txt", "Q:Is it a tool?\nQ:Does it cut?\nA:saw\nA:mallet\nA:cushion\n"},
        {"empty-branch-null.txt", "Q:has strings\nA:a cello\nA:a bugle\n"},
        {"empty-branch-word.txt", "Q:Can it ring?\nA:doorbell\nA:doormat\n"},
        {"internal-node-leaf.txt",
         "Q:Is it a drink?\nQ:Is it fizzy?\nA:lemonade\nA:cocoa\nA:toast\n"},
        {"tree.txt", birds},
    };
    for (const auto& [name, tree] : files) {
        CHECK_THROWS_AS(readDeck(fixture(name), {.fileName = name}), OrderUnknown);
        CHECK(treeOrRefusal(fixture(name), {.first = First::Yes}) == tree);
    }
    for (const char* file : {"Q:Big?\nA:cow\nnull\nnull\nA:ant\nnull\nnull\n",
                             "('Big?', 'cow', 'ant')", "(Big? (cow nil nil) (ant () ()))"})
        CHECK(treeOrRefusal(file, {.first = First::Yes}) == "Q:Big?\nA:cow\nA:ant\n");
    CHECK(asQa(fixture("optional-field.json")) == "Q:Is it even?\nQ:Is it 2?\nA:2\nA:4\nA:3\n");
    CHECK_THAT(faultIn("(\"Big?\"\n(\"cow\")\n"), ContainsSubstring("cut short"));
    CHECK_THAT(faultIn("(\"Big?\"\n(\"cow\") nil)"),
               StartsWith("line 2: the question that closes"));
}

TEST_CASE("Any other layout gets one refusal, which blames no line") {
    for (const char* name : {"rows-by-number.txt", "root-left-right.txt", "heap-numbers.txt",
                             "child-flags.txt", "key-couplets.txt"}) {
        CAPTURE(name);
        CHECK_THAT(faultIn(fixture(name)), StartsWith("this is text in a layout that isn't known"));
    }
}

TEST_CASE("A tree that can't be read is neither a list of names nor a table") {
    for (const char* file :
         {"Is it alive\ncat\nstone\n", "id,question,yes,no\n1,Big?,2,3\n2,cow,,\n3,ant,,\n"})
        CHECK_THROWS_AS(readDeck(file), NotRecognised);
}

TEST_CASE("XML with a sloppy namespace is read") {
    checkNamesSides("<t:ask xmlns='not a uri' t:say='Big?'><yes>cow</yes><no>ant</no></t:ask>",
                    "Q:Big?\nA:cow\nA:ant\n");
}

TEST_CASE("Gaps and indentation that fit preorder are not taken for levels") {
    CHECK(asQa("Q:Does it bark?\n\nA:dog\nQ:Can it fly?\n\nA:parrot\nA:cat\n") == pets);
    CHECK(
        asQa("Q:Does it fly?\n Q:Is it awake at night?\n  A:an owl\n  A:a robin\n A:a badger\n") ==
        birds);
}
