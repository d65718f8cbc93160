// The `twenty` program, from its arguments to its exit status.
#pragma once

namespace twenty {

/// Returns 0, 1 for a bad file or 2 for a bad call, having said why on standard error.
int runCommandLine(int argumentCount, const char* const* arguments) noexcept;

} // namespace twenty
