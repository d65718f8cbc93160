// Which questions a reply as good as answers: whatever has four legs has legs.
#pragma once

#include <vector>

#include "game/smart/evidence.hpp"

namespace twenty::smart {

class Implications {
public:
    /// `evidence` must outlive this.
    explicit Implications(const Evidence& evidence);

    /// The graded questions on which the graded things that give this reply nearly all agree. None
    /// if `question` is not graded, since things that are known in part prove no rule.
    std::vector<TextId> of(TextId question, bool yes) const;

private:
    // Some graded things: how many, and how many of them say yes to each question.
    struct Group {
        float size = 0;
        std::vector<float> yes;
    };

    void add(Group& group, TextId thing, float times) const;

    const Evidence* evidence_;
    Group all_;
};

} // namespace twenty::smart
