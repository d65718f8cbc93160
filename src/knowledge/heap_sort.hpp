// Each use of std::sort adds a kilobyte or two to the page's download. Use this where a third of
// the speed will do.
#pragma once

#include <algorithm>
#include <functional>

namespace twenty {

/// Takes what std::ranges::sort does, and is no more stable.
template <class Range, class Less = std::ranges::less, class Key = std::identity>
void heapSort(Range& range, Less less = {}, Key key = {}) {
    std::ranges::make_heap(range, less, key);
    std::ranges::sort_heap(range, less, key);
}

} // namespace twenty
