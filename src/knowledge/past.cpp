#include "knowledge/past.hpp"

#include <utility>

namespace twenty {
namespace {

// FNV-1a. Files hold the result, so it must be the same on every platform and in every release.
class EditHash {
public:
    EditHash(std::uint64_t previous, const Edit& edit) {
        add(std::to_string(previous));
        for (const Step& step : edit.steps) {
            addNumber(static_cast<std::int64_t>(step.index()));
            std::visit([this](const auto& known) { addStep(known); }, step);
        }
    }

    std::uint64_t value() const { return value_; }

private:
    void addStep(const Graft& graft) {
        add(graft.place.text);
        add(graft.question);
        add(graft.branch.text(graft.branch.root()));
        addNumber(graft.branchOnYes ? 1 : 0);
    }
    void addStep(const Prune& prune) { add(prune.place.text); }
    void addStep(const SwapBranches& swap) { add(swap.place.text); }
    void addStep(const Retitle& retitle) { add(retitle.title); }
    void addStep(const Reword& reword) {
        add(reword.place.text);
        add(reword.text);
    }
    void addStep(const Tally& tally) {
        add(tally.thing);
        addNumber(tally.plays);
        for (const auto& [question, votes] : tally.changes) {
            add(question);
            addNumber(votes.yes);
            addNumber(votes.no);
        }
    }
    void addStep(const auto& /*stepOnNames*/) {}

    void addNumber(std::int64_t number) { add(std::to_string(number)); }
    void add(std::string_view text) {
        constexpr std::uint64_t prime = 0x100000001B3;
        for (const char byte : text)
            value_ = (value_ ^ static_cast<unsigned char>(byte)) * prime;
        value_ *= prime;
    }

    std::uint64_t value_ = 0xCBF29CE484222325;
};

PastEdit summaryOf(std::uint64_t id, const Edit& edit) {
    PastEdit summary{id};
    for (const Step& step : edit.steps) {
        if (const auto* graft = std::get_if<Graft>(&step)) {
            forEachNode(graft->branch, [&](NodeId node, const Path&) {
                if (!graft->branch.isQuestion(node))
                    summary.taught.emplace_back(graft->branch.text(node));
            });
        } else if (const auto* reword = std::get_if<Reword>(&step)) {
            if (!reword->place.isQuestion)
                summary.taught.push_back(reword->text);
        } else if (const auto* tally = std::get_if<Tally>(&step)) {
            summary.tallies.push_back({tally->thing, tally->plays, tally->changes});
        }
    }
    return summary;
}

std::size_t bytesIn(const PastEdit& edit) {
    std::size_t bytes = 0;
    for (const std::string& answer : edit.taught)
        bytes += Past::bytesOf(answer);
    for (const Tally& tally : edit.tallies) {
        bytes += Past::bytesOf(tally.thing);
        for (const Tally::Change& change : tally.changes)
            bytes += Past::bytesOf(change.question);
    }
    return bytes;
}

} // namespace

void Past::record(const Edit& edit, const Edit& undo) {
    // What undoes an undo is the edit itself.
    if (!edits_.empty() &&
        EditHash(idBefore(edits_.size() - 1), undo).value() == edits_.back().id) {
        bytes_ -= bytesIn(edits_.back());
        edits_.pop_back();
    } else {
        append(summaryOf(EditHash(idBefore(edits_.size()), edit).value(), edit));
    }
}

void Past::append(PastEdit edit) {
    bytes_ += bytesIn(edit);
    edits_.push_back(std::move(edit));
    std::size_t count = 0;
    while (edits_.size() - count > mostEdits || bytes_ > mostBytes)
        bytes_ -= bytesIn(edits_[count++]);
    forgotten_ = idBefore(count);
    edits_.erase(edits_.begin(), edits_.begin() + static_cast<std::ptrdiff_t>(count));
}

std::uint64_t Past::idBefore(std::size_t place) const {
    return place == 0 ? forgotten_ : edits_[place - 1].id;
}

} // namespace twenty
