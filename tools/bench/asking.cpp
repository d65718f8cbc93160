// How well and how quickly the game answers questions that people wrote. Each line of QUESTIONS is
// a question, the things for which it is yes and those for which it is no, with tabs between the
// three and semicolons between things.
#include <algorithm>
#include <chrono>
#include <utility>

#include "formats/about/about_file.hpp"
#include "formats/about/clauses.hpp"
#include "game/asking/asking_round.hpp"
#include "people.hpp"

namespace twenty::bench {
namespace {

struct Counts {
    int all = 0;
    int right = 0;
    int wrong = 0;

    void add(std::optional<Grade> grade, bool isYes) {
        ++all;
        if (grade && *grade != Grade::Sometimes)
            ++((*grade > Grade::Sometimes) == isYes ? right : wrong);
    }

    void print() const {
        std::printf("{\"all\": %d, \"right\": %d, \"wrong\": %d}\n", all, right, wrong);
    }
};

template <typename Work>
double millisecondsOf(const Work& work) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void printTimes(std::vector<double> times) {
    if (times.empty())
        throw std::runtime_error("none of the questions is about a thing of the deck");
    std::ranges::sort(times);
    std::printf("{\"medianMs\": %.2f, \"slowMs\": %.2f}\n", times[times.size() / 2],
                times[times.size() * 99 / 100]);
}

void measureAsking(const std::vector<std::string>& files) {
    const Deck deck = loadDeck(files[0]);
    Descriptions descriptions;
    std::optional<KnownThings> known;
    std::optional<MoveFinder> finder;
    const double setUpMs = millisecondsOf([&] {
        descriptions = readAbout(readText(files[1]));
        finder.emplace(known.emplace(deck, &descriptions));
    });
    const std::uint32_t seed = known->seedFor(Level::Medium, {}, 0);
    const ThingIndex index(deck.facts().things(), deck.facts());

    Counts all;
    Counts everyThird;
    std::vector<double> times;
    std::size_t line = 0;
    for (const std::vector<std::string>& row : readRows(files[2], '\t')) {
        ++line;
        bool isNew = true;
        for (std::size_t column = 1; column < row.size(); ++column) {
            for (const std::string& name : partsOf(row[column], ';')) {
                FirstAnswer answer;
                if (const auto thing = index.sureOf(name)) {
                    const double time = millisecondsOf(
                        [&] { answer = firstAnswerTo(row[0], {*known, *finder, *thing, seed}); });
                    // Only the first asking counts, since a reading is kept.
                    if (std::exchange(isNew, false))
                        times.push_back(time);
                }
                all.add(answer.grade, column == 1);
                if (line % 3 == 0)
                    everyThird.add(answer.grade, column == 1);
            }
        }
    }
    all.print();
    everyThird.print();
    printTimes(times);
    std::printf("{\"setUpMs\": %.0f}\n", setUpMs);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 3, "bench_asking DECK ABOUT QUESTIONS", measureAsking);
}
