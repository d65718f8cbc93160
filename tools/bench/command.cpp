// Usage: bench_command PROGRAM [ARGUMENT...]
// Runs a program and prints its time and peak memory as JSON. Starting it from Node would add more
// than `cp` takes.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <chrono>
#include <cstdio>

int main(int count, char** arguments, char** environment) {
    using Clock = std::chrono::steady_clock;
    const auto start = Clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (count < 2 ||
        posix_spawnp(&child, arguments[1], nullptr, nullptr, arguments + 1, environment) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        std::fputs("bench_command: the program did not run to a clean end\n", stderr);
        return 1;
    }
    const std::chrono::duration<double, std::milli> time = Clock::now() - start;
#ifdef __APPLE__
    const long peakBytes = usage.ru_maxrss;
#else
    const long peakBytes = usage.ru_maxrss * 1024;
#endif
    std::printf("{\"ms\": %f, \"peakBytes\": %ld}\n", time.count(), peakBytes);
}
