#pragma once

namespace twenty {

/// Sets `seen` to `now`, and returns whether that was a change.
template <class Value>
bool changed(Value& seen, const Value& now) {
    const bool differs = seen != now;
    seen = now;
    return differs;
}

} // namespace twenty
