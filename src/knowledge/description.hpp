// What is known of a thing beyond a deck's questions, by relation. decks/anything/README.md says
// what each relation holds.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/grade.hpp"

namespace twenty {

enum class Relation : std::uint8_t { Is, Has, Made, In, Eats, For, Can, Quality, Color };

struct Term {
    Relation relation = Relation::Is;
    std::string word;
    Grade grade = Grade::Yes; ///< Yes, Sometimes, or No where it is taken back.

    bool isKind() const { return relation == Relation::Is && grade == Grade::Yes; }
    bool operator==(const Term&) const = default;
};

struct Range {
    double least = 0;
    double most = 0;

    bool operator==(const Range&) const = default;
};

struct PartCount {
    std::string part;
    Range number;

    bool operator==(const PartCount&) const = default;
};

/// One whose range ends at 0 says that the thing has no such measure, or none that can be told.
struct Measure {
    Range range;
    bool isRough = false; ///< It is the range of a whole class of sizes, and not the thing's own.

    bool operator==(const Measure&) const = default;
};

struct Description {
    std::vector<Term> terms = {};
    std::vector<PartCount> counts = {};
    std::optional<Measure> size = {};   ///< Its longest side, in metres.
    std::optional<Measure> weight = {}; ///< In kilograms.

    /// From 1, which a child of six knows, to 3. It promises that a missing term means no, and is 0
    /// where there is no such promise.
    std::uint8_t level = 0;

    /// Each is null if there is none. Words are compared exactly.
    const Term* find(Relation relation, std::string_view word) const;
    const PartCount* countOf(std::string_view part) const;

    /// Lays `nearer` over this, as a line of an outline is laid over those above it. A level is
    /// never passed down.
    void refine(const Description& nearer);

    bool operator==(const Description&) const = default;
};

} // namespace twenty
