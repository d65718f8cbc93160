#include "formats/native/vote_letters.hpp"

#include <algorithm>
#include <utility>

namespace twenty {
namespace {

constexpr std::size_t letterCount = 26;

std::string votesText(Votes votes) {
    return std::to_string(votes.yes) + " " + std::to_string(votes.no);
}

Votes takeNumbers(const RecordReader& in, std::string_view& text) {
    const std::int32_t yes = in.takeNumber(text, 0, Facts::maxCount);
    return {yes, in.takeNumber(text, 0, Facts::maxCount)};
}

} // namespace

// Large counts are rarely shared, so get no letter.
VoteLetters::VoteLetters(const Facts& facts) {
    constexpr std::int32_t side = 128;
    std::vector<std::uint32_t> uses(std::size_t{side} * side);
    for (TextId thing = 0; thing < facts.things().size(); ++thing) {
        const AbridgedFacts row = facts.abridged(thing);
        TextId unlisted = row.complete;
        for (const auto& [question, votes] : row.listed) {
            unlisted -= question < row.complete ? 1 : 0;
            if (votes.yes < side && votes.no < side)
                ++uses[votes.yes * side + votes.no];
        }
        uses[plainNo.yes * side + plainNo.no] += unlisted;
    }
    while (common_.size() < letterCount) {
        const auto most = std::ranges::max_element(uses);
        if (std::exchange(*most, 0) == 0)
            break;
        const auto cell = static_cast<std::int32_t>(most - uses.begin());
        common_.push_back({cell / side, cell % side});
    }
}

VoteLetters::VoteLetters(RecordReader& in) {
    const std::size_t count = in.count("votes");
    if (count > letterCount)
        in.refuse("at most 26 kinds of votes");
    for (char letter = 'a'; common_.size() < count; ++letter) {
        std::string_view value = in.field({&letter, 1});
        common_.push_back(takeNumbers(in, value));
        if (!value.empty())
            in.refuse("two numbers");
    }
}

void VoteLetters::write(RecordWriter& out) const {
    out.count("votes", common_.size());
    char letter = 'a';
    for (const Votes votes : common_)
        out.field(std::string(1, letter++), votesText(votes));
}

void VoteLetters::append(std::string& line, Votes votes) const {
    const auto letter = std::ranges::find(common_, votes);
    if (letter != common_.end())
        line += static_cast<char>('a' + (letter - common_.begin()));
    else
        line += "(" + votesText(votes) + ")";
}

Votes VoteLetters::take(const RecordReader& in, std::string_view& line) const {
    if (line.starts_with('(')) {
        line.remove_prefix(1);
        const Votes votes = takeNumbers(in, line);
        if (line.starts_with(')')) {
            line.remove_prefix(1);
            return votes;
        }
    } else if (!line.empty() && static_cast<std::size_t>(line[0] - 'a') < common_.size()) {
        const Votes votes = common_[static_cast<std::size_t>(line[0] - 'a')];
        line.remove_prefix(1);
        return votes;
    }
    in.refuse("a listed letter, or votes in brackets");
}

} // namespace twenty
