// How often other people's wording of a question finds the deck's, and how long that takes.
// Each line of a PAIRS file is the deck's question, a tab, and the people's.
#include <algorithm>
#include <chrono>

#include "game/asking/question_finder.hpp"
#include "people.hpp"

namespace twenty::bench {
namespace {

constexpr std::size_t offers = 3;

template <typename Work>
double millisecondsOf(const Work& work) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    work();
    return std::chrono::duration<double, std::milli>(Clock::now() - start).count();
}

void measurePairs(const QuestionFinder& finder, const TextTable& questions, const std::string& file,
                  double buildMs) {
    int pairs = 0;
    int first = 0;
    int offered = 0;
    std::vector<double> times;
    for (const std::vector<std::string>& row : readRows(file, '\t')) {
        const std::optional<TextId> paired =
            row.size() == 2 ? questions.find(row[0]) : std::nullopt;
        if (!paired || matchKey(row[0]) == matchKey(row[1]))
            continue;
        // As in the page, there is a search after each letter.
        std::vector<std::size_t> found;
        for (std::size_t length = 1; length <= row[1].size(); ++length) {
            const auto search = [&] { found = finder.nearest(row[1].substr(0, length), offers); };
            // A search is so short that one interruption would outweigh it.
            times.push_back(std::min(millisecondsOf(search), millisecondsOf(search)));
        }
        ++pairs;
        first += !found.empty() && found.front() == *paired;
        offered += std::ranges::find(found, *paired) != found.end();
    }
    if (times.empty())
        throw std::runtime_error(file + ": it rewords none of the deck's questions");
    std::ranges::sort(times);
    std::printf("{\"pairs\": %d, \"first\": %d, \"offered\": %d, \"buildMs\": %.1f, "
                "\"medianMs\": %.2f, \"slowMs\": %.2f}\n",
                pairs, first, offered, buildMs, times[times.size() / 2],
                times[times.size() * 99 / 100]);
}

void measureAsking(const std::vector<std::string>& files) {
    const Deck deck = loadDeck(files.front());
    const TextTable& questions = deck.facts().questions();
    std::vector<std::string_view> texts(questions.size());
    for (TextId question = 0; question < questions.size(); ++question)
        texts[question] = questions.text(question);
    std::optional<QuestionFinder> finder;
    const double buildMs = millisecondsOf([&] { finder.emplace(texts); });
    for (std::size_t file = 1; file < files.size(); ++file)
        measurePairs(*finder, questions, files[file], buildMs);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 2, "bench_asking DECK PAIRS...", measureAsking);
}
