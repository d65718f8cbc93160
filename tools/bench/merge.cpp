// Usage: bench_merge FILE
// Teaches 30 copies of FILE, and prints as JSON the processor time that it takes to read them, and
// to merge them once they are read: to compare, list, make the edit and apply it. Each is a median.
#include <algorithm>
#include <ctime>
#include <random>

#include "editing/merging/merge.hpp"
#include "smart_player.hpp"

using namespace twenty;

namespace {

constexpr int copies = 30;
constexpr int gamesEach = 10;
constexpr int repliesEach = 20;
constexpr std::size_t rounds = 11;

// Each game teaches a thing. Where the file can hold facts, it also adds replies about another.
std::string taughtCopy(Deck deck, int pupil, Format format) {
    std::mt19937 random(static_cast<unsigned>(pupil));
    for (int game = 0; game < gamesEach; ++game) {
        const Tree& tree = deck.tree();
        const TextTable& questions = deck.facts().questions();
        const std::vector<Path> paths = bench::spreadOfPaths(tree, tree.size());
        const std::string name = std::to_string(pupil) + " of " + std::to_string(game);
        const Place place = placeAt(tree, paths[random() % paths.size()]);
        Tally tally{place.text, 1, {}};
        for (int reply = 0; reply < repliesEach && questions.size() > 0; ++reply)
            tally.changes.push_back(
                {questions.text(static_cast<TextId>(random() % questions.size())), {3, 1}});
        deck.apply({{lesson(place, "thing " + name, "Is it like " + name + '?', true), tally}});
    }
    return writeDeck(deck, format).bytes;
}

double milliseconds(const auto& work) {
    const std::clock_t start = std::clock();
    work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void measure(const std::vector<std::string>& arguments) {
    const Loaded base = readDeck(bench::readText(arguments[0]));
    std::vector<std::string> files;
    files.reserve(copies);
    for (int pupil = 0; pupil < copies; ++pupil)
        files.push_back(taughtCopy(base.deck, pupil, base.format));
    std::vector<double> reading(rounds);
    std::vector<double> merging(rounds);
    for (std::size_t round = 0; round < rounds; ++round) {
        Deck deck = base.deck;
        std::optional<Merge> merge;
        merging[round] = milliseconds([&] { merge.emplace(deck, RudeWords("darn")); });
        for (std::string bytes : files) {
            Deck copy;
            reading[round] += milliseconds([&] { copy = readDeck(std::move(bytes)).deck; });
            merging[round] += milliseconds([&] { merge->add("a copy", copy); });
        }
        merging[round] += milliseconds([&] { deck.apply(merge->editFor(deck)); });
        if (deck.tree().size() != base.deck.tree().size() + std::size_t{2} * copies * gamesEach)
            throw std::runtime_error("the merge lost or doubled a lesson");
    }
    std::ranges::sort(reading);
    std::ranges::sort(merging);
    std::printf("{\"readMs\": %f, \"mergeMs\": %f}\n", reading[rounds / 2], merging[rounds / 2]);
}

} // namespace

int main(int argc, char** argv) {
    return bench::runProgram(argc, argv, 1, "bench_merge FILE", measure);
}
