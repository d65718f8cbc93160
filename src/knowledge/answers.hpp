// What is known of things: what people have just said of them, and else what a deck's facts say.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "knowledge/facts.hpp"

namespace twenty {

class Answers {
public:
    /// `facts` must outlive this.
    explicit Answers(const Facts& facts) : facts_(facts) {}

    const Facts& facts() const { return facts_; }

    /// Takes the place of what was said before.
    void set(std::string_view thing, std::string_view question, bool yes);

    /// Does nothing if something was said before.
    void add(std::string_view thing, std::string_view question, bool yes);

    /// Nothing if nobody has said, or the votes are even.
    std::optional<bool> of(std::string_view thing, std::string_view question) const;

    /// The answer to a graded question that follows from the thing's other answers: many things
    /// share those, and not one of them answers it otherwise.
    std::optional<bool> following(std::string_view thing, std::string_view question) const;

private:
    const Facts& facts_;
    Facts said_;
};

} // namespace twenty
