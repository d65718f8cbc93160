#include "browser/page.hpp"

// The page lives on after main returns, driven by the shell's events.
int main() { // NOLINT(bugprone-exception-escape): the shell catches it, and says so in words
    static twenty::Page page;
}
