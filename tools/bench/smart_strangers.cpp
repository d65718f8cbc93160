// How often Smart mode wins against a person who never taught it.
//
// FOLDER holds rater1.csv to rater4.csv, each with a heading and then a row of 0s and 1s for each
// thing, and frequency.csv, with how readily people think of each trait. In each run three raters
// teach a Classic tree, and the fourth plays once for each thing: on that tree alone ("imported"),
// and after the three have played Smart mode three times for each thing ("played").
#include <algorithm>
#include <array>
#include <random>

#include "smart_player.hpp"

namespace twenty::bench {
namespace {

constexpr std::size_t raterCount = 4;
constexpr int passes = 3;

using Table = std::vector<std::vector<double>>;

// Without its heading row and its first column.
Table readTable(const std::string& file) {
    Table table;
    std::istringstream in(readText(file));
    std::string line;
    for (std::getline(in, line); std::getline(in, line);) {
        table.emplace_back();
        for (auto comma = line.find(','); comma != line.npos; comma = line.find(',', comma + 1))
            table.back().push_back(std::strtod(&line[comma + 1], nullptr));
    }
    return table;
}

struct Raters {
    std::array<Table, raterCount> says;
    Table frequency;
};

// Things and questions are named by their numbers.
std::size_t numberOf(std::string_view text) {
    return std::stoul(std::string(text));
}

class Run {
public:
    Run(const Raters& raters, std::uint32_t number)
        : raters_(raters), random_(number), stranger_(number % raterCount),
          things_(raters.says[0].size()), deck_({}, Tree("0")), game_(player_, deck_) {}

    void teachTree() {
        for (const auto& [person, thing] : schedule()) {
            become(person, thing);
            const Place place = placeAt(deck_.tree(), classicPath());
            if (place.text == player_.thing)
                continue;
            const std::string question = player_.distinguish(place.text);
            const bool yes = player_.replyTo(question) == Reply::Yes;
            deck_.apply({{lesson(place, player_.thing, question, yes)}});
        }
    }

    void teachByPlaying() {
        for (const auto& [person, thing] : schedule()) {
            become(person, thing);
            player_.play(game_);
        }
    }

    double strangersWinRate() {
        double wins = 0;
        for (std::size_t thing = 0; thing < things_; ++thing) {
            become(stranger_, thing);
            player_.distinguish = nullptr;
            wins += player_.play(game_) ? 1 : 0;
        }
        return wins / static_cast<double>(things_);
    }

private:
    std::vector<std::pair<std::size_t, std::size_t>> schedule() {
        std::vector<std::pair<std::size_t, std::size_t>> games;
        for (int pass = 0; pass < passes; ++pass) {
            const auto start = std::ssize(games);
            for (std::size_t person = 0; person < raterCount; ++person)
                for (std::size_t thing = 0; thing < things_ && person != stranger_; ++thing)
                    games.emplace_back(person, thing);
            std::shuffle(games.begin() + start, games.end(), random_);
        }
        return games;
    }

    void become(std::size_t person, std::size_t thing) {
        const Table& says = raters_.says[person];
        player_.thing = std::to_string(thing);
        player_.replyTo = [&says, thing](const std::string& question) {
            return says[thing].at(numberOf(question)) > 0 ? Reply::Yes : Reply::No;
        };
        player_.distinguish = [this, &says, thing](const std::string& rival) {
            const std::vector<double>& other = says.at(numberOf(rival));
            std::vector<double> weights{1e-9}; // In case this rater tells them apart by nothing.
            weights.resize(other.size());
            for (std::size_t trait = 0; trait < weights.size(); ++trait)
                if ((says[thing].at(trait) > 0) != (other[trait] > 0))
                    weights[trait] = raters_.frequency.at(trait).at(0);
            return std::to_string(
                std::discrete_distribution(weights.begin(), weights.end())(random_));
        };
    }

    Path classicPath() const {
        const Tree& tree = deck_.tree();
        Path path;
        for (NodeId id = tree.root(); tree.isQuestion(id); id = tree.child(id, path.back()))
            path.push_back(player_.replyTo(std::string(tree.text(id))) == Reply::Yes);
        return path;
    }

    const Raters& raters_;
    std::mt19937 random_;
    std::size_t stranger_;
    std::size_t things_;
    Deck deck_;
    Player player_;
    SmartGame game_;
};

void measureStrangers(const std::vector<std::string>& arguments) {
    Raters raters{.says = {}, .frequency = readTable(arguments[0] + "/frequency.csv")};
    for (std::size_t rater = 0; rater < raterCount; ++rater)
        raters.says[rater] =
            readTable(arguments[0] + "/rater" + std::to_string(rater + 1) + ".csv");
    const std::size_t importedRuns = arguments.size() > 1 ? numberOf(arguments[1]) : 96;
    const std::size_t playedRuns = arguments.size() > 2 ? numberOf(arguments[2]) : 16;

    double imported = 0;
    double played = 0;
    for (std::uint32_t number = 0; number < std::max(importedRuns, playedRuns); ++number) {
        Run run(raters, number);
        run.teachTree();
        if (number < importedRuns)
            imported += run.strangersWinRate() / static_cast<double>(importedRuns);
        if (number < playedRuns) {
            run.teachByPlaying();
            played += run.strangersWinRate() / static_cast<double>(playedRuns);
        }
    }
    std::printf("{\"imported\": %.3f, \"played\": %.3f}\n", imported, played);
}

} // namespace
} // namespace twenty::bench

int main(int argc, char** argv) {
    using namespace twenty::bench;
    return runProgram(argc, argv, 1, "smart_strangers FOLDER [IMPORTED_RUNS [PLAYED_RUNS]]",
                      measureStrangers);
}
