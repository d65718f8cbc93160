// Owns a POSIX file descriptor.
#pragma once

#include <utility>

#include <unistd.h>

namespace twenty {

class Descriptor {
public:
    /// Takes what `open` returned, which is negative if it failed.
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}

    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }

    ~Descriptor() {
        if (isOpen())
            ::close(number_);
    }

    bool isOpen() const { return number_ >= 0; }
    int get() const { return number_; }

private:
    int number_;
};

} // namespace twenty
