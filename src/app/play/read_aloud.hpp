// Whether the game is read aloud, which lasts from one visit to the next.
#pragma once

#include "app/storage/records.hpp"

namespace twenty {

/// The host must call nothing back once this is gone.
class ReadAloud {
public:
    explicit ReadAloud(Host& host) : host_(host) {}

    void recall() {
        host_.read({onlyKey(key)}, [this](const std::optional<Records>& records) {
            isOn_ = isOn_.value_or(records && !records->empty());
        });
    }

    bool isOn() const { return isOn_ == true; }

    void toggle() {
        isOn_ = !isOn();
        Transaction change{.erased = {onlyKey(key)}, .durable = false};
        if (isOn())
            change.written.push_back({key, "on"});
        host_.commit(std::move(change), [](Outcome) {});
    }

private:
    static constexpr const char* key = "aloud";

    Host& host_;
    std::optional<bool> isOn_; ///< Unset until storage or the player has said.
};

} // namespace twenty
