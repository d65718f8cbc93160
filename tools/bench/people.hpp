// The players of people.py, for benchmarks that need more of a game than the console shows.
#pragma once

#include <map>

#include "graded_player.hpp"
#include "knowledge/thing_index.hpp"

namespace twenty::bench {

inline std::vector<std::vector<std::string>> readRows(const std::string& file, char separator) {
    std::vector<std::vector<std::string>> rows;
    std::istringstream in(readText(file));
    for (std::string line; std::getline(in, line);) {
        std::istringstream cells{std::string(trimmed(line))};
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, separator);)
            rows.back().push_back(cell);
    }
    return rows;
}

class People {
public:
    struct Noun {
        std::string thing;                    ///< As the deck names it.
        std::map<std::string, Grade> ratings; ///< By the deck's question.
    };

    /// `folder` holds answers.csv and pairs.tsv. `facts` must outlive this, and not change.
    People(const Facts& facts, const std::string& folder, const std::string& morePairs)
        : facts_(&facts) {
        std::multimap<std::string, std::string> oursOfTheirs;
        for (const std::string& file : {folder + "/pairs.tsv", morePairs})
            for (const auto& pair : readRows(file, '\t'))
                if (pair.size() == 2 && facts.questions().find(pair[0]))
                    oursOfTheirs.emplace(pair[1], pair[0]);
        const ThingIndex index(facts.things(), facts);
        const auto rows = readRows(folder + "/answers.csv", ',');
        for (std::size_t row = 1; row < rows.size(); ++row) {
            const auto called = index.find("a " + rows[row][0]);
            if (called.empty())
                continue;
            Noun& noun = nouns.emplace_back(Noun{facts.things().text(called.front().thing), {}});
            for (std::size_t column = 1; column < rows[row].size(); ++column)
                for (auto [ours, end] = oursOfTheirs.equal_range(rows[0][column]); ours != end;
                     ++ours)
                    noun.ratings[ours->second] = static_cast<Grade>(rows[row][column][0] - '1');
            for (const auto& [question, rating] : noun.ratings)
                givenFor_[gradeIn(facts, noun.thing, question)].push_back(rating);
        }
    }

    /// People's own rating if the question is paired, and otherwise one of those that they gave
    /// wherever the deck has the same grade.
    Grade rating(const Noun& noun, const std::string& question, std::mt19937& random) const {
        if (const auto own = noun.ratings.find(question); own != noun.ratings.end())
            return own->second;
        const std::vector<Grade>& given = givenFor_.at(gradeIn(*facts_, noun.thing, question));
        return given[random() % given.size()];
    }

    std::vector<Noun> nouns; ///< Those that name a thing of the deck.

private:
    const Facts* facts_;
    std::map<Grade, std::vector<Grade>> givenFor_;
};

} // namespace twenty::bench
