// Usage: bench_load FILE
// Prints, as JSON, how long one readDeck of FILE takes in a new process, as it does for a player.
#include <chrono>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <fstream>
#include <string>

#include "formats/formats.hpp"

int main(int count, char** arguments) try {
    if (count != 2)
        return 2;
    std::string bytes(std::filesystem::file_size(arguments[1]), '\0');
    std::ifstream file(arguments[1], std::ios::binary);
    file.exceptions(std::ios::failbit);
    file.read(bytes.data(), std::ssize(bytes));

    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    const twenty::Loaded loaded = twenty::readDeck(std::move(bytes));
    const std::chrono::duration<double, std::milli> time = Clock::now() - start;
    std::printf("{\"ms\": %f}\n", time.count());
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_load: %s\n", error.what());
    return 1;
}
