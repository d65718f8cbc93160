#include "knowledge/past.hpp"

#include <utility>

#include "knowledge/fnv.hpp"
#include "knowledge/locating.hpp"
#include "language/text.hpp"

namespace twenty {
namespace {

// Files hold the result, so it must be the same on every platform and in every release.
class EditHash {
public:
    EditHash(std::uint64_t previous, const Edit& edit) {
        add(std::to_string(previous));
        for (const std::uint64_t id : edit.merged)
            add(std::to_string(id));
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
    // A zero byte ends each text.
    void add(std::string_view text) { value_ = fnv64({"\0", 1}, fnv64(text, value_)); }

    std::uint64_t value_ = fnvBasis64;
};

void addAnswers(const Tree& branch, std::vector<std::string>& answers) {
    forEachNode(branch, [&](NodeId node, const Path&) {
        if (!branch.isQuestion(node))
            answers.emplace_back(branch.text(node));
    });
}

PastEdit summaryOf(std::uint64_t id, const Edit& edit, const Edit& undo) {
    PastEdit summary{.id = id, .merged = edit.merged};
    std::vector<std::string> removed;
    for (const Step& step : undo.steps)
        if (const auto* graft = std::get_if<Graft>(&step))
            addAnswers(graft->branch, removed);
    for (const std::string& answer : removed)
        summary.removed.push_back(traceOf(answer));
    for (const Step& step : edit.steps) {
        if (const auto* graft = std::get_if<Graft>(&step)) {
            addAnswers(graft->branch, summary.taught);
        } else if (const auto* reword = std::get_if<Reword>(&step)) {
            const PastRewording traces{traceOf(reword->place.text), traceOf(reword->text)};
            if (summary.reworded.empty() || summary.reworded.back() != traces)
                summary.reworded.push_back(traces);
            if (!reword->place.isQuestion)
                summary.taught.push_back(reword->text);
        } else if (const auto* tally = std::get_if<Tally>(&step)) {
            summary.tallies.push_back(
                {tally->thing, tally->plays, tally->changes, {}, tally->kind});
        }
    }
    return summary;
}

std::size_t bytesIn(const PastEdit& edit) {
    std::size_t bytes =
        Past::bytesOf({}) * (edit.removed.size() + edit.reworded.size() + edit.merged.size());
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

std::int32_t traceOf(std::string_view text) {
    return fingerprintOf(matchKey(text));
}

std::int32_t Past::laterTrace(std::int32_t trace) const {
    for (const PastEdit& edit : edits_)
        for (const auto [from, to] : edit.reworded)
            trace = from == trace ? to : trace;
    return trace;
}

void Past::record(const Edit& edit, const Edit& undo) {
    // What undoes an undo is the edit itself.
    if (!edits_.empty() &&
        EditHash(idBefore(edits_.size() - 1), undo).value() == edits_.back().id) {
        bytes_ -= bytesIn(edits_.back());
        edits_.pop_back();
    } else {
        append(summaryOf(EditHash(idBefore(edits_.size()), edit).value(), edit, undo));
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
