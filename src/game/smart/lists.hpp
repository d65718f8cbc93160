// Many short lists in one buffer: the rows of a sparse table.
#pragma once

#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

namespace twenty::smart {

template <class Item>
class Lists {
public:
    /// Sorts items into `count` lists. `forEach(put)` is called twice, and must call
    /// `put(list, item)` for the same items each time.
    template <class ForEach>
    static Lists grouped(std::size_t count, ForEach forEach) {
        Lists lists;
        lists.starts_.assign(count + 2, 0);
        forEach([&](std::size_t list, const Item&) { ++lists.starts_[list + 2]; });
        std::partial_sum(lists.starts_.begin(), lists.starts_.end(), lists.starts_.begin());
        lists.items_.resize(lists.starts_.back());
        forEach([&](std::size_t list, const Item& item) {
            lists.items_[lists.starts_[list + 1]++] = item;
        });
        lists.starts_.pop_back();
        return lists;
    }

    /// Fills the lists anew, each to the length that it has. `forEach(put)` is called once.
    template <class ForEach>
    void refill(ForEach forEach) {
        std::vector<std::uint32_t> next = starts_;
        forEach([&](std::size_t list, const Item& item) { items_[next[list]++] = item; });
    }

    /// Makes room for `items` items in all.
    void reserve(std::size_t items) { items_.reserve(items); }

    /// Adds to the open list, which `close` makes the last one.
    void add(const Item& item) { items_.push_back(item); }
    void close() { starts_.push_back(static_cast<std::uint32_t>(items_.size())); }

    std::span<const Item> operator[](std::size_t list) const {
        return {items_.data() + starts_[list], starts_[list + 1] - starts_[list]};
    }

    /// The number of closed lists.
    std::size_t size() const { return starts_.size() - 1; }

    std::span<const Item> all() const { return items_; }

private:
    std::vector<Item> items_;
    std::vector<std::uint32_t> starts_ = {0};
};

} // namespace twenty::smart
