// Cleaning up, under the path that docs/library.md gives.
#pragma once

#include "editing/clean_up.hpp" // IWYU pragma: export
