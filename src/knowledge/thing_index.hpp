// Which thing a text names: the one answer for games, merging and cleaning up.
//
//     const ThingIndex index(things, deck.facts());
//     index.sureOf("The lady-bugs!"); // The id of "a ladybug".
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "knowledge/facts.hpp"
#include "language/names.hpp"

namespace twenty {

struct NamedThing {
    TextId thing = 0;
    Match match = Match::Exact;

    bool operator==(const NamedThing&) const = default;
};

class ThingIndex {
public:
    ThingIndex() = default;

    /// Of `things`, by their ids there, with the other names that `facts` gives them.
    ThingIndex(const TextTable& things, const Facts& facts);

    void add(std::string_view name, TextId thing);

    /// The things that `text` may name, each once, surest first. Among equals a thing in the same
    /// number comes first, and then one named by its own name: another name is at best a Variant.
    /// It takes the same time however many things there are.
    std::vector<NamedThing> find(std::string_view text) const;

    /// The first of those, unless it is only Near.
    std::optional<TextId> sureOf(std::string_view text) const;

private:
    struct Entry {
        std::string name;
        TextId thing = 0;
        bool isOtherName = false;
    };

    std::unordered_map<std::string, std::vector<Entry>> entries_; // By `nameKey`.
};

} // namespace twenty
